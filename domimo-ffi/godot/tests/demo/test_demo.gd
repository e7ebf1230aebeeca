extends "player.gd"
# Bots may improve, so nothing here depends on which move one picks.

const RIGHT := Vector2i(1, 0)
const LANGUAGES := [&"English", &"Français"]

var _done := {}


func test_making_a_move() -> void:
	await open(7, ["Français"])
	await screenshot("menu")
	await press("New game")
	that(not offers("Lay the card") and not table.board.tiles[RIGHT].is_open)
	await click(table.composer.hand.get_child(1))
	var card := view.hand[1]
	for cell in view.cells:
		that(table.board.tiles[Vector2i(cell.x, cell.y)].is_open)
	point_at(table.board.tiles[RIGHT])
	await frames(2)
	same(table.board.tiles[Vector2i.ZERO].glow, Look.LIGHT)
	await click(table.board.tiles[RIGHT])
	await type(card.text)
	that(table.composer.feedback.text.contains("famille") and not offers("Lay the card"))
	await screenshot("feedback")
	await hit(KEY_ENTER)
	same(view.step, 0)
	await type("[b]zé%s")
	await hit(KEY_ENTER)
	same([view.board[0].card.id, view.board[0].x, view.board[0].word], [card.id, 1, "[b]zé%s"])
	that(_journal().contains("[b]zé%s"))
	# Quick bots may open and close a ballot between two frames.
	while table.session.status.doubts.is_empty() and not failures:
		await wait()
	that(_journal().contains("Joueur 1 pose"))
	same(_journal().count("[b]zé%s"), 1 + table.session.status.doubts.size())
	await screenshot("doubt")


func test_the_pause_for_objections() -> void:
	await open(7, ["English", "Players/3", "Your seat/3", "New game"])
	while not offers("Fine by me") and not failures:
		await wait()
	that(offers("Challenge"))
	await screenshot("objection")
	var start := table.session.room.now
	while view.step == 1 and not failures:
		await wait()
	that(view.next_placement == 1 or table.session.room.now - start > 4, "no pause")

	await open(7, ["English", "Players/3", "Your seat/3", "New game"])
	while not offers("Fine by me") and not failures:
		await wait()
	await press("Fine by me")
	that(table.session.mine.to_judge != 0, "still awaited")


func test_bots_keep_thinking_while_the_person_moves() -> void:
	await open(7, ["English", "Speed", "Cards in hand/8", "New game"])
	await screenshot("large_hand")
	while view.round == 0 and view.hand.size() > 1 and not failures:
		await press("Hint")
		await press("Lay the card")
		var start := table.session.room.now
		while table.session.room.now < start + 4.5 and not table.session.paused:
			await frames(1)
	that(view.board.any(func(laid: DomimoView.Placement) -> bool: return laid.player != 0))


func test_a_match_with_a_name_a_seat_and_house_rules() -> void:
	await open(7, ["English", "Players/6", "Your seat/6", "Players/2", "Match", "Brisk"])
	await click(find("Your name").get_child(1))
	await type("[b]Zoé")
	for choice: String in ["Cards in hand/2", "Score", "Whole table", "New game"]:
		await press(choice)
	same([view.viewer, view.rules.hand_size, view.rules.covered_cards_score], [1, 2, true])
	await _play_out("match_1")
	that(_journal().contains("[b]Zoé lays"))
	var first := view.scores[1]
	await press("Save and leave")
	await press("Resume")
	await press("Next round")
	same([view.turn, view.step], [1, 0])
	await _play_out("match_2")
	same(table.session.mine.total, first + view.scores[1])
	await press("Next round")
	that(offers("New game"))


func test_the_large_decks_and_the_best_bots() -> void:
	var best: String = DomimoBot.Level.keys().back()
	for language: Array in [["English", "en"], ["Français", "fr"]]:
		await open(7, [language[0], "Large", best.capitalize(), "New game"])
		same([table.session.deck.cards.size(), view.language], [400, language[1]])
		same(table.session.status.seats[1].level, DomimoBot.Level[best])


func test_a_deck_file() -> void:
	await open(7, ["Français"])
	await _choose_file("user://nothing.csv")
	that(menu.about.text.contains("nothing.csv"))
	FileAccess.open("user://empty.txt", FileAccess.WRITE).close()
	await _choose_file("user://empty.txt")
	await press("New game")
	that(menu != null and menu.about.get_theme_color("font_color") == Look.BAD)
	await _choose_file(repository.path_join("examples/decks/bord-de-mer.csv"))
	that(menu.about.text.contains("les robots connaissent"))
	await press("Players/6")
	await press("New game")
	that(menu.about.text.contains("24"), menu.about.text)
	await screenshot("too_few_cards")
	await press("Players/3")
	await press("New game")
	var file := FileAccess.get_file_as_string(repository.path_join("examples/decks/bord-de-mer.csv"))
	that(view.hand.all(func(card: DomimoCard) -> bool: return file.contains(card.text)))


func test_the_first_release_s_save() -> void:
	var game := small_game()
	game.apply(0, place(0, 1, 0, "nez"))
	var saved := JSON.stringify({"game": game.save(), "level": "HARD", "slowness": 1.0})
	FileAccess.open(Session.SAVE, FileAccess.WRITE).store_string(saved)
	await open(7, ["Resume"])
	same([view.board[0].word, table.session.status.seats[1].level], ["nez", DomimoBot.Level.HARD])


func test_save_and_resume() -> void:
	await open(7, ["English", "Hard", "New game", "Hint", "Lay the card"])
	# No bot may move while the two views are compared.
	Engine.time_scale = 0.0
	var saved := view
	await press("Save and leave")
	await open(8, ["Resume"])
	Engine.time_scale = 1.0
	that(view.equals(saved))
	that(_journal().contains(saved.board[0].word))
	await wait()
	await press("Save and leave")
	FileAccess.open(Session.SAVE, FileAccess.WRITE).store_string('{"room": "{"}')
	await press("Resume")
	same(table, null)


func test_whole_strategy_games() -> void:
	var wanted := ["Challenge", "Fine by me", "Accept", "Refuse"]
	for deal_seed in range(1, 12):
		if not _done.has_all(wanted):
			await open(deal_seed, ["English", "Players/5", "Easy", "Brisk", "New game"])
			await _play_out("strategy")
			await press("Next round")
			that(offers("New game"))
	that(_done.has_all(wanted), "only %s" % [_done.keys()])


func test_a_whole_speed_game() -> void:
	await open(3, ["Français", "Speed", "Players/3", "Hard", "Brisk", "New game"])
	await _play_out("speed")
	that(_done.has_all(["Hint", "Challenge", "Next round"]), "only %s" % [_done.keys()])


func test_every_text_is_translated() -> void:
	var french: Translation = load("res://fr.po")
	var pattern := RegEx.create_from_string(r'\btr\("([^"]+)"\)')
	for file in DirAccess.get_files_at("res://"):
		if file.get_extension() == "gd":
			for found in pattern.search_all(FileAccess.get_file_as_string("res://" + file)):
				that(french.get_message(found.get_string(1)) != &"", found.get_string(1))
	for mode: String in ["Speed", "Strategy"]:
		await open(1, ["Français", mode])
		await screenshot("menu_" + mode)
		for button in menu.find_children("*", "Button", true, false):
			var is_word: bool = not (button.text.is_valid_int() or button.name in LANGUAGES)
			if is_word and not menu.file_dialog.is_ancestor_of(button):
				that(french.get_message(button.name) != &"", button.name)


func _play_out(name: String) -> void:
	var challenges := 0
	while view.phase != Domimo.Phase.FINISHED and not failures:
		if offers("Next round"):
			await screenshot(name + "_round")
			await _do("Next round")
		elif offers("Accept"):
			await screenshot(name + "_vote")
			await _do("Refuse" if _done.has("Accept") else "Accept")
		elif offers("Challenge") and challenges < 1:
			challenges += 1
			await screenshot(name + "_challenge")
			await _do("Challenge")
		elif offers("Hint") and offers("Pass") and view.step < 40 * (view.round + 1):
			await _do("Hint")
			await screenshot("%s_move_%d" % [name, view.hand.size()])
			if offers("Lay the card"):
				await _do("Lay the card")
			await frames(8)
		elif offers("Fine by me"):
			await _do("Fine by me")
		elif offers("Pass"):
			await _do("Pass")
		elif offers("End the round"):
			await _do("End the round")
		else:
			await wait()
	await screenshot(name + "_end")


func _journal() -> String:
	return table.sidebar.journal.get_parsed_text()


func _choose_file(path: String) -> void:
	await press("File…")
	that(menu.file_dialog.visible)
	await screenshot("file")
	menu.file_dialog.hide()
	menu.file_dialog.file_selected.emit(path)
	await frames(2)


func _do(button: String) -> void:
	_done[button] = true
	await press(button)
