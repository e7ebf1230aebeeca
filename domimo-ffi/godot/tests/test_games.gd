extends "suite.gd"
# Setups, games, lone views and records.

const INT_MAX := 9223372036854775807


func test_version_is_the_workspace_s() -> void:
	var manifest := FileAccess.get_file_as_string(repository.path_join("Cargo.toml"))
	that(manifest.contains('\nversion = "%s"' % Domimo.version()))


func test_seeds_keep_all_64_bits() -> void:
	for case: Array in [
		[INT_MAX, "9223372036854775807"],
		[9007199254740993, "9007199254740993"],
		[-1, "18446744073709551615"],
		[-INT_MAX - 1, "9223372036854775808"],
	]:
		var from_text := '{"mode": "speed", "players": 3, "seed": %s}' % case[1]
		for setup: Variant in [
			small_setup({"seed": case[0]}), small_setup({"seed": case[1]}), from_text
		]:
			var game := DomimoGame.create(setup)
			same(game.seed, case[0])
			that(game.save().contains('"%s"' % case[1]))
			same(DomimoGame.load(game.save()).seed, case[0])
			same(DomimoSetup.from_json(setup).seed, case[0])


func test_a_missing_seed_is_drawn() -> void:
	var seeds := {}
	for repeat in 2:
		seed(1)
		for setup: Variant in [
			{"mode": "speed", "players": 3},
			{"mode": "speed", "players": 3, "seed": null},
			'{"mode": "speed", "players": 3}',
			'\ufeff{"mode": "speed", "players": 3, "seed": null}'.to_utf8_buffer(),
			DomimoSetup.new(Domimo.Mode.SPEED, 3),
		]:
			seeds[DomimoGame.create(setup).seed] = true
	same(seeds.size(), 10)
	failed(
		DomimoGame.create('{"mode": "speed", "players": 3, "seed": -1}'), "invalid_setup", "seed"
	)
	failed(DomimoGame.create('{"mode": "speed", "players": 3,}'), "invalid_input")


func test_a_typed_setup_is_its_dictionary() -> void:
	var setup := DomimoSetup.new(Domimo.Mode.STRATEGY, 3)
	setup.seed = 5
	setup.first = 2
	setup.shuffle = false
	setup.deck = DomimoDeck.create(CARDS, ["corps humain"])
	setup.rules.hand_size = 1
	setup.rules.cards_per_player = 2
	setup.rules.majority = DomimoRules.Majority.PLAYERS
	setup.rules.word_memory = DomimoRules.WordMemory.GAME
	setup.rules.family_scope = DomimoRules.FamilyScope.TABLE
	var rules := {"hand_size": 1, "cards_per_player": 2.0, "majority": "players"}
	rules.merge({"word_memory": &"game", "family_scope": DomimoRules.FamilyScope.TABLE})
	var wanted := small_game({"seed": 5, "first": 2, "rules": rules}).save()
	for form: Variant in [setup, setup.to_json(), setup.to_dict(), DomimoSetup.from_json(setup)]:
		same(DomimoGame.create(form).save(), wanted)
	var kept := DomimoGame.create(setup).view().rules
	same([kept.majority, kept.cards_per_player], [DomimoRules.Majority.PLAYERS, 2])


func test_a_setup_chooses_its_theme_and_colours() -> void:
	var cards := [{"text": "sel", "packet": "bleu"}, {"text": "blé", "packet": "doré"}]
	var setup := DomimoSetup.new(Domimo.Mode.STRATEGY, 2)
	setup.deck = DomimoDeck.from_dict({"cards": cards, "themes": ["mer", "été"]})
	setup.shuffle = false
	setup.rules.hand_size = 1
	setup.first_theme = "été"
	setup.first_packets = ["doré", "bleu"]
	for form: Variant in [setup, DomimoSetup.from_json(setup.to_json())]:
		var view := DomimoGame.create(form).view(0)
		same([view.theme.text, view.hand[0].text], ["été", "blé"])


func test_default_rules_are_the_library_s() -> void:
	var typed := DomimoGame.create(DomimoSetup.new(Domimo.Mode.SPEED, 3))
	var plain := DomimoGame.create({"mode": Domimo.Mode.SPEED, "players": 3})
	same(typed.view().to_dict().rules, plain.view().to_dict().rules)


func test_a_view_has_every_field_of_its_json() -> void:
	var game := small_game()
	game.apply(0, place(0, -1, 0, " nez "))
	game.apply(1, DomimoCommand.Challenge.new(0))
	var view := game.view(1)
	for field: String in view.to_dict():
		that(field in view, field)
	same([view.viewer, view.referee, view.turn, game.view().viewer], [1, -1, 1, Domimo.SPECTATOR])
	same(view.to_dict().scores, [1, 0, 0])
	same(view.to_dict().referee, null)
	same([view.mode, view.phase], [Domimo.Mode.STRATEGY, Domimo.Phase.VOTING])
	same(field_of(view.hand, &"text"), ["vélo", "tigre"])
	var laid := view.board[0]
	same([laid.x, laid.y, laid.word, laid.card.id, laid.linked[0].id], [-1, 0, "nez", 0, 6])
	same([view.ballot.placement, view.ballot.accept, view.ballot.refuse], [0, [], [1]])
	that(view.to_text("fr").contains("parfum") and view.to_text("fr") != view.to_text())
	same(Image.new().load_svg_from_string(view.to_svg()), OK)


func test_a_lone_view_checks_and_follows() -> void:
	var game := small_game()
	# Godot's own JSON turns every integer into a float.
	var client := DomimoView.from_dict(JSON.parse_string(game.view(1).to_json()))
	refused(client.check(place(2, 1, 0, "jambe")), "not_your_turn")
	same(client.check_word(2, 1, 0, "jambe"), null)
	refused(client.check_word(2, 1, 0, "Vélos"), "same_family")
	game.apply(0, place(0, 1, 0, "nez"))
	var events := game.events(1, client.next_seq)
	failed(client.after(events[1]), "invalid_input")
	that(not client.equals(game.view(1)) and not client.equals(null))
	client = client.after(events[0].to_dict()).after(events[1].to_json().to_utf8_buffer())
	that(client.equals(game.view(1)))
	same(client.check(place(2, 2, 0, "jambe")), null)


func test_commands_survive_json() -> void:
	for command: DomimoCommand in [
		DomimoCommand.PlaceCard.new(1, -2, 3, 'l\'"été" \\ [b]œ😀\u0001\u000b', [4, 5]),
		DomimoCommand.from_json(
			'{"type":"place_card","card":1,"x":1,"y":0,"word":"a","linked":[]}'
		),
		DomimoCommand.Challenge.new(3),
		DomimoCommand.Vote.new(3, true),
		DomimoCommand.EndRound.new(),
		DomimoCommand.Timeout.new(),
		DomimoCommand.Timeout.new(0),
	]:
		var read := DomimoCommand.from_dict(command.to_dict())
		same(read.to_json(), command.to_json())
		that(read.get_script() == command.get_script())
	var unguarded := {"type": "place_card", "card": 0, "x": 1, "y": 0, "word": "nez"}
	var guarded := DomimoCommand.from_dict(unguarded.merged({"linked": []}))
	refused(small_game().check(0, guarded), "stale")


func test_errors_have_data_and_two_languages() -> void:
	var result := small_game().apply(0, place(0, 1, 0, "le parfum"))
	var error := DomimoError.from_dict(result.error.to_dict())
	same(result.events, [])
	same(error.data, {"word": "parfum", "card": {"id": 0, "text": "parfum"}})
	that(error.message.contains("family") and error.message_fr.contains("famille"))
	same(error.message_in("fr_CA"), error.message_fr)
	same(error.message_in("fry"), error.message)
	same(error.to_json(), result.error.to_json())


func test_later_releases_are_passed_on() -> void:
	var view := small_game().view()
	var json := (
		'{"seq":%d,"type":"rain","drops":%d,"rate":2.5,"_json":1}' % [view.next_seq, INT_MAX]
	)
	var event := DomimoEvent.from_json(json)
	same([event.type, event.seq, event.to_json()], ["rain", view.next_seq, json])
	same([event.to_dict().drops, event.to_dict().rate], [INT_MAX, 2.5])
	same(view.after(event).next_seq, view.next_seq + 1)
	var lookalike := {"seq": 0, "type": "moon", "phase": 2, "seed": -1}
	same(DomimoEvent.from_dict(lookalike).to_dict(), lookalike)
	var error := DomimoError.from_json('{"code": "too_wet", "message": "Wait.", "days": 3}')
	same([error.code, error.message_fr, error.data], ["too_wet", "Wait.", {"days": 3}])


func test_copies_saves_and_undo() -> void:
	var game := small_game()
	refused(game.undo(), "nothing_to_undo")
	game.apply(0, place(0, 1, 0, "nez"))
	var copy := game.duplicate()
	var view := game.view()
	same(game.undo(), null)
	game = null
	same([copy.view().step, view.step], [1, 1])
	failed(DomimoGame.load(copy.save().left(-1)), "invalid_save")
	failed(DomimoGame.load({"format": 99}), "unsupported_version")
	that(DomimoGame.load_sharing(copy.save(), copy.deck).view().equals(view))
	that(DomimoGame.load(JSON.parse_string(copy.save())).view().equals(view))
	same(Domimo.last_error(), null)


func test_threads_share_a_game() -> void:
	var game := small_game()
	var heard := []
	game.emit_events()
	game.card_placed.connect(heard.append)
	var race := func(seat: int) -> bool:
		var errors_are_mine := true
		for repeat in 50:
			game.apply(0, place(0, 1, 0, "nez"))
			game.view(seat)
			errors_are_mine = errors_are_mine and Domimo.last_error().data.player == seat
		return errors_are_mine
	var threads: Array[Thread] = [Thread.new(), Thread.new(), Thread.new()]
	for index in threads.size():
		threads[index].start(race.bind(10 + index))
	for thread in threads:
		that(thread.wait_to_finish())
	same([game.view().step, heard.size()], [1, 1])
