class_name Menu
extends CenterContainer
## Chooses a game, or resumes the saved one.

signal started(session: Session)
## An option has changed, and the menu needs drawing again.
signal changed

const ABOUT := {
	Domimo.Mode.STRATEGY:
	(
		"Take turns along four arms. The further out, the more a card scores, but its word "
		+ "must link the whole arm. The table votes on doubtful words."
	),
	Domimo.Mode.SPEED:
	(
		"Everyone plays at once, and a referee sends bad links back. Be the first out of "
		+ "cards: each one left in your hand costs a point."
	),
}
const NO_YES := {"No": false, "Yes": true}

var file_dialog := FileDialog.new()
var about: Label

var _options: Options
var _deal_seed: int


func _init(options: Options, deal_seed: int) -> void:
	_options = options
	_deal_seed = deal_seed
	TranslationServer.set_locale(options.language)
	var column := Look.add(self, VBoxContainer.new())
	column.custom_minimum_size.x = 1200
	column.add_theme_constant_override("separation", 16)
	var heading := Look.add(column, HBoxContainer.new())
	var titles := Look.add(heading, VBoxContainer.new(), true)
	titles.add_theme_constant_override("separation", 0)
	Look.label(titles, "Domimo", 64, Look.GOLD)
	Look.label(titles, tr("Lay a card, and name the word that links it."), 19, Look.MUTED)
	_add_example(heading)

	var panels := Look.add(column, HBoxContainer.new())
	for fill: Callable in [_offer_table, _offer_rules]:
		var choices: Choices = Look.add(panels, Choices.new(), true)
		choices.chosen.connect(changed.emit)
		fill.call(choices)
	about = Look.paragraph(column, 3, 16, Look.MUTED)
	about.custom_minimum_size.y = 76
	about.text = tr(ABOUT[options.mode])
	if options.cards == Options.Cards.FILE:
		_describe_deck()

	var actions := Look.add(column, HBoxContainer.new())
	var resume := Look.button(actions, "Resume", _resume)
	resume.visible = FileAccess.file_exists(Session.SAVE)
	for action: Button in [resume, Look.button(actions, "New game", _start, true)]:
		action.size_flags_horizontal = SIZE_EXPAND_FILL
		action.custom_minimum_size.y = 54
		action.add_theme_font_size_override("font_size", 21)

	file_dialog.file_mode = FileDialog.FILE_MODE_OPEN_FILE
	file_dialog.access = FileDialog.ACCESS_FILESYSTEM
	file_dialog.use_native_dialog = true
	file_dialog.title = tr("Open a deck")
	file_dialog.file_selected.connect(_read_deck)
	file_dialog.canceled.connect(changed.emit)
	add_child(file_dialog)


func _add_example(heading: Control) -> void:
	var row: HBoxContainer = Look.add(heading, HBoxContainer.new())
	row.size_flags_vertical = SIZE_SHRINK_CENTER
	for tile: Tile in [
		Tile.new(tr("human body"), tr("theme")), Tile.new(tr("perfume"), tr("nose"), Look.SEATS[0])
	]:
		tile.custom_minimum_size = Vector2(152, 92)
		tile.mouse_filter = MOUSE_FILTER_IGNORE
		tile.focus_mode = FOCUS_NONE
		row.add_child(tile)


func _offer_table(choices: Choices) -> void:
	choices.add("Language", _options, &"language", {"English": "en", "Français": "fr"})
	var field: LineEdit = Look.add(choices.add_row("Your name"), LineEdit.new(), true)
	field.max_length = 12
	field.text = _options.own_name
	field.placeholder_text = DomimoMessages.create(_options.language).player(_options.seat)
	field.text_changed.connect(func(text: String) -> void: _options.own_name = text)
	choices.add("Mode", _options, &"mode", _by_name(Domimo.Mode))
	choices.add("Players", _options, &"players", _by_number(range(2, Look.SEATS.size() + 1)))
	choices.add("Your seat", _options, &"seat", _by_number(range(_options.players), 1))
	var levels := _by_name(DomimoBot.Level)
	levels.erase("Random")
	choices.add("Bots", _options, &"level", levels)
	choices.add("Pace", _options, &"tempo", _by_name(Options.Tempo))
	choices.add("Length", _options, &"is_match", {"One game": false, "Match": true})


func _offer_rules(choices: Choices) -> void:
	var decks := {"Standard": Options.Cards.STANDARD, "Large": Options.Cards.LARGE}
	var row := choices.add("Deck", _options, &"cards", decks)
	var uses_file := _options.cards == Options.Cards.FILE
	choices.add_button(row, "File…", uses_file, file_dialog.popup_centered_ratio)
	var rules := _options.rules
	choices.add("Cards in hand", rules, &"hand_size", _by_number([2, 3, 4, 5, 6, 8]))
	if _options.mode == Domimo.Mode.STRATEGY:
		var counts := {"One hand": Domimo.NONE}.merged(_by_number([8, 12]))
		choices.add("Cards to play", rules, &"cards_per_player", counts)
		choices.add("Covered cards", rules, &"covered_cards_score", {"Lost": false, "Score": true})
		choices.add("Majority of", rules, &"majority", _by_name(DomimoRules.Majority))
	else:
		var counts := {"All": Domimo.NONE}.merged(_by_number([1, 2, 3]))
		choices.add("Rounds", rules, &"rounds", counts)
		choices.add("Referee plays", rules, &"referee_plays", NO_YES)
		choices.add("Referee moves", rules, &"referee_moves", _by_name(DomimoRules.Rotation))
		choices.add("A word, once per", rules, &"word_memory", _by_name(DomimoRules.WordMemory))
	choices.add("Check words", rules, &"check_words", NO_YES)
	var scopes := DomimoRules.FamilyScope
	var families := {"Linked cards": scopes.LINKED, "Whole table": scopes.TABLE}
	choices.add("Families to avoid", rules, &"family_scope", families)


func _by_name(values: Dictionary) -> Dictionary:
	var named := {}
	for key: String in values:
		named[key.capitalize()] = values[key]
	return named


func _by_number(values: Array, shown_from := 0) -> Dictionary:
	var named := {}
	for value: int in values:
		named[str(value + shown_from)] = value
	return named


func _read_deck(path: String) -> void:
	var file := FileAccess.open(path, FileAccess.READ)
	if not file:
		_complain(tr("“%s” could not be read.") % path.get_file())
		return
	_options.deck_file = file.get_buffer(file.get_length())
	_options.cards = Options.Cards.FILE
	changed.emit()


func _describe_deck() -> void:
	var deck := _options.deck()
	if not deck:
		_explain(Domimo.last_error())
		return
	var links := DomimoLinks.builtin(deck.language)
	var count := deck.cards.size() + deck.themes.size()
	var known := count - links.missing(deck).size() if links else 0
	about.text += "\n" + tr("Your deck: the bots know %d of its %d cards and themes.") % [known, count]


func _start() -> void:
	var game := _options.deal(_deal_seed)
	var room := _options.open_room(game) if game else null
	if room:
		started.emit(Session.new(room, _options.is_match))
	else:
		_explain(Domimo.last_error())


func _resume() -> void:
	var session := Session.resume()
	if session:
		started.emit(session)
	else:
		_complain(tr("The saved game is damaged, and cannot be resumed."))


func _explain(error: DomimoError) -> void:
	_complain(DomimoMessages.create(_options.language).error(error))


func _complain(text: String) -> void:
	about.text = text
	about.add_theme_color_override("font_color", Look.BAD)
