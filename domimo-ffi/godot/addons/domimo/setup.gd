class_name DomimoSetup
extends DomimoRecord
## What to play. [method DomimoGame.create] also takes the same fields as a dictionary.

## Speed or strategy.
var mode: Domimo.Mode
## The number of seats.
var players: int
## Decides the deal. It is drawn at random unless you set it. All 64 bits count, so a seed from
## 2^63 up is a negative [int], as in [RandomNumberGenerator].
@warning_ignore("shadowed_global_identifier") var seed: int
## The cards, or [code]null[/code] for the built-in French deck.
var deck: DomimoDeck
## The first referee, or the first seat to move.
var first := 0
## [code]false[/code] deals in the deck's order.
var shuffle := true
## House rules.
var rules := DomimoRules.new()
## The text of the theme to start on. Empty leaves it to the deal.
var first_theme := ""
## By seat, the printed colour that it starts with. Empty takes the deck's colours in order.
var first_packets: Array[String] = []


## Reads a setup. Returns [code]null[/code] on failure.
static func from_json(json: Variant) -> DomimoSetup:
	return _Bridge.object(_read(&"read_setup", json, []), _of)


## Reads what [method DomimoRecord.to_dict] gave. Returns [code]null[/code] on failure.
static func from_dict(dict: Dictionary) -> DomimoSetup:
	return from_json(dict)


func _init(p_mode: Domimo.Mode, p_players: int) -> void:
	mode = p_mode
	players = p_players
	seed = _draw_seed()


## The setup as JSON, with its seed as a string.
func to_json() -> String:
	return _Json.new().write(_Json.spelled(_fields()))


func _fields() -> Dictionary:
	var fields := {
		"mode": mode,
		"players": players,
		"seed": seed,
		"deck": deck,
		"first": first,
		"shuffle": shuffle,
		"rules": rules,
	}
	if first_theme:
		fields.first_theme = first_theme
	if first_packets:
		fields.first_packets = first_packets
	return fields


static func _of(json: String) -> DomimoSetup:
	var data := _Json.read(json)
	var setup := DomimoSetup.new(Domimo.Mode.SPEED, 0)
	# String.to_int stops at 2^63, where this sum wraps.
	var bits := 0
	for digit in str(data.seed):
		bits = bits * 10 + digit.to_int()
	_Json.fill(setup, data.merged({"seed": bits}, true))
	return setup


# Calls a native method on a setup in any form, with a seed drawn if it has none.
static func _read(method: StringName, setup: Variant, leading: Array) -> Variant:
	if setup is Dictionary:
		var fields: Dictionary = setup.duplicate()
		if fields.get("seed") == null:
			fields.merge({"seed": _draw_seed()}, true)
		if fields.get("rules") is Dictionary:
			fields.merge({"rules": _Json.spelled(fields.rules)}, true)
		return _Bridge.with_json(method, leading, _Json.spelled(fields))
	var result: Variant = _Bridge.with_json(method, leading, setup)
	var error := _Bridge.verdict(result)
	if not error or not error.message.contains("seed"):
		return result
	# Godot's reader is lax and rounds numbers, so it comes only after the library's.
	var text: String = setup.get_string_from_utf8() if setup is PackedByteArray else str(setup)
	var parser := JSON.new()
	if parser.parse(text.trim_prefix(char(0xFEFF))) != OK or not parser.data is Dictionary:
		return result
	return _read(method, parser.data, leading) if parser.data.get("seed") == null else result


# Not from Godot's global generator, which a game may have seeded, and which players could predict.
static func _draw_seed() -> int:
	if ClassDB.class_exists(&"Crypto"):
		var crypto: Object = ClassDB.instantiate(&"Crypto")
		var bytes: PackedByteArray = crypto.call(&"generate_random_bytes", 8)
		return bytes.decode_s64(0)
	var generator := RandomNumberGenerator.new()
	return generator.randi() << 32 | generator.randi()
