class_name DomimoLinks
extends RefCounted
## Which words evoke which cards, matched by their text. Hints and bots draw on it.
##
## Wherever it takes a card, that is a [DomimoCard] or its text.

# begin generated enums
## How readily a word brings a card to mind.
enum Strength {
	## Most people see the link at once.
	STRONG = 1,
	## A player accepts it after a second's thought.
	LOOSE = 2,
}

## What the links make of an announcement.
enum Verdict {
	## The word goes with every card.
	ACCEPT = 1,
	## The word and the cards are known, and it fits one of them too little.
	REJECT = 2,
	## The links do not know the word, or know too little of a card.
	UNKNOWN = 3,
}
# end generated

const _Bridge := preload("internal/bridge.gd")
const _Json := preload("internal/json.gd")

## The language's tag, such as [code]"fr"[/code].
var language: String

var _handle: DomimoNative


## The model-labelled links between the everyday words of [code]"fr"[/code] or [code]"en"[/code].
## Returns [code]null[/code] on failure.
static func builtin(name: String) -> DomimoLinks:
	return _Bridge.object(DomimoNative.links_builtin(name), DomimoLinks.new)


## A table with no rows, to be given your own.
static func empty(p_language: String) -> DomimoLinks:
	return _Bridge.object(DomimoNative.links_empty(p_language), DomimoLinks.new)


func _init(handle: DomimoNative) -> void:
	_handle = handle
	language = _Bridge.value(DomimoNative.links_language(handle), "")


## A new table with more rows, each [code][word, card, strength][/code]. A strength is a
## [enum Strength] or its name, so a line of [method FileAccess.get_csv_line] is a row. It copies
## the table: add many rows at once. Returns [code]null[/code] on failure.
func with_rows(rows: Array) -> DomimoLinks:
	var words := []
	var cards := []
	var strengths := []
	for row: Variant in rows:
		if not (row is Array or row is PackedStringArray) or len(row) != 3:
			var field := "rows[%d]" % words.size()
			_Bridge.failed(_Bridge.expected(field, "[word, card, strength]", "[mot, carte, force]"))
			return null
		words.append(_text(row[0]))
		cards.append(_text(row[1]))
		strengths.append(row[2] if row[2] is int else Strength.get(str(row[2]).to_upper()))
	var made: Variant = DomimoNative.links_with_rows(_handle, words, cards, strengths)
	return _Bridge.object(made, DomimoLinks.new)


## A new table with the rows of a spreadsheet added: a word, a card and a strength. Returns
## [code]null[/code] on failure.
func with_file(data: PackedByteArray) -> DomimoLinks:
	return _Bridge.object(DomimoNative.links_with_file(_handle, data), DomimoLinks.new)


## A new table whose hints and bots never say these words, in any form or inside a phrase. Returns
## [code]null[/code] on failure.
func without(words: Array) -> DomimoLinks:
	return _Bridge.object(DomimoNative.links_without(_handle, words.map(_text)), DomimoLinks.new)


## The words that evoke all of the cards and are of none of their families, best first.
func suggest(cards: Array) -> Array[String]:
	var words: Array[String] = []
	words.assign(_Bridge.value(DomimoNative.links_suggest(_handle, cards.map(_text)), []))
	return words


## Whether a word evokes one card or more. Whether the rules allow it is for
## [method DomimoView.check_word] to say. Returns [constant UNKNOWN] on failure.
func judge(word: String, cards: Array) -> Verdict:
	return _Bridge.value(DomimoNative.links_judge(_handle, word, cards.map(_text)), Verdict.UNKNOWN)


## The verdict of [method judge], with a score and the card that fits least. Returns
## [code]null[/code] on failure.
func weigh(word: String, cards: Array) -> Opinion:
	return _opinion(DomimoNative.links_weigh(_handle, word, cards.map(_text)))


## A word that the rules allow for a card in hand and a cell: the best link, or else the nearest
## bluff. Returns [code]""[/code] on failure.
func best_word(view: DomimoView, card: int, x: int, y: int) -> String:
	var word: Variant = DomimoNative.links_best_word(_handle, _Bridge.handle_of(view), card, x, y)
	return _Bridge.value(word, "")


## The cards and themes of a deck that no word evokes.
func missing(deck: DomimoDeck) -> Array[DomimoCard]:
	var ids: Variant = DomimoNative.links_missing(_handle, _Bridge.handle_of(deck))
	if _Bridge.failed(ids):
		return []
	return deck._cards(ids)


## The cards and themes of a deck that are known, but have fewer than 20 words.
func thin(deck: DomimoDeck) -> Array[DomimoCard]:
	var ids: Variant = DomimoNative.links_thin(_handle, _Bridge.handle_of(deck))
	if _Bridge.failed(ids):
		return []
	return deck._cards(ids)


## Complete legal moves for the viewer, best first. Empty if the viewer may not place now.
func hints(view: DomimoView) -> Array[Hint]:
	var pairs: Array = _Bridge.value(DomimoNative.links_hints(_handle, _Bridge.handle_of(view)), [])
	var found: Array[Hint] = []
	if pairs.is_empty():
		return found
	# From the JSON, since a caller may have changed the view's own list.
	var hand := {}
	for card: Dictionary in view.to_dict().hand:
		hand[card.id] = DomimoCard.new(card)
	for index in range(0, pairs.size(), 2):
		var hint := Hint.new()
		hint.command = DomimoCommand._of(pairs[index]) as DomimoCommand.PlaceCard
		hint.card = hand[hint.command.card]
		hint.x = hint.command.x
		hint.y = hint.command.y
		hint.word = hint.command.word
		hint.strength = pairs[index + 1]
		found.append(hint)
	return found


static func _opinion(answer: Variant) -> Opinion:
	var json: Variant = _Bridge.value(answer, null)
	return Opinion.new(_Json.read(json)) if json else null


static func _text(card: Variant) -> Variant:
	var is_card := is_instance_valid(card) and card is DomimoCard
	return str(card) if is_card or typeof(card) == TYPE_STRING_NAME else card


## A complete legal move.
class Hint:
	extends RefCounted
	## The card to lay.
	var card: DomimoCard
	## The cell's column.
	var x: int
	## The cell's row.
	var y: int
	## The word to announce.
	var word: String
	## [constant DomimoLinks.STRONG] if the word is strong for every card.
	var strength: Strength
	## The command that plays it.
	var command: DomimoCommand.PlaceCard


# begin generated records
## How well a word goes with some cards.
class Opinion:
	extends DomimoRecord
	## Whether the link holds.
	var verdict: DomimoLinks.Verdict
	## From 0 to 1, against the cards that are known. A link holds from 0.5.
	var score: float
	## The text of the card that fits least. An unknown word has none. It is [code]""[/code] if
	## there is none.
	var weakest: String

	func _init(data: Dictionary) -> void:
		_data = data
		_Json.fill(self, data)
# end generated
