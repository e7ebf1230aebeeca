extends "suite.gd"
# A person at the demo: it acts only through mouse and key events.

var tree := Engine.get_main_loop() as SceneTree
var main: Control
var table: Table:
	get:
		return main.get_child(-1) as Table
var menu: Menu:
	get:
		return main.get_child(-1) as Menu
var view: DomimoView:
	get:
		return table.session.view


func open(deal_seed: int, choices: Array[String]) -> void:
	# Software rendering is slow, so only screenshots are drawn.
	RenderingServer.render_loop_enabled = false
	if tree.current_scene:
		tree.current_scene.free()
	main = (load("res://main.tscn") as PackedScene).instantiate()
	main.set(&"fixed_seed", deal_seed)
	tree.root.add_child(main)
	tree.current_scene = main
	await frames(2)
	for choice in choices:
		await press(choice)


func frames(count: int) -> void:
	for frame in count:
		await tree.process_frame


# A button by its English text, which may follow its row's title and a slash.
func find(button: String) -> Control:
	var found := main.get_child(-1)
	for part in button.split("/"):
		found = found.find_child(part, true, false) if found else null
	return found


func offers(button: String) -> bool:
	var found: BaseButton = find(button)
	return found and found.is_visible_in_tree() and not found.disabled


func press(button: String) -> void:
	that(offers(button), "no button " + button)
	await click(find(button))


func point_at(control: Control) -> Vector2:
	var motion := InputEventMouseMotion.new()
	motion.position = tree.root.get_final_transform() * control.get_global_rect().get_center()
	_send(motion)
	return motion.position


func click(control: Control) -> void:
	var where := point_at(control)
	for is_down: bool in [true, false]:
		var event := InputEventMouseButton.new()
		event.button_index = MOUSE_BUTTON_LEFT
		event.position = where
		event.pressed = is_down
		_send(event)
	await frames(3)


# Replaces the text of the focused field.
func type(text: String) -> void:
	await hit(KEY_A, 0, true)
	for letter in text:
		await hit(KEY_NONE, letter.unicode_at(0))


func hit(key: Key, unicode := 0, with_control := false) -> void:
	for is_down: bool in [true, false]:
		var event := InputEventKey.new()
		event.keycode = key
		event.unicode = unicode
		event.ctrl_pressed = with_control
		event.pressed = is_down
		_send(event)
	await frames(1)


# Waits for the room to change, and returns the seconds of game time that it took.
func wait() -> float:
	var revision := table.session.room.revision
	var seconds := 0.0
	while table.session.room.revision == revision and seconds < 60.0:
		await frames(1)
		seconds += main.get_process_delta_time()
	that(table.session.room.revision != revision, "nobody moved")
	await frames(2)
	return seconds


# Also checks that the screen fits its window. The room's time stands still meanwhile.
func screenshot(name: String) -> void:
	var screen := main.get_child(-1)
	screen.set_process(false)
	await frames(4)
	screen.set_process(true)
	that(main.get_viewport_rect().encloses(main.get_rect()), name + " overflows")
	RenderingServer.force_draw()
	if OS.has_environment("SCREENSHOTS"):
		var path := OS.get_environment("SCREENSHOTS").path_join(name + ".png")
		same(tree.root.get_texture().get_image().save_png(path), OK)


func _send(event: InputEvent) -> void:
	Input.parse_input_event(event)
	Input.flush_buffered_events()
