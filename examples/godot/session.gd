class_name Session
extends RefCounted
## One game in a room, as the person sees it. It saves after every change.

## The view or the status is new.
signal changed

const SAVE := "user://game.json"

var room: DomimoRoom
## The person's seat.
var me: int
var is_match: bool
var view: DomimoView
var status: DomimoRoom.RoomStatus
## The person's part of the status.
var mine: DomimoRoom.SeatStatus
var deck: DomimoDeck
var links: DomimoLinks
var messages: DomimoMessages
## While true, the room's time stands still.
var paused := false


## The saved game, or null if the file is not one that the demo wrote.
static func resume() -> Session:
	var file := JSON.new()
	if file.parse(FileAccess.get_file_as_string(SAVE)) != OK or not file.data is Dictionary:
		return null
	var saved: Dictionary = file.data
	var loaded := DomimoRoom.load(saved.room) if saved.has("room") else _seat_bare_game(saved)
	if not loaded or loaded.view().players > Look.SEATS.size() or _person_in(loaded) < 0:
		return null
	return Session.new(loaded, is_same(saved.get("is_match"), true))


func _init(p_room: DomimoRoom, p_is_match: bool) -> void:
	room = p_room
	is_match = p_is_match
	me = _person_in(room)
	room.viewer = me
	room.changed.connect(_follow)
	_look()
	deck = room.game().deck
	links = DomimoLinks.builtin(view.language)
	if not links:
		links = DomimoLinks.empty(view.language)
	var names := status.seats.map(func(seat: DomimoRoom.SeatStatus) -> String: return seat.name)
	messages = DomimoMessages.create(TranslationServer.get_locale(), names)


func pass_time(seconds: float) -> void:
	if not paused:
		room.advance(room.now + seconds)


func send(command: DomimoCommand) -> DomimoError:
	return room.send(me, command, room.now)


func may(command: DomimoCommand) -> bool:
	return room.check(me, command) == null


func is_finished() -> bool:
	return view.phase == Domimo.Phase.FINISHED


func has_next_game() -> bool:
	return is_match and status.games_played < view.players


func next_game() -> Session:
	var next := room.duplicate()
	next.rematch(next.now)
	return Session.new(next, is_match)


## Writes beside the old save first, so that a crash cannot lose both.
func save() -> Error:
	var saved := {"room": room.save(), "is_match": is_match}
	var file := FileAccess.open(SAVE + ".new", FileAccess.WRITE)
	if not file or not file.store_string(JSON.stringify(saved)):
		return ERR_FILE_CANT_WRITE
	file.close()
	return DirAccess.rename_absolute(SAVE + ".new", SAVE)


static func _person_in(seated: DomimoRoom) -> int:
	return seated.status().seats.find_custom(
		func(seat: DomimoRoom.SeatStatus) -> bool: return not seat.level
	)


# The demo of version 0.1.0 saved a game and its bots' level.
static func _seat_bare_game(saved: Dictionary) -> DomimoRoom:
	var game := DomimoGame.load(saved.get("game"))
	if not game or game.view().players > Look.SEATS.size():
		return null
	var options := Options.new()
	options.level = DomimoBot.Level.get(saved.get("level"), options.level)
	return options.open_room(game)


func _look() -> void:
	view = room.view(me)
	status = room.status(me)
	mine = status.seats[me]


func _follow() -> void:
	_look()
	save()
	changed.emit()
