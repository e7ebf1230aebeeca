extends "suite.gd"

const ROWS := [
	["nez", "parfum", DomimoLinks.Strength.STRONG],
	["nez", "corps humain", "strong"],
	["cheveu", "brosse", "Strong"],
	["cheveu", "corps humain", DomimoLinks.Strength.LOOSE],
]


func test_words() -> void:
	that(Domimo.same_word("Les Chevaux", "cheval") and not Domimo.same_word("côte", "côté"))
	that(Domimo.same_family("dent", "dentiste") and not Domimo.same_family("dent", "mer"))
	that(Domimo.same_word("mice", "mouse", "en") and not Domimo.same_word("mice", "mouse", "de"))


func test_a_built_deck_keeps_its_cards() -> void:
	var sea := {
		"text": "mer", "family": PackedStringArray(["iode"]), "key": "sea.png", "packet": "bleu"
	}
	var deck := DomimoDeck.create([sea, {"text": 'l\'"œuf"', "packet": "vert"}], ["maison"])
	for copy: DomimoDeck in [
		deck, DomimoDeck.create(deck.cards, deck.themes), DomimoDeck.from_json(deck)
	]:
		var card := copy.card(0)
		same([card.text, card.family, card.key, card.packet], ["mer", ["iode"], "sea.png", "bleu"])
		same([copy.cards[1].text, copy.themes[0].id], ['l\'"œuf"', 2])
		same([copy.language, copy.packet_names], ["fr", ["bleu", "vert"]])
	same([deck.card(3), deck.card(-1)], [null, null])
	var game := DomimoGame.create(
		{"mode": "strategy", "players": 2, "deck": deck, "rules": {"hand_size": 1}}
	)
	same(game.view(0).hand[0].key, "sea.png")
	refused(game.check(0, place(0, 1, 0, "iode")), "same_family")
	same(DomimoDeck.create(CARDS).themes.size(), DomimoDeck.builtin("fr").themes.size())
	same(DomimoDeck.builtin("en").cards[0].text, "cat")
	failed(DomimoDeck.create(["mer", "?!"]), "invalid_deck")
	failed(DomimoDeck.builtin("klingon"), "invalid_input")


func test_deck_files_in_any_encoding() -> void:
	var text := "vélo\r\nmer\r\nété\r\n"
	var latin1 := PackedByteArray(Array(text.to_utf32_buffer().to_int32_array()))
	for data: PackedByteArray in [
		text.to_utf8_buffer(), ("\ufeff" + text).to_utf16_buffer(), latin1
	]:
		same(field_of(DomimoDeck.parse(data).cards, &"text"), ["vélo", "mer", "été"])
	same(DomimoDeck.parse(latin1, "en").language, "en")
	failed(DomimoDeck.parse(PackedByteArray()), "invalid_deck")
	var german := DomimoDeck.parse_with([0x42, 0x8A, 0x72], "de", ["Haus"], "macintosh")
	same([german.cards[0].text, german.themes[0].text], ["Bär", "Haus"])
	failed(DomimoDeck.parse_with(latin1, "fr", [], "klingon"), "invalid_input")
	failed(DomimoDeck.parse_with(latin1, "fr", [3]), "invalid_input")


func test_a_deck_s_report() -> void:
	var report := DomimoDeck.create(CARDS + ["dent", "dentiste"], ["maison"]).report()
	var note := report.notes[0]
	same([note.code, field_of(note.cards, &"id"), note.line], ["same_family", [6, 7], Domimo.NONE])
	that(report.message.contains(note.message) and report.message_fr.contains(note.message_fr))
	var rules := DomimoRules.new()
	rules.hand_size = 2
	same(report.max_players(Domimo.Mode.STRATEGY), 2)
	same(report.max_players(Domimo.Mode.SPEED), 0)
	same(report.max_players(Domimo.Mode.SPEED, rules), 4)
	same(report.to_dict().cards, 8)


func test_links_of_one_s_own() -> void:
	var links := DomimoLinks.empty("fr").with_rows(ROWS)
	var view := small_game().view(0)
	same(links.language, "fr")
	same(links.suggest([view.hand[0], &"corps humain"]), ["nez"])
	same(links.judge("nez", ["parfum", view.theme]), DomimoLinks.Verdict.ACCEPT)
	same(links.judge("nez", ["brosse"]), DomimoLinks.Verdict.REJECT)
	same(links.judge("zzz", ["brosse"]), DomimoLinks.Verdict.UNKNOWN)
	var opinion := links.weigh("nez", ["parfum", "brosse"])
	same([opinion.verdict, opinion.weakest], [DomimoLinks.Verdict.REJECT, "brosse"])
	that(opinion.score > 0.0 and opinion.score < 0.5)
	var larger := links.with_file("écaille;zork;forte\naile;zork;faible".to_utf8_buffer())
	same(larger.without(["ailes"]).suggest(["zork"]), ["écaille"])
	same(field_of(links.thin(small_game().deck), &"text").slice(0, 2), CARDS.slice(0, 2))
	same(links.best_word(view, 1, 1, 0), "cheveu")
	failed(links.best_word(view, 5, 1, 0), "card_not_in_hand")
	same(field_of(links.missing(small_game().deck), &"text"), CARDS.slice(2))
	var hints := links.hints(view)
	same([hints.size(), hints[0].card.text, hints[0].word], [8, "parfum", "nez"])
	same([hints[0].strength, hints[-1].strength], DomimoLinks.Strength.values())
	for hint in hints:
		same(view.check(hint.command), null)
		same(view.check_word(hint.card.id, hint.x, hint.y, hint.word), null)
	same(links.hints(small_game().view(1)), [])


func test_built_in_links_cover_their_decks() -> void:
	for language: String in ["fr", "en"]:
		same(DomimoLinks.builtin(language).missing(DomimoDeck.builtin(language)), [])
	that(DomimoLinks.builtin("fr").suggest(["parfum", "corps humain"]).has("nez"))


func test_a_bot_s_settings() -> void:
	var links := DomimoLinks.empty("fr").with_rows(ROWS)
	var game := small_game()
	var bot := DomimoBot.create(DomimoBot.Level.HARD, -1, links)
	that((bot.decide(game.view(0)) as DomimoCommand.PlaceCard).word in ["nez", "cheveu"])
	that(bot.delay(game.view(0)) > 0.0)
	that(
		(
			bot.delay(game.view(0))
			!= DomimoBot.create(DomimoBot.Level.HARD, 1 << 40).delay(game.view(0))
		)
	)
	var expert := DomimoBot.create(DomimoBot.Level.EXPERT, 0, links).with_deck(game.deck)
	that((expert.decide(game.view(0)) as DomimoCommand.PlaceCard).word in ["nez", "cheveu"])
	game.apply(0, place(0, 1, 0, "zzz"))
	same(bot.with_leniency(true).decide(game.view(2)), null)
	same(bot.decide(game.view(2)).type, "challenge")
	same(bot.opinion(game.view(2)).verdict, DomimoLinks.Verdict.UNKNOWN)


func test_bots_play_out_an_imagined_game() -> void:
	var real := DomimoGame.create({"mode": "strategy", "players": 2, "seed": 1})
	var game := DomimoGame.imagine(real.view(1), null, 5)
	same(game.view(1).to_json(), real.view(1).to_json())
	same(game.view(0).to_json(), DomimoGame.imagine(real.view(1), real.deck, 5).view(0).to_json())
	failed(DomimoGame.imagine(small_game().view(0)), "invalid_input", "deck")
	same(game.undo().code, "nothing_to_undo")
	same(game.save(), "")
	that(Domimo.last_error().message.contains("imagined"))
	var bot := DomimoBot.create()
	for unfit: Array in [[bot], [bot, null], [bot, "hard"]]:
		same(game.play_out(unfit).to_dict().field, "bots")
	var signals := []
	game.event_emitted.connect(signals.append)
	same(game.play_out([bot, bot]), null)
	same([signals[0].type, signals[-1].type], ["card_placed", "game_ended"])
