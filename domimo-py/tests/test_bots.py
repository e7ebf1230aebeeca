import copy
import pickle

import pytest
from playing import MODES, played, refusal

import domimo

ROWS = [("hublot", "sous-marin", "strong"), ("hublot", "machine à laver", "loose")]


def test_suggest_and_judge():
    links = domimo.Links("fr")
    assert "nez" in links.suggest(["parfum", "corps humain"])
    assert links.judge("nez", ["parfum", "corps humain"]) == "accept"
    assert links.judge("nez", ("tracteur",)) == "reject"
    assert links.judge("xyzzy", ["parfum"]) == "unknown"
    card = domimo.Deck.builtin("fr").cards[0]
    assert links.suggest([card]) == links.suggest([card.text]) != []
    assert refusal(links.suggest, "parfum").code == "invalid_input"
    assert refusal(links.judge, "nez", []).code == "invalid_input"


def test_a_table_keeps_its_own_rows():
    links = domimo.Links("fr", ROWS[:1], builtin=False).with_rows(iter(ROWS[1:]))
    deck = domimo.Deck(["sous-marin", "machine à laver", "parfum"], ["sous-marin"])
    for twin in [links, pickle.loads(pickle.dumps(links)), copy.deepcopy(links)]:
        assert twin == links != domimo.Links("fr", ROWS)
        assert hash(twin) == hash(links)
        assert twin.suggest(["sous-marin", "machine à laver"]) == ["hublot"]
        assert twin.missing(deck) == [deck.cards[2]]


@pytest.mark.parametrize("row", [("a", "b"), ("a", "b", "firm"), ("", "b", "loose"), "abc", 3])
def test_bad_rows(row):
    assert refusal(domimo.Links, "fr", [row]).code == "invalid_input"


def test_hints_are_legal_moves():
    game, links = played("strategy", 0), domimo.Links()
    hints = links.hints(game.view(0))
    assert hints
    for hint in hints:
        assert hint.command == domimo.PlaceCard(hint.card.id, hint.x, hint.y, hint.word)
        game.check(0, hint.command)
        assert links.best_word(game.view(0), hint.card.id, hint.x, hint.y) == hint.word
    assert links.hints(game.view(1)) == []


@pytest.mark.parametrize("mode", MODES)
def test_bots_finish_a_game(mode):
    game = played(mode, 0)
    bots = [domimo.Bot(level, seed=1) for level in ["random", "easy", "medium", "hard"]]
    for _ in range(1000):
        if game.is_finished:
            break
        views = [game.view(seat) for seat in range(4)]
        wishes = [(bots[v.viewer].delay(v), v.viewer, bots[v.viewer].decide(v)) for v in views]
        _, actor, command = min((w for w in wishes if w[2]), default=(0, domimo.HOST, None))
        game.apply(actor, command or domimo.Timeout())
    assert game.view().winners


def test_an_expert_keeps_its_deck_in_pickles_and_simulations():
    told = domimo.Bot("expert", seed=1, deck="fr")
    twin, view = pickle.loads(pickle.dumps(told)), played("strategy", 0).view(0)
    assert twin == told != domimo.Bot("expert", seed=1)
    assert (twin.level, twin.deck, twin.decide(view)) == (
        "expert",
        domimo.Deck.builtin("fr"),
        told.decide(view),
    )
    settings = {"mode": "strategy", "seed": 1, "links": domimo.Links("fr")}
    one, other = (domimo.simulate(2, bots=[bot, "hard"], **settings) for bot in (told, "expert"))
    assert one.rows("cards") != other.rows("cards") or one.rows("lines") != other.rows("lines")
    assert pickle.loads(pickle.dumps(one)) == one
    assert refusal(domimo.Bot, "expert", deck="xx").code == "invalid_input"


def test_a_bot_survives_pickling():
    bot = domimo.Bot("hard", seed=2**64 - 1, links=domimo.Links("fr", ROWS), strict=True)
    view = played("strategy", 0).view(0)
    for twin in [pickle.loads(pickle.dumps(bot)), copy.copy(bot), copy.deepcopy(bot)]:
        assert twin == bot != domimo.Bot("hard", seed=bot.seed, strict=True)
        assert (twin.level, twin.seed, twin.strict) == ("hard", 2**64 - 1, True)
        assert twin.decide(view.to_dict()) == bot.decide(view) is not None
        assert twin.delay(view) == bot.delay(view) > 0


def test_weigh_gives_an_opinion_that_pickles():
    opinion = domimo.Links("fr").weigh("sirop", ["verre", "volcan"])
    assert (opinion.verdict, opinion.weakest) == ("reject", "volcan")
    assert 0 < opinion.score < 0.5
    assert pickle.loads(pickle.dumps(opinion)) == opinion


def test_a_file_and_unsaid_words_survive_pickling():
    sheet = "mot;carte;force\nhublot;zork;forte\nsonar;zork;faible".encode("utf-16")
    links = domimo.Links("fr").without(["hublots"]).with_file(sheet)
    for twin in [links, pickle.loads(pickle.dumps(links))]:
        assert twin == links != domimo.Links("fr").with_file(sheet)
        assert twin.suggest(["zork"]) == ["sonar"]
    assert refusal(links.with_file, "links.csv").code == "invalid_input"
    assert refusal(links.without, "vin").code == "invalid_input"


def test_only_a_lenient_bot_believes_gibberish():
    game = played("strategy", 0)
    game.apply(0, domimo.PlaceCard(game.view(0).hand[0].id, 1, 0, "zqxurk"))
    view, lenient = game.view(2), pickle.loads(pickle.dumps(domimo.Bot(lenient=True)))
    assert (domimo.Bot().decide(view), lenient.decide(view)) == (domimo.Challenge(0), None)
    assert domimo.Bot().opinion(view).verdict == "unknown"


def test_a_deck_simulates_if_four_fifths_are_known_and_the_report_names_the_rest():
    known = [card.text for card in domimo.Deck.builtin("fr").cards[:39]]
    links = domimo.Links("fr", [("hublot", "zork0", "strong")])

    def simulate(strangers):
        deck = domimo.Deck(known + [f"zork{n}" for n in range(strangers)], ["maison"])
        return domimo.simulate(5, mode="strategy", bots=["hard"] * 2, deck=deck, links=links)

    report = simulate(11)
    assert [card.text for card in report.thin_cards] == ["zork0"]
    assert [card.text for card in report.unknown_cards] == [f"zork{n}" for n in range(1, 11)]
    assert "Thinly linked: zork0." in str(report)
    assert refusal(simulate, 12).code == "invalid_setup"
