extends "suite.gd"

var _heard := []


func test_the_pause_ends_once_everybody_has_waived() -> void:
	var room := _after_one_card()
	var status := room.status(1)
	same([status.countdown, status.deadline], [DomimoRoom.Countdown.OBJECTION, 6.0])
	same([room.next_time, status.seats[1].ready_at], [6.0, 6.0])
	same(field_of(status.seats, &"name"), ["Ana", "Bo", "Cy"])
	same(field_of(status.seats, &"to_judge"), [Domimo.NONE, 0, 0])
	var move := place(2, -1, 0, "jambe")
	same(room.check(1, move).data.wait_ms, 5000)
	refused(room.send(1, move, 2), "too_early")
	same(room.now, 2.0)
	same(room.send(2, {"type": "waive", "placement": 0}, 3), null)
	same(room.check(1, move), null)
	same(room.view().board.size(), 1)


func test_a_status_s_times_are_exact() -> void:
	for frame in range(1, 200):
		var room := DomimoRoom.create(small_game(), ["Ana", "Bo", "Cy"])
		var time := frame / 60.0 + 1.0 / 7.0
		room.send(0, place(0, 1, 0, "nez"), time)
		room.leave(2, time)
		var sent := DomimoRoom.status_from_json(room.status().to_json())
		for status: DomimoRoom.RoomStatus in [room.status(), room.updates().status, sent]:
			that(status.now == time and status.deadline == time + 5)
			that(status.seats[1].ready_at == time + 5 and status.seats[2].stand_in_at == time + 30)


func test_a_pace_in_each_form() -> void:
	var typed := DomimoRoom.Pace.new()
	same(_after_one_card(typed).save(), _after_one_card().save())
	typed.objection = -1.0
	typed.turn = 9
	var room := _after_one_card(typed)
	var pace := room.status().pace
	same([room.next_time, pace.objection, pace.vote], [10.0, -1.0, 20.0])
	for form: Variant in [
		pace,
		{"objection": null, "turn": 9},
		{"objection": Domimo.NONE, "turn": 9.0},
		'{"objection": null, "turn": 9}'
	]:
		same(_after_one_card(form).save(), room.save())


func test_a_stand_in_plays_until_its_person_is_back() -> void:
	var room := _after_one_card({"absence": 2}, DomimoBot.create(DomimoBot.Level.EASY))
	same(room.leave(2, 1.5), null)
	same([room.status().seats[2].away, room.status().seats[2].stand_in_at], [true, 3.5])
	room.advance(3.5)
	same(room.status().seats[2].level, DomimoBot.Level.EASY)
	refused(room.send(2, DomimoCommand.Waive.new(0), 3.5), "not_allowed")
	same(room.rejoin(2, 3.5), null)
	same(room.status().seats[2].level, 0)


func test_a_client_follows_through_an_undo() -> void:
	var room := _of_bots("speed")
	var dealt := room.view(1)
	var view: DomimoView = null
	var cursor := 0
	var fresh_views := 0
	for second in 60:
		same(room.undo(second) if second == 40 else room.advance(second), null)
		var updates := DomimoUpdates.from_dict(room.updates(1, cursor).to_dict())
		view = updates.follow(view)
		cursor = updates.cursor
		fresh_views += int(updates.view != null)
		that(view.equals(room.view(1)))
		same(DomimoRoom.status_from_json(updates.status.to_json()).revision, room.revision)
	same(fresh_views, 2)
	that(room.replay(1, 0).equals(dealt))


func test_saves_and_copies_play_the_same_match() -> void:
	var own := DomimoLinks.builtin("fr").without(["eau"])
	var room := _of_bots("strategy", own)
	room.advance(30)
	refused(room.rematch(30), "wrong_phase")
	failed(DomimoRoom.load(room.save()), "invalid_save")
	var loaded := DomimoRoom.load(room.save().to_utf8_buffer(), [own], DomimoDeck.builtin("fr"))
	for each: DomimoRoom in [room, loaded, room.duplicate()]:
		same(each.now, 30.0)
		while each.next_time >= 0:
			each.advance(each.next_time)
		that(each.game().is_finished())
		same(each.rematch(each.now), null)
		same([each.view().turn, each.status().games_played], [1, 1])
		same(each.save(), room.save())


func test_signals_stay_in_order_when_a_handler_acts() -> void:
	var room := DomimoRoom.create(small_game(), ["Ana", "Bo", "Cy"])
	room.event_emitted.connect(func(event: DomimoEvent) -> void: _heard.append(event.type))
	room.changed.connect(_heard.append.bind("changed"))
	room.view_replaced.connect(func(view: DomimoView) -> void: _heard.append(view.step))
	room.card_placed.connect(_challenge.bind(weakref(room)))
	room.advance(0.5)
	same(_heard, [])
	room.send(0, place(0, 1, 0, "nez"), 1)
	same(_heard, ["card_placed", "turn_started", "changed", "challenged", "changed"])
	_heard.clear()
	room.undo(2)
	room.leave(1, 2)
	same(_heard, [1, "changed", "changed"])


func test_a_refusal_still_tells_what_was_due() -> void:
	var room := _after_one_card({"objection": null, "turn": 9})
	room.card_forfeited.connect(func(_event: DomimoEvent) -> void: _heard.append(Domimo.version()))
	refused(room.send(1, place(2, -1, 0, "jambe"), 11), "not_your_turn")
	refused(Domimo.last_error(), "not_your_turn")
	same(_heard.size(), 1)


func test_signals_carry_only_the_viewer_s_secrets() -> void:
	for viewer: int in [1, Domimo.SPECTATOR, 99]:
		var room := _of_bots("speed")
		var seen := {}
		room.viewer = viewer
		room.cards_drawn.connect(
			func(drawn: DomimoEvent.CardsDrawn) -> void:
				seen[drawn.player] = seen.get(drawn.player, false) or not drawn.cards.is_empty()
		)
		while room.next_time >= 0:
			room.advance(room.next_time)
		same([seen[0], seen[1], seen[2]], [false, viewer == 1, false])


func test_a_bot_says_why_it_objects() -> void:
	var room := DomimoRoom.create(small_game(), ["Ana", DomimoBot.create(DomimoBot.Level.HARD), ""])
	room.send(0, place(0, 1, 0, "Chanel"), 0)
	room.advance(5)
	var doubt := room.status().doubts[0]
	same([doubt.player, doubt.word, doubt.weakest], [1, "Chanel", "corps humain"])
	same(
		DomimoMessages.create("fr", ["Ana", "Bo"]).doubt(doubt).replace("\u00a0", " "),
		"Bo ne voit pas le rapport entre « Chanel » et corps humain."
	)


func test_bad_input_is_named_and_changes_nothing() -> void:
	var room := _after_one_card()
	var saved := room.save()
	for time: float in [0.5, NAN, INF]:
		refused(room.advance(time), "invalid_input", "now")
	refused(room.leave(-1, 1), "invalid_input", "seat")
	refused(room.send(0, Vector2.ZERO, 1), "invalid_input")
	refused(room.check(0, "{"), "invalid_input")
	failed(room.updates(0, -1), "invalid_input", "cursor")
	failed(room.updates(0, room.updates().cursor).follow(), "invalid_input")
	failed(room.replay(0, 2), "invalid_input", "step")
	failed(room.status(3), "unknown_player")
	room.game().undo()
	same(room.save(), saved)

	var game := small_game()
	failed(DomimoRoom.create(game, []), "invalid_setup", "seats")
	for seat: Variant in [null, 3, game, [], ["Bo"], ["Bo", "Cy"], [3, DomimoBot.create()]]:
		failed(DomimoRoom.create(game, ["Ana", seat, ""]), "invalid_input", "seats[1]")
	failed(DomimoRoom.create(game, ["", "", ""], {"vote": -2}), "invalid_setup", "pace.vote")
	failed(DomimoRoom.create(game, ["", "", ""], {"vote": NAN}), "invalid_input", "vote")
	failed(DomimoRoom.load(saved.left(99)), "invalid_save")
	failed(DomimoRoom.load(saved, [game]), "invalid_input", "links")
	failed(DomimoUpdates.from_json("{}"), "invalid_input")
	failed(DomimoRoom.status_from_json("[]"), "invalid_input")
	failed(DomimoMessages.create("fr").doubt({}), "invalid_input")


# Ana has laid a card at second 1, and Bo and Cy may object to it.
func _after_one_card(pace: Variant = {}, stand_in: DomimoBot = null) -> DomimoRoom:
	var room := DomimoRoom.create(small_game(), ["Ana", "Bo", &"Cy"], pace, stand_in)
	same(room.send(0, place(0, 1, 0, "nez"), 1), null)
	return room


func _of_bots(mode: String, links: DomimoLinks = null) -> DomimoRoom:
	var bot := DomimoBot.create(DomimoBot.Level.MEDIUM, 0, links)
	var game := DomimoGame.create({"mode": mode, "players": 3, "seed": 7})
	return DomimoRoom.create(game, [bot, ["Bo", bot], bot])


func _challenge(placed: DomimoEvent.CardPlaced, room: WeakRef) -> void:
	same(room.get_ref().send(2, DomimoCommand.Challenge.new(placed.placement), 1), null)
