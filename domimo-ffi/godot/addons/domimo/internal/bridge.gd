extends RefCounted
# Turns what DomimoNative returns into values and errors, and keeps each thread's last error.

const Json := preload("json.gd")

# By the letter of a native signature: what the argument should be, in English and in French.
const EXPECTED := {
	"n": ["a whole number from 0 to 2147483647", "un entier de 0 à 2147483647"],
	"i": ["a 32-bit whole number", "un entier sur 32 bits"],
	"p": ["a seat, Domimo.HOST or Domimo.SPECTATOR", "un siège, Domimo.HOST ou Domimo.SPECTATOR"],
	"s": ["a String or a PackedByteArray", "une String ou un PackedByteArray"],
	"S": ["Strings or DomimoCards", "des String ou des DomimoCard"],
	"N": ["a DomimoLinks.Strength in each row", "une DomimoLinks.Strength par ligne"],
	"A": ["a DomimoBot for each seat", "un DomimoBot par place"],
	"T": ["an array of DomimoLinks", "un tableau de DomimoLinks"],
	"B": ["a DomimoBot", "un DomimoBot"],
	"D": ["a DomimoDeck", "un DomimoDeck"],
	"G": ["a DomimoGame", "un DomimoGame"],
	"L": ["a DomimoLinks", "un DomimoLinks"],
	"R": ["a DomimoDeckReport", "un DomimoDeckReport"],
	"V": ["a DomimoView", "une DomimoView"],
}

# JSON by thread, rather than objects, so that nothing outlives the scripts at exit.
static var _last_errors := {}
static var _lock := Mutex.new()


static func last_error() -> DomimoError:
	_lock.lock()
	var json: String = _last_errors.get(OS.get_thread_caller_id(), "")
	_lock.unlock()
	return DomimoError.new(json) if json else null


# Whether a native call failed. Either way, it settles the thread's last error.
static func failed(result: Variant) -> bool:
	var json := _describe(result) if result is Dictionary else ""
	_lock.lock()
	if json:
		_last_errors[OS.get_thread_caller_id()] = json
	else:
		_last_errors.erase(OS.get_thread_caller_id())
	_lock.unlock()
	return not json.is_empty()


static func verdict(result: Variant) -> DomimoError:
	return last_error() if failed(result) else null


static func value(result: Variant, fallback: Variant) -> Variant:
	return fallback if failed(result) else result


# What `make` builds from a native call's result, or null if the call failed.
static func object(result: Variant, make: Callable) -> Variant:
	return null if failed(result) else make.call(result)


# Calls a native method whose last argument is a record: JSON as text or bytes, or anything that
# can be written as JSON.
static func with_json(method: StringName, leading: Array, record: Variant) -> Variant:
	var json: Variant = to_json(record)
	return json if json is Dictionary else call_native(method, leading + [json])


# The same, for a record whose unknown fields the library passes on without decoding them.
static func read_open_record(method: StringName, record: Variant) -> Variant:
	var json: Variant = with_json(method, [], record)
	if json is String and Json.read(json).is_empty():
		return expected("", "valid Unicode text", "du texte Unicode valide")
	return json


static func call_native(method: StringName, arguments: Array) -> Variant:
	return ClassDB.callv(&"class_call_static", [&"DomimoNative", method] + arguments)


# A record's JSON, or a failure.
static func to_json(record: Variant) -> Variant:
	if record is String or record is PackedByteArray:
		return record
	var writer := Json.new()
	var json := writer.write(record)
	if not writer.faulty_type:
		return json
	var english := "this %s cannot be written as JSON" % writer.faulty_type
	var french := "impossible d'écrire en JSON cette valeur (%s)" % writer.faulty_type
	return invalid_input(writer.faulty_field, english, french)


static func handle_of(owner: Object) -> Variant:
	return owner.get(&"_handle") if owner else null


# For an item of an untyped array, which may be anything.
static func handle_if(item: Variant, type: GDScript) -> Variant:
	return handle_of(item) if is_instance_valid(item) and is_instance_of(item, type) else null


static func invalid_input(field: String, english: String, french: String) -> Dictionary:
	var error := {"code": "invalid_input"}
	if field:
		error.field = field
		english = "%s: %s" % [field, english]
		french = "%s : %s" % [field, french]
	error.message = english + "."
	error.message_fr = french + "."
	return {"error": Json.new().write(error)}


static func expected(field: String, english: String, french: String) -> Dictionary:
	return invalid_input(field, "expected " + english, "il faut " + french)


static func _describe(failure: Dictionary) -> String:
	if failure.has("argument"):
		var argument: String = failure.argument
		var letter := argument[0] if EXPECTED.has(argument[0]) else argument[0].to_upper()
		var wanted: Array = EXPECTED.get(letter, ["a whole number", "un entier"])
		failure = expected(argument.substr(2), wanted[0], wanted[1])
		# A null would otherwise pass for a bot with nothing to say, or a view with no hint.
		if "BDGLRV".contains(letter):
			push_error("Domimo: ", Json.read(failure.error).message)
	elif failure.get("status") == "invalid_utf8":
		failure = expected("", "UTF-8 text", "du texte en UTF-8")
	elif failure.has("status"):
		var english := "The library could not answer (%s)." % failure.status
		var french := "La bibliothèque n'a pas pu répondre (%s)." % failure.status
		return Json.new().write({"code": failure.status, "message": english, "message_fr": french})
	return failure.error
