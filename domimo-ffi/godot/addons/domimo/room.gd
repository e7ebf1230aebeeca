class_name DomimoRoom
extends RefCounted
## Runs a game for people and bots: clocks, the bots' thinking, objections, stand-ins and a match.
##
## It reads no clock. A [code]time[/code] is the seconds since the room was made and never goes back,
## and every call that takes one first does all that was due, then emits its signals. A handler may
## call the room: the signals for that follow those that were already due.
## [codeblock]
## var room := DomimoRoom.create(game, ["Ana", DomimoBot.create(), DomimoBot.create()])
##
## func _process(delta: float) -> void:
##     room.advance(room.now + delta)
## [/codeblock]

## There is something new to show. It comes after the events, and also when only the status changes.
signal changed
## Events cannot tell what has happened: an undo, a rematch, or over 256 events in one call.
signal view_replaced(view: DomimoView)
## Any event, just before the signal of its type.
signal event_emitted(event: DomimoEvent)
# begin generated signals
## The table is cleared and a theme is laid. Hands are empty until the draws that follow.
signal round_started(event: DomimoEvent.RoundStarted)
## Cards join the end of a hand.
signal cards_drawn(event: DomimoEvent.CardsDrawn)
## A card is laid, covering any card that was on its cell.
signal card_placed(event: DomimoEvent.CardPlaced)
## A player objects to a link. In strategy mode this opens a ballot with their vote to
## refuse.
signal challenged(event: DomimoEvent.Challenged)
## A player votes, after the challenge.
signal vote_cast(event: DomimoEvent.VoteCast)
## The ballot closes and the card stays.
signal link_upheld(event: DomimoEvent.LinkUpheld)
## Speed mode: a challenged card goes back to the end of its player's hand.
signal card_returned(event: DomimoEvent.CardReturned)
## Strategy mode: the ballot closes, and the refused card leaves its cell to become the
## theme.
signal theme_replaced(event: DomimoEvent.ThemeReplaced)
## Strategy mode: a player who ran out of time loses a card, face up.
signal card_forfeited(event: DomimoEvent.CardForfeited)
## Strategy mode: the turn passes, also to the seat that may end a closing round.
signal turn_started(event: DomimoEvent.TurnStarted)
## No more cards may be laid, but challenges go on until the round is ended.
signal round_closing(event: DomimoEvent.RoundClosing)
## Speed mode: a returned card reopens play.
signal round_resumed(event: DomimoEvent.RoundResumed)
## A round is scored.
signal round_ended(event: DomimoEvent.RoundEnded)
## The game is finished.
signal game_ended(event: DomimoEvent.GameEnded)
# end generated

# begin generated enums
## Which of a room's clocks is running. Each takes its length from the pace.
enum Countdown {
	## The time for a strategy move.
	TURN = 1,
	## The pause for objections.
	OBJECTION = 2,
	## The time for a ballot.
	VOTE = 3,
	## The time for a speed round.
	ROUND = 4,
}
# end generated

const _Bridge := preload("internal/bridge.gd")
const _Json := preload("internal/json.gd")

## The seat whose secrets the signals carry. A change counts from the next call. While it is not a
## seat of this room or [constant Domimo.SPECTATOR], the signals are a spectator's.
var viewer := Domimo.SPECTATOR
## The latest time that the room has been given, read-only.
var now: float:
	get:
		return _ask(&"room_now")
## When to call [method advance], read-only. It is [code]-1.0[/code] if nothing is due.
var next_time: float:
	get:
		return _ask(&"room_next_time")
## Changes whenever there is something new to show, read-only.
var revision: int:
	get:
		return _ask(&"room_revision")

var _handle: DomimoNative
# Guards the handle and the fields below, never a handler.
var _lock := Mutex.new()
# How far the signals have got.
var _cursor: int
var _emitted_revision: int
var _is_emitting := false


## Makes a room around a copy of a game, which may be under way. Each seat is a person's name, a
## [DomimoBot], or [code][name, bot][/code]. The pace is a [DomimoRoom.Pace], or some of its fields as
## a dictionary or JSON. [param stand_in] plays for people who have left, and is by default a medium
## bot. Returns [code]null[/code] on failure.
static func create(
	dealt: DomimoGame, seats: Array, pace: Variant = {}, stand_in: DomimoBot = null
) -> DomimoRoom:
	var names := []
	var bots := []
	for seat: Variant in seats:
		var is_person := typeof(seat) in [TYPE_STRING, TYPE_STRING_NAME]
		var pair: Array = seat if typeof(seat) == TYPE_ARRAY else [seat if is_person else "", seat]
		var bot: Variant = _Bridge.handle_if(pair[1], DomimoBot) if pair.size() == 2 else null
		if not (is_person or (bot and typeof(pair[0]) in [TYPE_STRING, TYPE_STRING_NAME])):
			var english := "a name, a DomimoBot or [name, bot]"
			var french := "un nom, un DomimoBot ou [nom, robot]"
			_Bridge.failed(_Bridge.expected("seats[%d]" % names.size(), english, french))
			return null
		names.append(str(pair[0]))
		bots.append(bot)
	# A copy, since another thread may be playing the game.
	var copy := dealt.duplicate() if dealt else null
	var arguments := [_Bridge.handle_of(copy), names, bots, _Bridge.handle_of(stand_in)]
	return _Bridge.object(_Bridge.with_json(&"room_new", arguments, _spelled(pace)), DomimoRoom.new)


## Opens what [method save] wrote, as text or bytes. Count on from [member now]. [param links] are the
## bots' tables that are not built in: each once, by seat and then the stand-in's. If [param known]
## is the save's deck, the room shares it. Returns [code]null[/code] on failure.
@warning_ignore("shadowed_global_identifier")
static func load(json: Variant, links := [], known: DomimoDeck = null) -> DomimoRoom:
	var arguments := [_Bridge.handle_of(known), links.map(_Bridge.handle_if.bind(DomimoLinks))]
	return _Bridge.object(_Bridge.with_json(&"room_load", arguments, json), DomimoRoom.new)


## Reads a status that a server sent, as JSON or a dictionary. Returns [code]null[/code] on failure.
static func status_from_json(json: Variant) -> RoomStatus:
	return _Bridge.object(_Bridge.with_json(&"read_status", [], json), _status)


func _init(handle: DomimoNative) -> void:
	_handle = handle
	_cursor = DomimoNative.updates_cursor(_ask(&"room_updates", [Domimo.SPECTATOR, 0]))
	_emitted_revision = revision


## Plays a command for a person's seat or [constant Domimo.HOST]. The command is a [DomimoCommand], or
## its dictionary or JSON. Returns an error, such as [code]too_early[/code], or [code]null[/code].
func send(actor: int, command: Variant, time: float) -> DomimoError:
	var json: Variant = _Bridge.to_json(command)
	return _Bridge.verdict(json) if json is Dictionary else _act(&"room_send", [actor, time, json])


## The error that [method send] would give at [member now], or [code]null[/code]. It changes nothing.
func check(actor: int, command: Variant) -> DomimoError:
	var json: Variant = _Bridge.to_json(command)
	return _Bridge.verdict(json if json is Dictionary else _ask(&"room_check", [actor, json]))


## Lets bots and clocks do all that is due, each at its own exact time. Returns an error or
## [code]null[/code].
func advance(time: float) -> DomimoError:
	return _act(&"room_advance", [time])


## A person has gone. After the pace's [code]absence[/code], a bot plays their seat. Returns an error
## or [code]null[/code].
func leave(seat: int, time: float) -> DomimoError:
	return _act(&"room_leave", [seat, time])


## A person is back, and plays their seat again. Returns an error or [code]null[/code].
func rejoin(seat: int, time: float) -> DomimoError:
	return _act(&"room_rejoin", [seat, time])


## Takes back the game's last command, whoever sent it. Returns an error or [code]null[/code].
func undo(time: float) -> DomimoError:
	return _act(&"room_undo", [time])


## Once the game is finished, deals the next with the next seat first, and keeps the totals. Returns
## an error or [code]null[/code].
func rematch(time: float) -> DomimoError:
	return _act(&"room_rematch", [time])


## A copy of the game as it stands, secrets included.
func game() -> DomimoGame:
	return _Bridge.object(_ask(&"room_game"), DomimoGame._resume)


## What a seat or a spectator may know now. Returns [code]null[/code] for an unknown seat.
func view(seat := Domimo.SPECTATOR) -> DomimoView:
	return _Bridge.object(_ask(&"room_view", [seat]), DomimoView.new)


## The view that a seat or a spectator had after [param step] commands of this game. Returns
## [code]null[/code] on failure.
func replay(seat: int, step: int) -> DomimoView:
	return _Bridge.object(_ask(&"room_replay", [seat, step]), DomimoView.new)


## Names, who is awaited and for what, deadlines and totals. Returns [code]null[/code] for an unknown
## seat.
func status(seat := Domimo.SPECTATOR) -> RoomStatus:
	return _Bridge.object(_ask(&"room_status", [seat]), _status)


## What to send a client. [param cursor] is that of its last updates, or 0. Returns [code]null[/code]
## on failure.
func updates(seat := Domimo.SPECTATOR, cursor := 0) -> DomimoUpdates:
	return _Bridge.object(_ask(&"room_updates", [seat, cursor]), DomimoUpdates.new)


## The whole room as JSON, secrets included, but for its bots' own tables of links.
func save() -> String:
	return _Bridge.value(_ask(&"room_save"), "")


## An independent copy, as if saved and loaded.
func duplicate() -> DomimoRoom:
	return _Bridge.object(_ask(&"room_clone"), DomimoRoom.new)


static func _status(json_then_times: Array) -> RoomStatus:
	var data := _Json.read(json_then_times.pop_front())
	_take_times(data, ["now", "deadline"], json_then_times)
	for seat: Dictionary in data.seats:
		_take_times(seat, ["ready_at", "stand_in_at"], json_then_times)
	return RoomStatus.new(data)


static func _take_times(data: Dictionary, fields: Array[String], times: Array) -> void:
	for field in fields:
		var time: float = times.pop_front()
		if time >= 0:
			data[field] = time


# A pace with JSON's null for each wait that is turned off.
static func _spelled(pace: Variant) -> Variant:
	if is_instance_valid(pace) and pace is Pace:
		pace = (pace as Pace)._fields()
	if typeof(pace) != TYPE_DICTIONARY:
		return pace
	var fields := {}
	for key: Variant in pace:
		var is_off := is_same(pace[key], -1) or is_same(pace[key], -1.0)
		fields[key] = null if is_off else pace[key]
	return fields


func _ask(method: StringName, arguments := []) -> Variant:
	_lock.lock()
	var answer: Variant = _Bridge.call_native(method, [_handle] + arguments)
	_lock.unlock()
	return answer


# Signals follow a refusal too, since the room has moved on to its time.
func _act(method: StringName, arguments: Array) -> DomimoError:
	_lock.lock()
	var result: Variant = _ask(method, arguments)
	var was_emitting := _is_emitting
	_is_emitting = true
	_lock.unlock()
	# A handler may drop the last other reference to the room.
	var room := self
	while not was_emitting and room._emit_news():
		pass
	return _Bridge.verdict(result)


func _emit_news() -> bool:
	_lock.lock()
	var news := _take_news()
	_is_emitting = news != null
	_lock.unlock()
	if not news:
		return false
	if news.view:
		view_replaced.emit(news.view)
	for event in news.events:
		event_emitted.emit(event)
		emit_signal(event.type, event)
	changed.emit()
	return true


func _take_news() -> DomimoUpdates:
	if _emitted_revision == revision:
		return null
	var news := updates(viewer, _cursor)
	if not news:
		news = updates(Domimo.SPECTATOR, _cursor)
	_cursor = news.cursor
	_emitted_revision = news.status.revision
	return news


# begin generated records
## How long a room waits, in seconds. A wait that has no length is turned off.
class Pace:
	extends RefCounted
	## For a strategy move, from the end of the pause for objections. It is [code]-1.0[/code] if
	## there is none.
	var turn: float = 60.0
	## For objections, after a strategy placement and before a round ends. It is
	## [code]-1.0[/code] if there is none.
	var objection: float = 5.0
	## For a ballot. It is [code]-1.0[/code] if there is none.
	var vote: float = 20.0
	## For a speed round. It is [code]-1.0[/code] if there is none.
	@warning_ignore("shadowed_global_identifier") var round: float = 120.0
	## For a person who has left, before a bot stands in. It is [code]-1.0[/code] if there is
	## none.
	var absence: float = 30.0
	## Before a player whose card was returned may lay another. It is [code]-1.0[/code] if there
	## is none.
	var penalty: float = 3.0
	## Multiplies every bot's delay. At 0, bots act at once.
	var thinking: float = 1.0

	func _init(data := {}) -> void:
		_Json.fill(self, data)

	func _fields() -> Dictionary:
		return {
			"turn": turn,
			"objection": objection,
			"vote": vote,
			"round": round,
			"absence": absence,
			"penalty": penalty,
			"thinking": thinking,
		}


## Who has a seat, and what the room awaits from them.
class SeatStatus:
	extends DomimoRecord
	## The seat's name, which may be empty.
	var name: String
	## The level of the bot that is playing the seat, perhaps as a stand-in. It is
	## [code]0[/code] if there is none.
	var level: DomimoBot.Level
	## Whether the seat's person has left.
	var away: bool
	## When a bot will take over from the person who has left. It is [code]-1.0[/code] if there
	## is none.
	var stand_in_at: float = -1.0
	## Whether the seat may lay a card or pass, now or at [code]ready_at[/code].
	var to_place: bool
	## The latest placement that the seat has yet to challenge or waive. It is
	## [code]Domimo.NONE[/code] if there is none.
	var to_judge: int = Domimo.NONE
	## The placement on which its vote is awaited. It is [code]Domimo.NONE[/code] if there is
	## none.
	var to_vote: int = Domimo.NONE
	## Whether the seat may end the round, now or at [code]ready_at[/code].
	var to_end: bool
	## Until when its move is [code]too_early[/code]. The wait is shorter if everybody waives.
	## It is [code]-1.0[/code] if there is none.
	var ready_at: float = -1.0
	## Speed: whether its person has passed on the table as it stands.
	var passed: bool
	## Its points in the room's finished games.
	var total: int
	## How many of those games it won, alone or not.
	var wins: int

	func _init(data: Dictionary) -> void:
		_data = data
		_Json.fill(self, data)


## Why a bot challenged a link or voted to refuse it.
class Doubt:
	extends DomimoRecord
	## The [code]seq[/code] of the event in which it did.
	var seq: int
	## The bot's seat.
	var player: int
	## The placement.
	var placement: int
	## The announcement.
	var word: String
	## The text of the card that the word fits least, if the bot can tell. It is [code]""[/code]
	## if there is none.
	var weakest: String

	func _init(data: Dictionary) -> void:
		_data = data
		_Json.fill(self, data)


## What a room adds to a view. Times are on the room's clock.
class RoomStatus:
	extends DomimoRecord
	## Who it is for, unless it is for a spectator. It is [code]Domimo.NONE[/code] if there is
	## none.
	var viewer: int = Domimo.NONE
	## The latest time that the room has been given.
	var now: float
	## Changes whenever a view or a status does, apart from [code]now[/code].
	var revision: int
	## By seat, who is there and what is awaited.
	var seats: Array[SeatStatus] = []
	## The clock that is running. It is [code]0[/code] if there is none.
	var countdown: DomimoRoom.Countdown
	## When it runs out. It is [code]-1.0[/code] if there is none.
	var deadline: float = -1.0
	## The full length of each wait.
	var pace: Pace
	## The room's finished games. A fair match has one for each seat.
	var games_played: int
	## The seats with the highest total, once a game is finished.
	var leaders: Array[int] = []
	## The bots' latest objections in this game, oldest first.
	var doubts: Array[Doubt] = []

	func _init(data: Dictionary) -> void:
		_data = data
		_Json.fill(self, data)
# end generated
