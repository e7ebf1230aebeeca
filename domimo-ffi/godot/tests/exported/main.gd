extends Node
# Bots play a game as a player's machine would run it: a release build, with no editor or source.

var _ended := false


func _ready() -> void:
	get_tree().quit()
	var game := DomimoGame.create({"mode": "strategy", "players": 3, "seed": 7})
	game.game_ended.connect(func(_event: DomimoEvent) -> void: _ended = true)
	var bot := DomimoBot.create(DomimoBot.Level.MEDIUM, 1)
	for turn in 1000:
		var seat := turn % 3
		var command := bot.decide(game.view(seat))
		if command:
			game.apply(seat, command)
	var is_kept := DomimoGame.load(game.save()).view().equals(game.view())
	if OS.has_feature("template_release") and _ended and is_kept:
		print("An exported game was played to the scores ", game.view().scores)
