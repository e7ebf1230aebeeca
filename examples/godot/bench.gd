class_name Bench
extends PanelContainer
## Where links are judged: objections, votes and the end of a round.

## The placement that is being looked at, or null.
var subject: DomimoView.Placement

var _session: Session
var _text: Label
# How the latest objection ended, until the next card is laid.
var _ruling := ""
var _clock := ProgressBar.new()
var _seconds: Label
var _buttons: Dictionary[String, Button] = {}


func _init(session: Session) -> void:
	_session = session
	add_theme_stylebox_override("panel", Look.box(Look.PANEL, 14, Vector2(18, 4)))
	var column := Look.add(self, VBoxContainer.new())
	column.add_theme_constant_override("separation", 0)
	var row := Look.add(column, HBoxContainer.new())
	row.custom_minimum_size.y = 56
	_text = Look.paragraph(row, 2)
	_seconds = Look.label(row, "", 15, Look.MUTED)
	var actions: Dictionary[String, Callable] = {
		"Challenge": _challenge,
		"Fine by me": _waive,
		"Refuse": _vote.bind(false),
		"Accept": _vote.bind(true),
		"End the round": session.send.bind(DomimoCommand.EndRound.new()),
	}
	for action in actions:
		_buttons[action] = Look.button(row, action, actions[action], action.ends_with("round"))
	_clock.show_percentage = false
	_clock.step = 0.0
	Look.add(column, _clock).custom_minimum_size.y = 4
	session.room.event_emitted.connect(_note_ruling)


func _process(_delta: float) -> void:
	var status := _session.status
	if not status.countdown:
		_clock.value = 0
		_seconds.text = ""
		return
	var left := status.deadline - _session.room.now
	_clock.max_value = status.pace.get(DomimoRoom.Countdown.find_key(status.countdown).to_lower())
	_clock.value = left
	_seconds.text = "%d s" % ceili(left)


## Turns to the latest placement.
func follow(view: DomimoView) -> void:
	subject = null
	if (
		not (_ruling and view.mode == Domimo.Mode.SPEED)
		and view.board
		and view.board[-1].placement == view.next_placement - 1
	):
		subject = view.board[-1]


## Turns to the card on a cell, unless a vote is under way.
func look_at_cell(at: Vector2i) -> void:
	for laid in _session.view.board:
		if Vector2i(laid.x, laid.y) == at and not _session.view.ballot:
			subject = laid
			_ruling = ""


func redraw() -> void:
	var view := _session.view
	var actions: Array[String] = []
	if _session.mine.to_vote != Domimo.NONE:
		actions.append_array(["Refuse", "Accept"])
	elif subject and _session.may(DomimoCommand.Challenge.new(subject.placement)):
		actions.append("Challenge")
	if _session.may(DomimoCommand.EndRound.new()):
		actions.append("End the round")
	elif _session.mine.to_judge != Domimo.NONE:
		actions.append("Fine by me")
	_text.text = _describe()
	_text.add_theme_color_override(
		"font_color", Look.GOLD if _ruling or view.ballot else Look.PAPER
	)
	for action in _buttons:
		_buttons[action].visible = actions.has(action)


func _note_ruling(event: DomimoEvent) -> void:
	match event.type:
		"card_returned", "theme_replaced":
			_ruling = _session.messages.event(event) + _doubt_on(event.placement)
		"link_upheld", "card_forfeited":
			_ruling = _session.messages.event(event)
		"card_placed", "round_started":
			_ruling = ""


# A second line with a bot's reason to object, if any has.
func _doubt_on(placement: int) -> String:
	for doubt in _session.room.status().doubts:
		if doubt.placement == placement:
			return "\n" + _session.messages.doubt(doubt)
	return ""


func _describe() -> String:
	var view := _session.view
	if _ruling:
		return _ruling
	if not subject:
		if view.turn not in [_session.me, Domimo.NONE]:
			return tr("%s is thinking…") % _session.messages.player(view.turn)
		return tr("Your turn.") if view.turn == _session.me else tr("Everyone plays at once.")
	var cards := " + ".join(([subject.card] + subject.linked).map(str))
	if view.ballot:
		return tr("Vote: does “%s” link %s?") % [subject.word, cards] + _doubt_on(subject.placement)
	return tr("%s: “%s” links %s.") % [_session.messages.player(subject.player), subject.word, cards]


func _challenge() -> void:
	_session.send(DomimoCommand.Challenge.new(subject.placement))


func _waive() -> void:
	_session.send(DomimoCommand.Waive.new(_session.mine.to_judge))


func _vote(accept: bool) -> void:
	_session.send(DomimoCommand.Vote.new(_session.mine.to_vote, accept))
