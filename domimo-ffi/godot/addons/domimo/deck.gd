class_name DomimoDeck
extends DomimoRecord
## Cards and themes, checked once. Any number of games can share a deck.

## The language's tag, such as [code]"fr"[/code].
var language: String
## The cards, by id.
var cards: Array[DomimoCard] = []
## The themes, whose ids follow the cards'.
var themes: Array[DomimoCard] = []
## The printed colours by packet number, if the cards name them.
var packet_names: Array[String] = []

var _handle: DomimoNative
var _by_id: Array[DomimoCard] = []


## The built-in deck [code]"fr"[/code] or [code]"en"[/code]. Returns [code]null[/code] on failure.
static func builtin(name: String) -> DomimoDeck:
	return _Bridge.object(DomimoNative.deck_builtin(name), DomimoDeck.new)


## Makes a deck. Each card or theme is a [String], a [DomimoCard], or a dictionary with
## [code]text[/code] and any of [code]family[/code], [code]key[/code] and [code]packet[/code]. A
## French or English deck without themes takes the built-in ones. Returns [code]null[/code] on
## failure.
static func create(p_cards: Array, p_themes := [], p_language := "fr") -> DomimoDeck:
	return from_dict({"language": p_language, "cards": p_cards, "themes": p_themes})


## Reads the bytes of a deck file: JSON, one card a line, or a spreadsheet's CSV or TSV, in any
## usual encoding. The language is for a file that names none. Returns [code]null[/code] on failure.
static func parse(data: PackedByteArray, p_language := "fr") -> DomimoDeck:
	return parse_with(data, p_language)


## [method parse], with the texts of themes to add after any that the file has. The encoding is a
## WHATWG label such as [code]"macintosh"[/code], or [code]"ibm850"[/code]; if empty, it is detected.
static func parse_with(
	data: PackedByteArray, p_language := "fr", p_themes := [], encoding := ""
) -> DomimoDeck:
	var handle: Variant = DomimoNative.deck_parse(data, p_language, p_themes, encoding)
	return _Bridge.object(handle, DomimoDeck.new)


## Reads a deck's JSON. Returns [code]null[/code] on failure.
static func from_json(json: Variant) -> DomimoDeck:
	return _Bridge.object(_Bridge.with_json(&"deck_from_json", [], json), DomimoDeck.new)


## Reads what [method DomimoRecord.to_dict] gave. Returns [code]null[/code] on failure.
static func from_dict(dict: Dictionary) -> DomimoDeck:
	return from_json(dict)


func _init(handle: DomimoNative) -> void:
	_handle = handle
	_json = _Bridge.value(DomimoNative.deck_to_json(handle), _json)
	packet_names.assign(_Bridge.value(DomimoNative.deck_packet_names(handle), []))
	var data := to_dict()
	language = data.get("language", "")
	for pile: String in ["cards", "themes"]:
		var list: Array = get(pile)
		for entry: Variant in data.get(pile, []):
			var made := DomimoCard.new(entry if entry is Dictionary else {"text": entry})
			made.id = _by_id.size()
			_by_id.append(made)
			list.append(made)


## The card or theme with this id, or [code]null[/code].
func card(id: int) -> DomimoCard:
	return _by_id[id] if id >= 0 and id < _by_id.size() else null


## Looks the deck over for its designer.
func report() -> DomimoDeckReport:
	return _Bridge.object(DomimoNative.deck_report(_handle), DomimoDeckReport.new.bind(self))


func _cards(ids: Array) -> Array[DomimoCard]:
	var found: Array[DomimoCard] = []
	found.assign(ids.map(card))
	return found
