class_name Table
extends VBoxContainer
## The screen where a game is played.

signal left
## The match goes on to its next game.
signal moved_on(next: Session)

var session: Session
var board := Board.new()
var bench: Bench
var composer: Composer
var sidebar: Sidebar
var outcome: Outcome

var _title: Label
# The view on show. Between two rounds, it stays on the one that has ended.
var _shown: DomimoView
var _result: DomimoEvent.RoundEnded


func _init(p_session: Session) -> void:
	session = p_session
	bench = Bench.new(session)
	composer = Composer.new(session)
	sidebar = Sidebar.new(session)
	outcome = Outcome.new(session)
	var top := Look.add(self, HBoxContainer.new(), true)
	var middle := Look.add(top, VBoxContainer.new(), true)
	var heading := Look.add(middle, HBoxContainer.new())
	Look.label(heading, " Domimo ", 26, Look.GOLD)
	_title = Look.paragraph(heading, 1, 17, Look.MUTED)
	Look.button(heading, "Save and leave", _leave)
	Look.add(middle, board, true)
	Look.add(middle, bench)
	Look.add(top, sidebar).custom_minimum_size.x = 290
	Look.add(self, composer)
	Look.add(self, outcome)

	session.changed.connect(_follow)
	session.room.round_ended.connect(_hold)
	outcome.continued.connect(_go_on)
	composer.changed.connect(_redraw)
	board.pointed.connect(_redraw)
	board.clicked.connect(_click)


func _ready() -> void:
	_follow()


func _process(delta: float) -> void:
	session.pass_time(delta)


func _hold(result: DomimoEvent.RoundEnded) -> void:
	_result = result
	session.paused = result != null


func _go_on() -> void:
	if not session.is_finished():
		_hold(null)
		_follow()
	elif session.has_next_game():
		moved_on.emit(session.next_game())
	else:
		left.emit()


func _follow() -> void:
	if not _result or session.is_finished():
		if not _shown or _shown.step != session.view.step:
			bench.follow(session.view)
		_shown = session.view
	composer.follow(session.view)
	_redraw()


func _click(at: Vector2i) -> void:
	if session.paused:
		return
	bench.look_at_cell(at)
	if composer.cell_at(at) and (composer.card or board.tiles[at].text.is_empty() or composer.cell):
		composer.pick_cell(at)
	_redraw()


func _redraw() -> void:
	var is_speed := _shown.mode == Domimo.Mode.SPEED
	var is_over := session.paused or session.is_finished()
	_title.text = tr("Strategy")
	if is_speed:
		_title.text = tr("Speed, round %d of %d") % [_shown.round + 1, _shown.rounds]
	if session.is_match:
		var number := session.status.games_played + int(not session.is_finished())
		_title.text += "  ·  " + tr("Game %d of %d") % [number, _shown.players]
	sidebar.show_view(_shown, session.view.scores)
	board.show_view(_shown, composer.card != null and not is_over)
	composer.visible = not is_over
	bench.visible = not is_over
	outcome.visible = is_over
	if is_over:
		outcome.redraw(_result)
		return
	bench.redraw()
	composer.redraw()
	_light_links()


# The cards that a word must link: for the cell in question, or else for the card being judged.
func _light_links() -> void:
	var pointed := composer.cell_at(board.hovered) if composer.card else null
	var cell := pointed if pointed else composer.cell
	if cell and _shown.hand:
		board.light(cell.linked, Look.LIGHT)
		var at := Vector2i(composer.cell.x, composer.cell.y) if composer.cell else Board.NOWHERE
		# A move prepared out of turn must not hide a card that is open to objections.
		if composer.cell and (session.mine.to_place or board.tiles[at].text.is_empty()):
			board.try_card(at, composer.card, composer.word.text, session.me)
	elif bench.subject and not composer.card:
		board.light(
			bench.subject.linked.map(func(card: DomimoCard) -> int: return card.id), Look.LIGHT
		)
		board.light([bench.subject.card.id], Look.BAD if _shown.ballot else Look.GOLD)


func _leave() -> void:
	if session.save() == OK:
		left.emit()
	else:
		_title.text = tr("The game could not be saved.")
