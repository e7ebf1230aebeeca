class_name Outcome
extends PanelContainer
## The result of a round, a game or a match.

signal continued

var _session: Session
var _headline: Label
var _points: Array[Label] = []
var _button: Button


func _init(session: Session) -> void:
	_session = session
	custom_minimum_size.y = 156
	var row: HBoxContainer = Look.add(self, HBoxContainer.new())
	row.add_theme_constant_override("separation", 24)
	_headline = Look.paragraph(row, 3, 28, Look.GOLD)
	_headline.horizontal_alignment = HORIZONTAL_ALIGNMENT_CENTER
	for seat in session.view.players:
		_points.append(Look.label(row, "", 20, Look.SEATS[seat]))
		_points[seat].horizontal_alignment = HORIZONTAL_ALIGNMENT_CENTER
	_button = Look.button(row, "Next round", continued.emit, true)
	_button.custom_minimum_size = Vector2(200, 54)


func redraw(ended: DomimoEvent.RoundEnded) -> void:
	var view := _session.view
	var is_final := _session.is_finished()
	var points := view.scores if is_final else ended.points
	for seat in view.players:
		_points[seat].text = "%s\n%d" % [_session.messages.player(seat), points[seat]]
		if is_final and _session.is_match:
			_points[seat].text += "\n" + tr("total %d") % _session.status.seats[seat].total
	if not is_final:
		_button.text = tr("Next round")
		_headline.text = tr("End of round %d") % (ended.round + 1)
	elif _session.has_next_game():
		_button.text = tr("Next game")
		_headline.text = _acclaim(view.winners)
	else:
		_button.text = tr("Play again")
		_headline.text = _acclaim(_session.status.leaders)
		if _session.is_match:
			_headline.text = tr("End of the match") + "\n" + _headline.text


func _acclaim(winners: Array[int]) -> String:
	var names := ", ".join(winners.map(_session.messages.player))
	if winners.size() > 1:
		return tr("A shared win: %s") % names
	return tr("You win!") if winners[0] == _session.me else tr("%s wins") % names
