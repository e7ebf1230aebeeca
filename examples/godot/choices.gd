class_name Choices
extends PanelContainer
## A panel of the menu: rows of buttons, each of which sets one property.

signal chosen

var _rows: Control


func _init() -> void:
	_rows = Look.add(self, VBoxContainer.new())
	_rows.add_theme_constant_override("separation", 8)


## The row is named after its English title.
func add_row(title: String) -> Control:
	var row := Look.add(_rows, HBoxContainer.new())
	row.name = title
	Look.label(row, tr(title), 17, Look.MUTED).custom_minimum_size.x = 170
	return row


## `values` has the value for each button's English text.
func add(title: String, target: Object, property: StringName, values: Dictionary) -> Control:
	var row := add_row(title)
	for text: String in values:
		var action := _choose.bind(target, property, values[text])
		add_button(row, text, target.get(property) == values[text], action)
	return row


func add_button(row: Control, text: String, is_on: bool, action: Callable) -> void:
	var button := Look.button(row, text, action)
	button.toggle_mode = true
	button.button_pressed = is_on
	button.size_flags_horizontal = SIZE_EXPAND_FILL


func _choose(target: Object, property: StringName, value: Variant) -> void:
	target.set(property, value)
	chosen.emit()
