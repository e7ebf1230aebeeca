class_name Sidebar
extends VBoxContainer
## The players with their scores, and a journal in the library's words.

var journal := RichTextLabel.new()

var _session: Session
var _rows: Array[Row] = []


func _init(session: Session) -> void:
	_session = session
	var seats := Look.add(Look.add(self, PanelContainer.new()), VBoxContainer.new())
	for seat in session.view.players:
		var line := Look.add(seats, HBoxContainer.new())
		var row := Row.new()
		var title := Look.label(line, session.messages.player(seat), 19, Look.SEATS[seat])
		title.custom_minimum_size.x = 96
		title.text_overrun_behavior = TextServer.OVERRUN_TRIM_ELLIPSIS
		row.status = Look.paragraph(line, 1, 14, Look.MUTED)
		row.score = Look.label(line, "", 24)
		_rows.append(row)
	journal.scroll_following = true
	Look.add(Look.add(self, PanelContainer.new(), true), journal)

	for event in session.room.game().events(session.me):
		_record(event)
	session.room.event_emitted.connect(_record)


func show_view(view: DomimoView, scores: Array[int]) -> void:
	for seat in view.players:
		var role := _role(view, seat)
		var cards := view.hand_sizes[seat]
		var held := tr_n("%d card", "%d cards", cards) % cards
		_rows[seat].status.text = role if role else held
		_rows[seat].status.add_theme_color_override("font_color", Look.GOLD if role else Look.MUTED)
		_rows[seat].score.text = str(scores[seat])


func _role(view: DomimoView, seat: int) -> String:
	if view.phase == Domimo.Phase.FINISHED:
		return tr("first place") if view.winners.has(seat) else ""
	if view.ballot and seat in view.ballot.accept + view.ballot.refuse:
		return tr("for") if view.ballot.accept.has(seat) else tr("against")
	if view.referee == seat:
		return tr("referee")
	if view.turn != seat or view.phase != Domimo.Phase.PLAYING:
		return ""
	return tr("your turn") if seat == _session.me else tr("to play")


func _record(event: DomimoEvent) -> void:
	match event.type:
		"cards_drawn", "turn_started":
			pass
		"card_placed", "card_forfeited":
			_write(_session.messages.event(event), Look.SEATS[event.player])
		"challenged", "vote_cast":
			_write(_session.messages.event(event), Look.PAPER)
			for doubt in _session.room.status().doubts:
				if doubt.seq == event.seq:
					_write(_session.messages.doubt(doubt), Look.MUTED)
		"round_ended" when _session.view.mode == Domimo.Mode.STRATEGY:
			pass
		_:
			_write(_session.messages.event(event), Look.GOLD)


# add_text never reads BBCode, so a word shows just as it was typed.
func _write(text: String, color: Color) -> void:
	journal.push_color(color)
	journal.add_text(text + "\n")
	journal.pop()


class Row:
	var status: Label
	var score: Label
