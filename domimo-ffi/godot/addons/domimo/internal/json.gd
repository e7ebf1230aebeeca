extends RefCounted
# JSON to and from the library. Godot's JSON class would turn integers into floats, leave control
# characters unescaped and write any object as a string.

const MAX_DEPTH := 64

# The path to the first value that write() could not write, and its type.
var faulty_field := ""
var faulty_type := ""


# `text` must come from the library. It is then strict JSON, which is a part of Godot's own syntax
# that can name no object, and whose integers that syntax keeps whole.
static func read(text: String) -> Dictionary:
	var data: Variant = str_to_var(text)
	return data if data is Dictionary else {}


# begin generated types
# The enum whose values a field takes, if any.
static func enum_of(field: String) -> Dictionary:
	match field:
		"majority":
			return DomimoRules.Majority
		"word_memory":
			return DomimoRules.WordMemory
		"family_scope":
			return DomimoRules.FamilyScope
		"referee_moves":
			return DomimoRules.Rotation
		"level":
			return DomimoBot.Level
		"countdown":
			return DomimoRoom.Countdown
		"verdict":
			return DomimoLinks.Verdict
		"mode":
			return Domimo.Mode
		"phase":
			return Domimo.Phase
		"strength":
			return DomimoLinks.Strength
	return {}


# The class of the record that a field holds.
static func _class_of(field: String) -> GDScript:
	match field:
		"pace":
			return DomimoRoom.Pace
		"status":
			return DomimoRoom.RoomStatus
		"ballot":
			return DomimoView.Ballot
	return DomimoCard
# end generated


# The fields of a setup or of its rules, with each enum's value by its name and the seed unsigned.
static func spelled(fields: Dictionary) -> Dictionary:
	var copy := {}
	for key: Variant in fields:
		var value: Variant = fields[key]
		if value is int and str(key) == "seed":
			value = String.num_uint64(value)
		elif value is int and enum_of(str(key)).find_key(value):
			value = str(enum_of(str(key)).find_key(value)).to_lower()
		copy[key] = value
	return copy


# Copies into `object` the fields of `data` that it declares, converted to their declared types.
static func fill(object: Object, data: Dictionary) -> void:
	for field: String in data:
		var value: Variant = data[field]
		if not field in object:
			continue
		var declared: Variant = object.get(field)
		if value == null:
			if declared is float:
				object.set(field, Domimo.NONE)
		elif declared is Array:
			var list: Array = declared
			var items: Array = value
			var script: GDScript = list.get_typed_script()
			list.assign(items.map(script.new) if script else items)
		elif value is Dictionary:
			object.set(field, _build(field, value))
		elif value is String and declared is int:
			object.set(field, enum_of(field)[str(value).to_upper()])
		else:
			object.set(field, value)


static func _build(field: String, data: Dictionary) -> Object:
	match field:
		"rules":
			var rules := DomimoRules.new()
			fill(rules, data)
			return rules
		"deck":
			return DomimoDeck.from_dict(data)
	return _class_of(field).new(data)


func write(value: Variant) -> String:
	var text := _write(value, "", 0)
	for code in range(1, 32):
		if text.contains(char(code)):
			text = text.replace(char(code), "\\u%04x" % code)
	return text


func _write(value: Variant, field: String, depth: int) -> String:
	var type := typeof(value)
	if type == TYPE_NIL or (type == TYPE_OBJECT and not is_instance_valid(value)):
		return "null"
	if type == TYPE_BOOL or type == TYPE_INT:
		return str(value)
	if type == TYPE_FLOAT and is_finite(value):
		return JSON.stringify(value, "", false, true)
	if type == TYPE_STRING or type == TYPE_STRING_NAME:
		return _quote(value)
	if depth > MAX_DEPTH or faulty_type:
		return _refuse(field, "Array" if type == TYPE_ARRAY else "Dictionary")
	if type == TYPE_DICTIONARY:
		return _write_object(value, field, depth)
	if type >= TYPE_ARRAY:
		var items := PackedStringArray()
		for item: Variant in value:
			items.append(_write(item, "%s[%d]" % [field, items.size()], depth + 1))
		return "[%s]" % ",".join(items)
	if value is DomimoRecord:
		return (value as DomimoRecord).to_json()
	if value is DomimoCard:
		return _write((value as DomimoCard)._draft(), field, depth)
	if value is DomimoRules:
		return _write((value as DomimoRules)._fields(), field, depth)
	return _refuse(field, str(value) if type == TYPE_FLOAT else type_string(type))


func _write_object(object: Dictionary, field: String, depth: int) -> String:
	var members := PackedStringArray()
	for key: Variant in object:
		var path := "%s.%s" % [field, key] if field else str(key)
		members.append("%s:%s" % [_quote(str(key)), _write(object[key], path, depth + 1)])
	return "{%s}" % ",".join(members)


func _quote(text: String) -> String:
	return '"%s"' % text.replace("\\", "\\\\").replace('"', '\\"')


func _refuse(field: String, type: String) -> String:
	if not faulty_type:
		faulty_field = field
		faulty_type = type
	return "null"
