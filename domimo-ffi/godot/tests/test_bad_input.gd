extends "suite.gd"
# Wrong types, nulls and numbers out of range get an error, and change nothing.


func test_anything_given_for_a_record() -> void:
	var game := small_game()
	var save := game.save()
	var view := game.view(0)
	var endless := []
	endless.append_array([endless, endless])
	var freed: Variant = Object.new()
	freed.free()
	var junk := [null, true, 3, NAN, "", "{", "[]", {}, [], {1: 2}, endless, {"seed": endless}]
	junk.append_array(
		[Vector2i.ONE, self, freed, test_anything_given_for_a_record, DomimoRules.new()]
	)
	junk.append_array([PackedByteArray(), PackedByteArray([255]), 'Object(Node,"name":"a")'])
	for index in junk.size():
		context = "junk %d" % index
		var value: Variant = junk[index]
		refused(game.apply(0, value).error, "invalid_input")
		refused(game.check(0, value), "invalid_input")
		refused(view.check(value), "invalid_input")
		failed(view.after(value), "invalid_input")
		failed(DomimoGame.create(value), "invalid_input")
		for record: GDScript in [DomimoSetup, DomimoCommand, DomimoView, DomimoEvent, DomimoError]:
			failed(record.call(&"from_json", value), "invalid_input")
		that(not DomimoGame.load(value) and Domimo.last_error())
		that(not DomimoGame.load_sharing(value, game.deck) and Domimo.last_error())
		that(not DomimoDeck.from_json(value) and Domimo.last_error())
		failed(DomimoLinks.empty("fr").with_rows([value]), "invalid_input")
	endless.clear()
	same(game.save(), save)


func test_an_error_names_the_field() -> void:
	var command := {"type": "place_card", "card": 0, "x": 1, "y": 0, "word": Vector2.ONE}
	var error := small_game().apply(0, command).error
	same(error.message, "word: this Vector2 cannot be written as JSON.")
	failed(DomimoDeck.create(["mer", self]), "invalid_input", "cards[1]")
	failed(small_game({"players": INF}), "invalid_input", "players")
	failed(small_game({"players": 2.5}), "invalid_input", "players")
	failed(small_game({"mode": 7}), "invalid_input", "mode")
	failed(small_game({"seed": 1e18}), "invalid_input", "seed")


func test_numbers_never_wrap() -> void:
	var game := small_game()
	var view := game.view(0)
	refused(game.apply(1 << 32, place(0, 1, 0, "nez")).error, "invalid_input", "actor")
	refused(game.apply(Domimo.NONE, place(0, 1, 0, "nez")).error, "invalid_input", "actor")
	refused(game.apply(0, place(1 << 32, 1, 0, "nez")).error, "invalid_input", "card")
	refused(view.check_word(1 << 32, 1, 0, "nez"), "invalid_input", "card")
	refused(view.check_word(0, 1 + (1 << 32), 0, "nez"), "invalid_input", "x")
	failed(game.view(3), "unknown_player")
	failed(game.view(-4), "invalid_input", "viewer")
	failed(game.events(0, -1), "invalid_input", "since")
	failed(DomimoBot.create(9 as DomimoBot.Level), "invalid_input")
	same(game.view().step, 0)


func test_every_control_character_is_an_invalid_word() -> void:
	var game := small_game()
	for code in range(1, 32):
		refused(game.check(0, place(0, 1, 0, "n%sez" % char(code))), "invalid_word")


func test_half_a_character_in_an_unknown_field() -> void:
	failed(DomimoEvent.from_json('{"seq": 3, "type": "rain", "a": "\\ud800"}'), "invalid_input")
	failed(DomimoError.from_json('{"code": "too_wet", "a": "\\ud800"}'), "invalid_input")


func test_input_past_the_limit() -> void:
	failed(DomimoGame.load(" ".repeat(17 << 20)), "limit_exceeded")
	failed(DomimoDeck.parse("é".repeat(9 << 20).to_utf8_buffer()), "limit_exceeded")


func test_wrong_cards_and_rows() -> void:
	var links := DomimoLinks.builtin("fr")
	failed(links.suggest([3]), "invalid_input", "cards")
	failed(links.suggest(["mer", null]), "invalid_input", "cards")
	links.judge("nez", [])
	refused(Domimo.last_error(), "invalid_input")
	failed(links.with_rows([["a", "b", "strong"], ["a", "b"]]), "invalid_input", "rows[1]")
	failed(links.with_rows([["a", "b", "firm"]]), "invalid_input", "rows")
	failed(links.with_rows([[null, "b", "loose"]]), "invalid_input", "rows")


func test_null_objects() -> void:
	var links := DomimoLinks.builtin("fr")
	var bot := DomimoBot.create()
	var games := [DomimoGame.new(null), DomimoGame.new(links._handle)]
	Engine.print_error_messages = false
	var fields := []
	for misuse: Callable in [
		bot.decide.bind(null),
		bot.delay.bind(null),
		links.hints.bind(null),
		links.best_word.bind(null, 0, 1, 0),
		links.missing.bind(null),
		games[0].save,
		games[1].undo,
	]:
		misuse.call()
		fields.append(Domimo.last_error().data.field)
	Engine.print_error_messages = true
	same(fields, ["view", "view", "view", "view", "deck", "game", "game"])


func test_the_extension_survives_any_arguments() -> void:
	var game := small_game()
	var links := DomimoLinks.builtin("fr")
	var values := [null, 1, -2, "fr", "{}", ["nez"], [1], 1.5, self, PackedByteArray([255])]
	for owner: Object in [game, game.view(0), game.deck, links, DomimoBot.create()]:
		values.append(owner.get(&"_handle"))
	var dice := RandomNumberGenerator.new()
	dice.seed = 1
	var accepted := 0
	for method in ClassDB.class_get_method_list(&"DomimoNative", true):
		for attempt in 200:
			var arguments := [&"DomimoNative", method.name]
			for index in dice.randi_range(0, 6):
				arguments.append(values[dice.randi() % values.size()])
			accepted += int(not ClassDB.callv(&"class_call_static", arguments) is Dictionary)
	that(accepted > 200)
	same(game.view().step, 0)
