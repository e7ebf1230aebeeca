class_name DomimoView
extends DomimoRecord
## What one seat, or a spectator, knows: a snapshot that needs no game behind it.
##
## The fields are copies. Changing one changes neither the view's JSON nor its verdicts.

## Speed or strategy.
var mode: Domimo.Mode
## What the game waits for.
var phase: Domimo.Phase
## The number of seats.
var players: int
## The house rules.
var rules: DomimoRules
## The deck's language.
var language: String
## Whose view this is: a seat or [constant Domimo.SPECTATOR].
var viewer := Domimo.SPECTATOR
## The current round, from 0.
@warning_ignore("shadowed_global_identifier") var round: int
## The number of rounds.
var rounds: int
## The number of commands accepted so far.
var step: int
## The number of events so far, and so the [member DomimoEvent.seq] of the next.
var next_seq: int
## The number that the next placement will get.
var next_placement: int
## Goes up by one whenever a host should restart its clock.
var timer: int
## The referee's seat, or [constant Domimo.NONE] in strategy mode.
var referee := Domimo.NONE
## The seat to move, or [constant Domimo.NONE] in speed mode and once finished.
var turn := Domimo.NONE
## The card at (0, 0).
var theme: DomimoCard
## The placements on the table, oldest first.
var board: Array[Placement] = []
## Every cell where a card may go. Empty unless playing.
var cells: Array[Cell] = []
## The viewer's cards, in order.
var hand: Array[DomimoCard] = []
## By seat, the number of cards in hand.
var hand_sizes: Array[int] = []
## By seat, the number of the packet held.
var packets: Array[int] = []
## By packet number, the printed colours, if the deck names them.
var packet_names: Array[String] = []
## By seat. Speed: the rounds ended so far. Strategy: the table as it stands.
var scores: Array[int] = []
## The announcements still remembered, oldest first.
var used_words: Array[String] = []
## The numbers of the placements that someone may challenge now.
var challengeable: Array[int] = []
## The vote under way, or [code]null[/code].
var ballot: Ballot
## The seats that won, ascending. Empty until finished.
var winners: Array[int] = []

var _handle: DomimoNative


## Reads a view that a server sent. Returns [code]null[/code] on failure.
static func from_json(json: Variant) -> DomimoView:
	return _Bridge.object(_Bridge.with_json(&"view_from_json", [], json), DomimoView.new)


## Reads what [method DomimoRecord.to_dict] gave. Returns [code]null[/code] on failure.
static func from_dict(dict: Dictionary) -> DomimoView:
	return from_json(dict)


func _init(handle: DomimoNative) -> void:
	_handle = handle
	_json = _Bridge.value(DomimoNative.view_to_json(handle), _json)
	_Json.fill(self, to_dict())
	# The JSON of a very large board gives each card once, and then only its id.
	var given := {}
	for laid: Placement in board:
		given[laid.card.id] = laid.card
		for index: int in laid.linked.size():
			var card: DomimoCard = laid.linked[index]
			if card.text:
				given[card.id] = card
			else:
				laid.linked[index] = given[card.id]


## The error that the game would give the viewer for a command, or [code]null[/code]. A spectator's
## view answers for the host.
func check(command: Variant) -> DomimoError:
	return _Bridge.verdict(_Bridge.with_json(&"view_check", [_handle], command))


## Judges only the word for a card in hand and a cell, whatever the turn: feedback while typing.
func check_word(card: int, x: int, y: int, word: String) -> DomimoError:
	return _Bridge.verdict(DomimoNative.view_check_word(_handle, card, x, y, word))


## The view that follows the next event: a [DomimoEvent], or its dictionary or JSON. Returns
## [code]null[/code] if that event cannot come next: ask the server for a fresh view.
func after(event: Variant) -> DomimoView:
	return _Bridge.object(_Bridge.with_json(&"view_after", [_handle], event), DomimoView.new)


## Whether both tell the same viewer the same things.
func equals(other: DomimoView) -> bool:
	return other and _Bridge.value(DomimoNative.view_equals(_handle, other._handle), false)


## The table as plain text for a fixed-width font: in French for [code]"fr"[/code], otherwise in
## English.
func to_text(text_language := "en") -> String:
	return _Bridge.value(DomimoNative.view_to_text(_handle, text_language), "")


## The table as an SVG picture.
func to_svg() -> String:
	return _Bridge.value(DomimoNative.view_to_svg(_handle), "")


# begin generated records
## A card laid on the table, with the word that was announced.
class Placement:
	extends RefCounted
	## The number by which a challenge or a vote names it.
	var placement: int
	## Who laid it.
	var player: int
	## The card laid.
	var card: DomimoCard
	## Where it lies. The theme is at (0, 0). This is its column.
	var x: int
	## Where it lies. The theme is at (0, 0). This is its row.
	var y: int
	## The announcement, trimmed, as typed. Empty if it was only spoken.
	var word: String
	## Whether a later card lies on top of it.
	var covered: bool
	## The cards that the word had to connect it with, when it was laid.
	var linked: Array[DomimoCard] = []

	func _init(data: Dictionary) -> void:
		_Json.fill(self, data)


## The votes so far on a challenged placement.
class Ballot:
	extends RefCounted
	## The placement under ballot.
	var placement: int
	## The seats that accept the link, in voting order.
	var accept: Array[int] = []
	## The seats that refuse it, in voting order, starting with the challenger.
	var refuse: Array[int] = []

	func _init(data: Dictionary) -> void:
		_Json.fill(self, data)


## A cell where a card may go.
class Cell:
	extends RefCounted
	## Where it is. This is its column.
	var x: int
	## Where it is. This is its row.
	var y: int
	## The ids of the cards that a word must connect with a card laid here.
	var linked: Array[int] = []

	func _init(data: Dictionary) -> void:
		_Json.fill(self, data)
# end generated
