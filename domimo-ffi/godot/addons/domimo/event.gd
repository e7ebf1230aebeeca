class_name DomimoEvent
extends DomimoRecord
## Something that happened in a game, as one viewer may see it.
##
## Each type is an inner class, and has a signal in [DomimoGame]. An event from a later release is
## a plain [DomimoEvent]: it keeps its JSON, and [method DomimoView.after] can follow it.

## Its place in the game's log, from 0, which is the same for every viewer.
var seq: int
## Its name in JSON, such as [code]"card_placed"[/code].
var type: String


## Reads an event that a server sent. Returns [code]null[/code] on failure.
static func from_json(json: Variant) -> DomimoEvent:
	return _Bridge.object(_Bridge.read_open_record(&"read_event", json), _of)


## Reads what [method DomimoRecord.to_dict] gave. Returns [code]null[/code] on failure.
static func from_dict(dict: Dictionary) -> DomimoEvent:
	return from_json(dict)


static func _of(json: String) -> DomimoEvent:
	var data := _Json.read(json)
	var known: GDScript = _class_of(data.get("type", ""))
	var event: DomimoEvent = known.new() if known else DomimoEvent.new()
	event._json = json
	_Json.fill(event, data if known else {"seq": data.get("seq"), "type": data.get("type")})
	return event


static func _list(jsons: Array) -> Array[DomimoEvent]:
	var events: Array[DomimoEvent] = []
	events.assign(jsons.map(_of))
	return events


# begin generated events
static func _class_of(name: String) -> GDScript:
	match name:
		"round_started":
			return RoundStarted
		"cards_drawn":
			return CardsDrawn
		"card_placed":
			return CardPlaced
		"challenged":
			return Challenged
		"vote_cast":
			return VoteCast
		"link_upheld":
			return LinkUpheld
		"card_returned":
			return CardReturned
		"theme_replaced":
			return ThemeReplaced
		"card_forfeited":
			return CardForfeited
		"turn_started":
			return TurnStarted
		"round_closing":
			return RoundClosing
		"round_resumed":
			return RoundResumed
		"round_ended":
			return RoundEnded
		"game_ended":
			return GameEnded
	return null


## The table is cleared and a theme is laid. Hands are empty until the draws that follow.
class RoundStarted:
	extends DomimoEvent
	## The round, from 0.
	@warning_ignore("shadowed_global_identifier") var round: int
	## Its referee, in speed mode. It is [code]Domimo.NONE[/code] if there is none.
	var referee: int = Domimo.NONE
	## Its theme.
	var theme: DomimoCard


## Cards join the end of a hand.
class CardsDrawn:
	extends DomimoEvent
	## Who drew.
	var player: int
	## How many cards.
	var count: int
	## The cards, for that player's eyes only. It is [code][][/code] if there is none.
	var cards: Array[DomimoCard] = []


## A card is laid, covering any card that was on its cell.
class CardPlaced:
	extends DomimoEvent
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
	## The cards that the word had to connect it with, when it was laid.
	var linked: Array[DomimoCard] = []


## A player objects to a link. In strategy mode this opens a ballot with their vote to
## refuse.
class Challenged:
	extends DomimoEvent
	## The placement objected to.
	var placement: int
	## Who objects.
	var player: int


## A player votes, after the challenge.
class VoteCast:
	extends DomimoEvent
	## The placement under ballot.
	var placement: int
	## Who votes.
	var player: int
	## Whether they accept the link.
	var accept: bool


## The ballot closes and the card stays.
class LinkUpheld:
	extends DomimoEvent
	## The placement that stands.
	var placement: int


## Speed mode: a challenged card goes back to the end of its player's hand.
class CardReturned:
	extends DomimoEvent
	## The placement taken back.
	var placement: int
	## Its author.
	var player: int
	## The card.
	var card: DomimoCard
	## The cell that it leaves. This is its column.
	var x: int
	## The cell that it leaves. This is its row.
	var y: int


## Strategy mode: the ballot closes, and the refused card leaves its cell to become the
## theme.
class ThemeReplaced:
	extends DomimoEvent
	## The placement refused.
	var placement: int
	## Its author.
	var player: int
	## The card, now the theme.
	var card: DomimoCard
	## The cell that it leaves. This is its column.
	var x: int
	## The cell that it leaves. This is its row.
	var y: int


## Strategy mode: a player who ran out of time loses a card, face up.
class CardForfeited:
	extends DomimoEvent
	## Who loses it.
	var player: int
	## The card.
	var card: DomimoCard


## Strategy mode: the turn passes, also to the seat that may end a closing round.
class TurnStarted:
	extends DomimoEvent
	## The seat to move.
	var player: int


## No more cards may be laid, but challenges go on until the round is ended.
class RoundClosing:
	extends DomimoEvent


## Speed mode: a returned card reopens play.
class RoundResumed:
	extends DomimoEvent


## A round is scored.
class RoundEnded:
	extends DomimoEvent
	## The round, from 0.
	@warning_ignore("shadowed_global_identifier") var round: int
	## By seat, the points of this round.
	var points: Array[int] = []
	## By seat, the points so far.
	var scores: Array[int] = []


## The game is finished.
class GameEnded:
	extends DomimoEvent
	## By seat, the final scores.
	var scores: Array[int] = []
	## The seats with the highest score, ascending.
	var winners: Array[int] = []
# end generated
