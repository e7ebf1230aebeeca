class_name DomimoRecord
extends RefCounted
## Something that can be sent or stored as JSON.
##
## Each kind of record is read back by its [code]from_json[/code], from a [String] or UTF-8 bytes,
## and by its [code]from_dict[/code].

const _Bridge := preload("internal/bridge.gd")
const _Json := preload("internal/json.gd")

# A record has one of these: its JSON, or the fields to write it from.
var _json := ""
var _data := {}


## The record as JSON.
func to_json() -> String:
	return _json if _json else _Json.new().write(_data)


## The record as a new dictionary with the fields of its JSON. Integers stay integers.
func to_dict() -> Dictionary:
	return _Json.read(to_json())


func _to_string() -> String:
	return to_json()
