class_name Board
extends Control
## The cards on the table and the open cells, scaled to fit.

signal clicked(at: Vector2i)
signal pointed

const LARGEST_STEP := Vector2(166, 108)
const GAP := Vector2(14, 13)
const NOWHERE := Vector2i.MAX

var tiles: Dictionary[Vector2i, Tile] = {}
## The cell under the mouse.
var hovered := NOWHERE

# What each tile showed last, to notice a new card.
var _card_ids: Dictionary[Vector2i, int] = {}


func _process(delta: float) -> void:
	var easing := 1.0 - exp(-12.0 * delta)
	var bounds := _bounds()
	for at in tiles:
		var goal := _rect_of(at, bounds)
		tiles[at].position = tiles[at].position.lerp(goal.position, easing)
		tiles[at].size = tiles[at].size.lerp(goal.size, easing)
		tiles[at].scale = tiles[at].scale.lerp(Vector2.ONE, easing)


## Draws a view afresh, with nothing lit.
func show_view(view: DomimoView, lights_cells: bool) -> void:
	var before := _card_ids
	_card_ids = {}
	for cell in view.cells:
		_reset(Vector2i(cell.x, cell.y), Domimo.NONE)
	_show_card(Vector2i.ZERO, view.theme, tr("theme"), Look.GOLD)
	for laid in view.board:
		_show_card(Vector2i(laid.x, laid.y), laid.card, laid.word, Look.SEATS[laid.player])
	for cell in view.cells:
		var tile := tiles[Vector2i(cell.x, cell.y)]
		var distance := absi(cell.x) + absi(cell.y)
		tile.is_open = lights_cells
		tile.mark = "+%d" % distance if view.mode == Domimo.Mode.STRATEGY else "+"

	for at: Vector2i in tiles.keys():
		if not _card_ids.has(at):
			tiles[at].queue_free()
			tiles.erase(at)
	for at in tiles:
		if not before.has(at):
			var start := _rect_of(at, _bounds())
			tiles[at].position = start.position
			tiles[at].size = start.size
		if _card_ids[at] != before.get(at, Domimo.NONE):
			tiles[at].scale = Vector2.ONE * 1.35


## Puts a light around these cards.
func light(ids: Array, color: Color) -> void:
	for at in tiles:
		if ids.has(_card_ids[at]):
			tiles[at].glow = color


## Shows how a card would look on a cell.
func try_card(at: Vector2i, card: DomimoCard, word: String, seat: int) -> void:
	var tile := tiles[at]
	tile.is_stacked = not tile.text.is_empty()
	tile.text = card.text if card else "?"
	tile.word = word
	tile.color = Look.SEATS[seat]
	tile.glow = Look.GOLD
	tile.is_ghost = true


func _show_card(at: Vector2i, card: DomimoCard, word: String, color: Color) -> void:
	var covers: bool = _card_ids.get(at, Domimo.NONE) != Domimo.NONE
	var tile := _reset(at, card.id)
	tile.text = card.text
	tile.word = word
	tile.color = color
	tile.is_stacked = covers


func _reset(at: Vector2i, card_id: int) -> Tile:
	if not tiles.has(at):
		tiles[at] = Look.add(self, Tile.new())
		tiles[at].pressed.connect(clicked.emit.bind(at))
		tiles[at].mouse_entered.connect(_point.bind(at))
		tiles[at].mouse_exited.connect(_point.bind(NOWHERE))
	_card_ids[at] = card_id
	var tile := tiles[at]
	tile.text = ""
	tile.glow = Color.TRANSPARENT
	tile.is_ghost = false
	tile.is_open = false
	tile.queue_redraw()
	return tile


func _point(at: Vector2i) -> void:
	hovered = at
	pointed.emit.call_deferred()


func _bounds() -> Rect2i:
	var bounds := Rect2i()
	for at in tiles:
		bounds = bounds.expand(at)
	return bounds


func _rect_of(at: Vector2i, bounds: Rect2i) -> Rect2:
	var counts := Vector2(bounds.size + Vector2i.ONE)
	var step := (size / counts).min(LARGEST_STEP)
	step.y = minf(step.y, step.x * 0.8)
	var gap := GAP.min(step / 7)
	var corner := (size - step * counts + gap) / 2 + step * Vector2(at - bounds.position)
	return Rect2(corner.round(), (step - gap).round())
