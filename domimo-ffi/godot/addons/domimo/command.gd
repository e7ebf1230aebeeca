class_name DomimoCommand
extends DomimoRecord
## What a player or the host asks of a game.
##
## The sender is an argument of [method DomimoGame.apply], never a part of the command.
## [codeblock]
## game.apply(0, DomimoCommand.PlaceCard.new(card.id, 1, 0, "nez"))
## [/codeblock]

## Its name in JSON, such as [code]"place_card"[/code].
var type: String

# Whether JSON gave a guard that is an empty list, which otherwise stands for no guard.
var _guarded := false


## Reads a command that a client sent. Returns [code]null[/code] on failure.
static func from_json(json: Variant) -> DomimoCommand:
	return _Bridge.object(_Bridge.with_json(&"read_command", [], json), _of)


## Reads what [method DomimoRecord.to_dict] gave. Returns [code]null[/code] on failure.
static func from_dict(dict: Dictionary) -> DomimoCommand:
	return from_json(dict)


## The command as JSON.
func to_json() -> String:
	return _Json.new().write({"type": type}.merged(_fields()))


func _fields() -> Dictionary:
	return {}


static func _of(json: String) -> DomimoCommand:
	var data := _Json.read(json)
	var command := _blank(data.type)
	_Json.fill(command, data)
	command._guarded = data.values().has([])
	return command


# begin generated commands
# A command of this type, for its fields to be filled in.
static func _blank(name: String) -> DomimoCommand:
	match name:
		"place_card":
			return PlaceCard.new(0, 0, 0)
		"challenge":
			return Challenge.new(0)
		"vote":
			return Vote.new(0, false)
		"end_round":
			return EndRound.new()
		"timeout":
			return Timeout.new()
		"waive":
			return Waive.new(0)
		"pass_turn":
			return PassTurn.new()
	return null


## Lays a card and announces the word that links it.
class PlaceCard:
	extends DomimoCommand
	## The id of a card in the player's hand.
	var card: int
	## Where it goes. This is its column.
	var x: int
	## Where it goes. This is its row.
	var y: int
	## The announcement. It may be blank when words are not checked.
	var word: String
	## A guard: the ids that the player saw as linked to the cell, in any order. The command is
	## [code]stale[/code] if they have changed. It is [code][][/code] if there is none.
	var linked: Array[int] = []

	func _init(p_card: int, p_x: int, p_y: int, p_word := "", p_linked: Array[int] = []) -> void:
		type = "place_card"
		card = p_card
		x = p_x
		y = p_y
		word = p_word
		linked.assign(p_linked)

	func _fields() -> Dictionary:
		var fields := {"card": card, "x": x, "y": y, "word": word}
		if linked != [] or _guarded:
			fields.linked = linked
		return fields


## Objects to a link. The referee's word is final; in strategy mode it opens a ballot.
class Challenge:
	extends DomimoCommand
	## The placement objected to.
	var placement: int

	func _init(p_placement: int) -> void:
		type = "challenge"
		placement = p_placement

	func _fields() -> Dictionary:
		var fields := {"placement": placement}
		return fields


## Votes on the link under ballot.
class Vote:
	extends DomimoCommand
	## The placement under ballot.
	var placement: int
	## Whether the link should stand.
	var accept: bool

	func _init(p_placement: int, p_accept: bool) -> void:
		type = "vote"
		placement = p_placement
		accept = p_accept

	func _fields() -> Dictionary:
		var fields := {"placement": placement, "accept": accept}
		return fields


## Ends a round that is closing.
class EndRound:
	extends DomimoCommand

	func _init() -> void:
		type = "end_round"

	func _fields() -> Dictionary:
		var fields := {}
		return fields


## The host's clock has run out.
class Timeout:
	extends DomimoCommand
	## A guard: the view's [code]timer[/code] when the host started its clock. The command is
	## [code]stale[/code] if it has moved on. It is [code]Domimo.NONE[/code] if there is none.
	var timer: int

	func _init(p_timer := Domimo.NONE) -> void:
		type = "timeout"
		timer = p_timer

	func _fields() -> Dictionary:
		var fields := {}
		if timer != Domimo.NONE:
			fields.timer = timer
		return fields


## For a room only: no objection to this link, or to any before it. During its ballot, this
## is a vote to accept.
class Waive:
	extends DomimoCommand
	## The placement that is fine by the sender.
	var placement: int

	func _init(p_placement: int) -> void:
		type = "waive"
		placement = p_placement

	func _fields() -> Dictionary:
		var fields := {"placement": placement}
		return fields


## For a room only: the player has no move. A strategy turn is forfeited. A speed round ends
## once every player has passed on the same table.
class PassTurn:
	extends DomimoCommand

	func _init() -> void:
		type = "pass_turn"

	func _fields() -> Dictionary:
		var fields := {}
		return fields
# end generated
