class_name Composer
extends PanelContainer
## The person's hand, and the move being made: a card, a cell and a word.

## The move being made has changed.
signal changed

var card: DomimoCard
var cell: DomimoView.Cell
var hand := GridContainer.new()
var word := LineEdit.new()
var feedback: Label

var _session: Session
var _prompt: Label
var _lay: Button
var _hint: Button
var _pass: Button
var _hints_given := 0


func _init(session: Session) -> void:
	_session = session
	custom_minimum_size.y = 156
	var row := Look.add(self, HBoxContainer.new())
	row.add_theme_constant_override("separation", 26)
	Look.add(row, hand).size_flags_vertical = SIZE_SHRINK_CENTER
	hand.columns = 4
	hand.add_theme_constant_override("h_separation", 14)
	hand.add_theme_constant_override("v_separation", 12)
	var column: VBoxContainer = Look.add(row, VBoxContainer.new(), true)
	column.alignment = BoxContainer.ALIGNMENT_CENTER
	column.add_theme_constant_override("separation", 8)
	_prompt = Look.paragraph(column, 2)
	var entry := Look.add(column, HBoxContainer.new())
	Look.add(entry, word, true)
	word.placeholder_text = tr("Your word")
	word.keep_editing_on_text_submit = true
	word.text_changed.connect(changed.emit.unbind(1))
	word.text_submitted.connect(_submit.unbind(1))
	_lay = Look.button(entry, "Lay the card", _submit, true)
	_hint = Look.button(entry, "Hint", _give_hint)
	_pass = Look.button(entry, "Pass", session.send.bind(DomimoCommand.PassTurn.new()))
	feedback = Look.paragraph(column, 1, 15)


## Drops what the new view no longer allows, and keeps the rest.
func follow(view: DomimoView) -> void:
	_hints_given = 0
	var held := view.hand.filter(
		func(other: DomimoCard) -> bool: return card and other.id == card.id
	)
	card = held[0] if held else null
	cell = cell_at(Vector2i(cell.x, cell.y)) if cell else null
	if not card:
		word.text = ""
	while hand.get_child_count() < view.hand.size():
		var tile := Tile.new("", "", Look.SEATS[_session.me])
		tile.custom_minimum_size = Vector2(132, 104 if view.rules.hand_size <= hand.columns else 60)
		tile.pressed.connect(_pick_card.bind(hand.get_child_count()))
		hand.add_child(tile)


func cell_at(at: Vector2i) -> DomimoView.Cell:
	for open in _session.view.cells:
		if Vector2i(open.x, open.y) == at:
			return open
	return null


func pick_cell(at: Vector2i) -> void:
	cell = null if cell == cell_at(at) else cell_at(at)
	_picked()


func redraw() -> void:
	var view := _session.view
	for tile: Tile in hand.get_children():
		tile.visible = tile.get_index() < view.hand.size()
		if tile.visible:
			tile.text = view.hand[tile.get_index()].text
			tile.glow = Look.GOLD if view.hand[tile.get_index()] == card else Color.TRANSPARENT
			tile.queue_redraw()
	var has_cards := not view.hand.is_empty()
	for part: Control in [hand, word.get_parent(), feedback]:
		part.visible = has_cards
	_prompt.horizontal_alignment = (
		HORIZONTAL_ALIGNMENT_LEFT if has_cards else HORIZONTAL_ALIGNMENT_CENTER
	)
	word.editable = card != null
	_hint.disabled = not _session.mine.to_place
	_pass.disabled = _session.mine.passed or not _session.may(DomimoCommand.PassTurn.new())
	_lay.disabled = not (card and cell and _session.may(_command()))
	_prompt.text = _ask()
	_judge()


func _ask() -> String:
	var view := _session.view
	if view.referee == _session.me and not view.rules.referee_plays:
		return tr(
			"You are the referee. Click any card to read its link, and challenge the bad ones."
		)
	if view.hand.is_empty():
		return tr("You have laid all of your cards.")
	if not card:
		if _session.mine.passed:
			return tr("You have passed. The round ends once everybody has.")
		var is_ready := _session.mine.to_place and _session.mine.ready_at < 0
		return tr("Your move: pick a card.") if is_ready else tr("You can prepare your next move.")
	if not cell:
		return tr("Pick a cell for “%s”.") % card.text
	return tr("Which word links %s?") % " + ".join(_linked_cards().map(str))


func _judge() -> void:
	if not card or not cell or word.text.strip_edges().is_empty():
		_say("", Look.MUTED)
		return
	var error := _session.view.check_word(card.id, cell.x, cell.y, word.text)
	if error:
		_say(_session.messages.error(error), Look.BAD)
		return
	var opinion := _session.links.weigh(word.text, _linked_cards())
	if opinion and opinion.verdict == DomimoLinks.Verdict.ACCEPT:
		_say(tr("A good link."), Look.LIGHT)
	elif opinion and opinion.verdict == DomimoLinks.Verdict.REJECT:
		_say(tr("Allowed, but the link with “%s” is weak.") % opinion.weakest, Look.GOLD)
	else:
		_say(tr("Allowed, but the bots may not understand it."), Look.GOLD)


func _say(text: String, color: Color) -> void:
	feedback.text = text
	feedback.add_theme_color_override("font_color", color)


func _linked_cards() -> Array:
	return [card] + cell.linked.map(_session.deck.card)


func _command() -> DomimoCommand:
	return DomimoCommand.PlaceCard.new(card.id, cell.x, cell.y, word.text, cell.linked)


func _pick_card(index: int) -> void:
	card = null if card == _session.view.hand[index] else _session.view.hand[index]
	_picked()


func _picked() -> void:
	changed.emit()
	if card:
		word.grab_focus()
		word.edit()
		word.caret_column = word.text.length()


func _submit() -> void:
	var error := _session.send(_command()) if card and cell else null
	if error:
		_say(_session.messages.error(error), Look.BAD)
	elif not card:
		cell = null
		changed.emit()


# Each press gives the next hint. With none to give, it offers a bluff.
func _give_hint() -> void:
	var view := _session.view
	var hints := _session.links.hints(view)
	if hints:
		var hint := hints[_hints_given % hints.size()]
		card = view.hand.filter(func(held: DomimoCard) -> bool: return held.id == hint.card.id)[0]
		cell = cell_at(Vector2i(hint.x, hint.y))
		word.text = hint.word
	else:
		card = view.hand[_hints_given % view.hand.size()]
		cell = cell if cell else view.cells[0]
		word.text = _session.links.best_word(view, card.id, cell.x, cell.y)
	_hints_given += 1
	_picked()
