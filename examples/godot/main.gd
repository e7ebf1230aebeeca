extends MarginContainer
## Goes between the menu and the table. The scene turns automatic translation off, or a player's
## word could be taken for one of the demo's own.

## Set it to get the same deal and bots each time.
@export var fixed_seed := 0

var _options := Options.new()
var _screen: Control


func _ready() -> void:
	theme = Look.make_theme()
	_show_menu()


func _show_menu() -> void:
	var menu := Menu.new(_options, fixed_seed if fixed_seed else randi())
	menu.started.connect(_show_table)
	menu.changed.connect(_show_menu)
	_show(menu)


func _show_table(session: Session) -> void:
	var table := Table.new(session)
	table.left.connect(_show_menu)
	table.moved_on.connect(_show_table)
	_show(table)


func _show(screen: Control) -> void:
	if _screen:
		_screen.queue_free()
	_screen = screen
	add_child(screen)
