class_name DomimoGame
extends RefCounted
## A game, secrets included. It takes commands, gives events and does nothing by itself.
##
## Signals come in the order of the game's log, as [member viewer] may see it. A handler may apply
## or undo a command: the signals for that follow those that were already due. The game is ahead of
## its signals, so follow them with [method DomimoView.after] to show each step.
## [codeblock]
## var game := DomimoGame.create({"mode": "strategy", "players": 3})
## game.viewer = 0
## game.cards_drawn.connect(_on_cards_drawn)
## game.emit_events()
## [/codeblock]

## Any event, just before the signal of its type.
signal event_emitted(event: DomimoEvent)
## A command was taken back. Take a fresh view.
signal undone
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

const _Bridge := preload("internal/bridge.gd")

## The seat whose secrets the signals carry. A change counts from the next event. While it is not a
## seat of this game or [constant Domimo.SPECTATOR], the signals are a spectator's.
var viewer := Domimo.SPECTATOR
## The setup's seed, read-only. It gives every hand away, so keep it from the players.
@warning_ignore("shadowed_global_identifier") var seed: int:
	get:
		return _Bridge.value(_ask(&"game_seed"), 0)
## The game's deck, read-only.
var deck: DomimoDeck:
	get:
		if not _deck:
			_deck = _Bridge.object(_ask(&"game_deck"), DomimoDeck.new)
		return _deck

var _deck: DomimoDeck
var _handle: DomimoNative
# A game is the one handle that changes. This guards it and the fields below, never a handler.
var _lock := Mutex.new()
# The seq of the next event to emit, and the events from there on as `_due_viewer` sees them.
var _cursor := 0
var _due: Array = []
var _due_viewer := Domimo.SPECTATOR
# For each undo that has had no signal yet, the seq at which it cut the log.
var _cuts: Array = []
var _is_emitting := false


## Deals a game from a [DomimoSetup], or from its fields as a dictionary or JSON. A seed that is
## left out is drawn at random. Returns [code]null[/code] on failure.
static func create(setup: Variant) -> DomimoGame:
	var shared_deck: DomimoDeck = null
	if is_instance_valid(setup) and setup is DomimoSetup:
		setup = (setup as DomimoSetup)._fields()
	var given: Variant = setup.get("deck") if setup is Dictionary else null
	if is_instance_valid(given) and given is DomimoDeck:
		shared_deck = given
		setup = setup.merged({"deck": null}, true)
	var made: Variant = DomimoSetup._read(&"game_new", setup, [_Bridge.handle_of(shared_deck)])
	return _Bridge.object(made, DomimoGame.new)


## Opens what [method save] wrote, as text or bytes. Its past events give no signal. Returns
## [code]null[/code] on failure.
@warning_ignore("shadowed_global_identifier")
static func load(json: Variant) -> DomimoGame:
	return _Bridge.object(_Bridge.with_json(&"game_load", [], json), _resume)


## The same as [method load]. If the save's deck equals [param known], the game shares those cards
## and keeps no copy of its own. A built-in deck is shared without asking.
static func load_sharing(json: Variant, known: DomimoDeck) -> DomimoGame:
	var loaded: Variant = _Bridge.with_json(&"game_load_sharing", [_Bridge.handle_of(known)], json)
	return _Bridge.object(loaded, _resume)


## A game that shows [param seen] to its viewer, for a search. The hidden cards are drawn from those
## of [param cards] that the view does not show, by default from the built-in deck of its language.
## [param draw_seed] decides them, and is itself drawn if left out. The game has no past: its events
## and undo start here, and it cannot be saved. Returns [code]null[/code] on failure.
static func imagine(
	seen: DomimoView, cards: DomimoDeck = null, draw_seed: int = DomimoSetup._draw_seed()
) -> DomimoGame:
	var made: Variant = DomimoNative.game_imagine(
		_Bridge.handle_of(seen), _Bridge.handle_of(cards), draw_seed
	)
	return _Bridge.object(made, _resume)


func _init(handle: DomimoNative) -> void:
	_handle = handle


## Plays a command for a seat or [constant Domimo.HOST], then emits its signals. The command is a
## [DomimoCommand], or its dictionary or JSON. A refused command changes nothing.
func apply(actor: int, command: Variant) -> Result:
	_lock.lock()
	var applied: Variant = _Bridge.with_json(&"game_apply", [_handle, actor], command)
	_lock.unlock()
	var result := Result.new()
	if not applied is Dictionary:
		result.events = DomimoEvent._list(applied)
		emit_events()
	result.error = _Bridge.verdict(applied)
	return result


## Has a [DomimoBot] for each seat play the game to its end, then emits its signals. One bot may
## fill several seats. Returns an error or [code]null[/code].
func play_out(bots: Array) -> DomimoError:
	var result: Variant = _ask(&"game_play_out", [bots.map(_Bridge.handle_if.bind(DomimoBot))])
	if not result is Dictionary:
		emit_events()
	return _Bridge.verdict(result)


## The error that [method apply] would give, or [code]null[/code]. It changes nothing.
func check(actor: int, command: Variant) -> DomimoError:
	_lock.lock()
	var checked: Variant = _Bridge.with_json(&"game_check", [_handle, actor], command)
	_lock.unlock()
	return _Bridge.verdict(checked)


## Takes back the last accepted command, and emits [signal undone]. Returns an error or
## [code]null[/code].
func undo() -> DomimoError:
	_lock.lock()
	var result: Variant = DomimoNative.game_undo(_handle)
	if not result is Dictionary:
		var cut := view().next_seq
		_cursor = mini(_cursor, cut)
		_cuts = _cuts.map(mini.bind(cut)) + [cut]
		_due.clear()
	_lock.unlock()
	if not result is Dictionary:
		emit_events()
	return _Bridge.verdict(result)


## What a seat or a spectator may know now. Returns [code]null[/code] for an unknown seat.
func view(seat := Domimo.SPECTATOR) -> DomimoView:
	return _Bridge.object(_ask(&"game_view", [seat]), DomimoView.new)


## The events whose [member DomimoEvent.seq] is [param since] or more, as a seat or a spectator
## sees them.
func events(seat := Domimo.SPECTATOR, since := 0) -> Array[DomimoEvent]:
	return DomimoEvent._list(_Bridge.value(_ask(&"game_events", [seat, since]), []))


## Emits the signals that are due. [method apply] does so too: call this once, after connecting to
## a new game, to get those of the deal.
func emit_events() -> void:
	_lock.lock()
	var was_emitting := _is_emitting
	_is_emitting = true
	_lock.unlock()
	if was_emitting:
		return
	# A handler may drop the last other reference to the game.
	var game := self
	while game._emit_next():
		pass


## Whether the game is over.
func is_finished() -> bool:
	return _Bridge.value(_ask(&"game_is_finished"), false)


## The whole game as JSON, secrets included. Every later release opens it. An imagined game
## fails, and gives an empty text.
func save() -> String:
	return _Bridge.value(_ask(&"game_save"), "")


## A copy with the same history, as if saved and loaded.
func duplicate() -> DomimoGame:
	return _Bridge.object(_ask(&"game_clone"), _resume)


static func _resume(handle: DomimoNative) -> DomimoGame:
	var game := DomimoGame.new(handle)
	game._cursor = game.view().next_seq
	return game


func _ask(method: StringName, arguments := []) -> Variant:
	_lock.lock()
	var answer: Variant = _Bridge.call_native(method, [_handle] + arguments)
	_lock.unlock()
	return answer


func _emit_next() -> bool:
	_lock.lock()
	var is_undo := _cuts.has(_cursor)
	var json := ""
	if is_undo:
		_cuts.erase(_cursor)
	else:
		json = _take_due_event()
		_is_emitting = not json.is_empty()
	_lock.unlock()
	if is_undo:
		undone.emit()
	elif json:
		var event := DomimoEvent._of(json)
		event_emitted.emit(event)
		emit_signal(event.type, event)
	return is_undo or not json.is_empty()


func _take_due_event() -> String:
	if _due.is_empty() or _due_viewer != viewer:
		_due_viewer = viewer
		var seen: Variant = DomimoNative.game_events(_handle, viewer, _cursor)
		if seen is Dictionary:
			seen = DomimoNative.game_events(_handle, Domimo.SPECTATOR, _cursor)
		_due = seen if seen is Array else []
		_due.reverse()
	if _due.is_empty():
		return ""
	_cursor += 1
	return _due.pop_back()


## What came of a command.
class Result:
	extends RefCounted
	## Why it was refused, or [code]null[/code] if it was accepted.
	var error: DomimoError
	## Its events, as the actor may see them.
	var events: Array[DomimoEvent] = []
