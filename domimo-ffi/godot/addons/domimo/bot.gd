class_name DomimoBot
extends RefCounted
## A computer player for every role, which sees only what a person in its seat would.
##
## It remembers nothing: the same view gets the same answer.

# begin generated enums
## How well a bot plays.
enum Level {
	## Any card, cell and legal word, on any deck. It objects to nothing.
	RANDOM = 1,
	## Knows few words, is slow, has no plan and bluffs readily.
	EASY = 2,
	## Knows many words, and plays as far out as it can.
	MEDIUM = 3,
	## Knows every word, is quick, covers its rivals and gets rid of awkward cards first.
	HARD = 4,
	## Is quicker still, and in strategy mode tries its moves in imagined games.
	EXPERT = 5,
}
# end generated

const _Bridge := preload("internal/bridge.gd")

var _handle: DomimoNative

## Makes a bot. The seed sets it apart from others of its level. Without [param links], it takes
## the built-in ones of each view's language. A strict bot refuses a link with a card that it does
## not know. Returns [code]null[/code] on failure.
@warning_ignore("shadowed_global_identifier")
static func create(
	level := Level.MEDIUM, seed := 0, links: DomimoLinks = null, strict := false
) -> DomimoBot:
	var made: Variant = DomimoNative.bot_new(level, seed, _Bridge.handle_of(links), int(strict))
	return _Bridge.object(made, DomimoBot.new)


func _init(handle: DomimoNative) -> void:
	_handle = handle


## A new bot like this one, that believes a word that it does not know, or objects to it.
func with_leniency(lenient: bool) -> DomimoBot:
	return _Bridge.object(DomimoNative.bot_with_leniency(_handle, int(lenient)), DomimoBot.new)


## A new bot like this one, told which deck is played. An expert draws the cards that it cannot see
## from that deck, instead of from its links' everyday words.
func with_deck(deck: DomimoDeck) -> DomimoBot:
	var made: Variant = DomimoNative.bot_with_deck(_handle, _Bridge.handle_of(deck))
	return _Bridge.object(made, DomimoBot.new)


## What it makes of the link that it objects to in this view, or else of the last one that is on the
## ballot or open to objection; [code]null[/code] if there is none.
func opinion(view: DomimoView) -> DomimoLinks.Opinion:
	return DomimoLinks._opinion(DomimoNative.bot_opinion(_handle, _Bridge.handle_of(view)))


## A command that the game would accept from the viewer now, or [code]null[/code] if the bot has
## nothing to say.
func decide(view: DomimoView) -> DomimoCommand:
	var json: Variant = _Bridge.value(
		DomimoNative.bot_decide(_handle, _Bridge.handle_of(view)), null
	)
	return DomimoCommand._of(json) if json else null


## The seconds that the bot would think before acting on this view.
func delay(view: DomimoView) -> float:
	return _Bridge.value(DomimoNative.bot_delay(_handle, _Bridge.handle_of(view)), 0.0)
