class_name DomimoRules
extends Resource
## House rules, which can be edited in the inspector. The defaults are the rulebook's game.
##
## An option of the other mode is ignored.

# begin generated enums
## Whose majority it takes to refuse a link in strategy mode.
enum Majority {
	## More than half of the author's opponents.
	OPPONENTS = 1,
	## More than half of all seats, the author counting as accepting.
	PLAYERS = 2,
}

## How long a word stays used in speed mode.
enum WordMemory {
	## Until the next deal.
	ROUND = 1,
	## Until the end of the game.
	GAME = 2,
}

## The cards whose families an announcement must avoid, besides the new card's.
enum FamilyScope {
	## The cards that it links.
	LINKED = 1,
	## The theme and every card that is uncovered before the move.
	TABLE = 2,
}

## A way round the table. Seats are numbered clockwise.
enum Rotation {
	## To the next seat.
	CLOCKWISE = 1,
	## To the seat before.
	ANTICLOCKWISE = 2,
}
# end generated

const _Json := preload("internal/json.gd")

# begin generated options
## The cards in a full hand, 1 to 8.
@export var hand_size := 4
## Strategy: the cards that each player draws in all, up to 64. One hand if not given. It is
## [code]Domimo.NONE[/code] if there is none.
@export var cards_per_player := Domimo.NONE
## Speed: the referee is dealt in, and the next seat judges the referee's cards.
@export var referee_plays := false
## Strategy: covered cards keep their points.
@export var covered_cards_score := false
## Strategy: whose majority refuses a link.
@export var majority := Majority.OPPONENTS
## Speed: how long a word stays used.
@export var word_memory := WordMemory.ROUND
## The cards whose families an announcement must avoid.
@export var family_scope := FamilyScope.LINKED
## Off for spoken play: no family or reuse check, and the word may be blank.
@export var check_words := true
## Speed: the number of rounds, up to one for each player, which is the default. It is
## [code]Domimo.NONE[/code] if there is none.
@export var rounds := Domimo.NONE
## Speed: where the referee's job goes after a round. Packets move clockwise, so by default
## the referee always holds the same one.
@export var referee_moves := Rotation.CLOCKWISE
# end generated


func _fields() -> Dictionary:
	var fields := {}
	var usual := DomimoRules.new()
	for property in (DomimoRules as Script).get_script_property_list():
		if property.usage & PROPERTY_USAGE_SCRIPT_VARIABLE:
			var value: Variant = get(property.name)
			var is_none: bool = is_same(value, Domimo.NONE) and is_same(usual.get(property.name), value)
			if not is_none:
				fields[property.name] = value
	return _Json.spelled(fields)
