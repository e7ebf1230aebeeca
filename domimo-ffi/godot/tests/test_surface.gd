extends "suite.gd"
# The public surface, against its listing in surface.txt.

const ADDON := "res://addons/domimo"

var _declaration := RegEx.create_from_string(
	r"^(?:@\S+ )*((?:static )?(?:extends|signal|const|var|func) (\w+).*)"
)


func test_the_surface_is_as_listed() -> void:
	var found := PackedStringArray()
	for file in DirAccess.get_files_at(ADDON):
		if file.get_extension() == "gd":
			found.append_array(_declarations(FileAccess.get_file_as_string(ADDON.path_join(file))))
	var listed := FileAccess.get_file_as_string("res://surface.txt").split("\n", false)
	for line in listed:
		that(line.begins_with("#") or found.has(line), "removed or changed: " + line)
	for line in found:
		if OS.has_environment("UPDATE_SURFACE") and not listed.has(line):
			var listing := FileAccess.open(_listing_path(), FileAccess.READ_WRITE)
			listing.seek_end()
			listing.store_line(line)
		else:
			that(listed.has(line), "UPDATE_SURFACE=1 to have pinned, for good: " + line)


func _listing_path() -> String:
	return OS.get_environment("DOMIMO_REPOSITORY").path_join("domimo-ffi/godot/tests/surface.txt")


# From the source, since Godot's reflection does not name inner classes.
func _declarations(source: String) -> PackedStringArray:
	var found := PackedStringArray()
	var outer := source.get_slice("\n", 0).trim_prefix("class_name ")
	var owner := outer
	var enum_name := ""
	for line in source.replace("(\n\t", "(").replace("\n)", ")").split("\n"):
		line = line.trim_prefix("" if owner == outer else "\t").get_slice("#", 0)
		line = line.strip_edges(false).trim_suffix(":")
		var declared := _declaration.search(line)
		if line.begins_with("class "):
			owner = "%s.%s" % [outer, line.get_slice(" ", 1)]
		elif line.begins_with("enum ") or line == "}":
			enum_name = "" if line == "}" else line.get_slice(" ", 1)
		elif enum_name and line:
			found.append("%s: enum %s.%s" % [owner, enum_name, line.strip_edges().trim_suffix(",")])
		elif declared and _is_public(owner, declared.get_string(2)):
			found.append("%s: %s" % [owner, declared.get_string(1)])
	return found


# Only setups and commands are made with new(). The library makes the rest.
func _is_public(owner: String, name: String) -> bool:
	if name == "_init":
		return owner == "DomimoSetup" or owner.begins_with("DomimoCommand.")
	return not name.begins_with("_")
