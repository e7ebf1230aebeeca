import copy
import pickle

from playing import refusal

import domimo

CARDS = ["dent", "mer", "dentiste", "lune", "pain", "vélo", "loup", "neige"]


def test_a_deck_from_keywords():
    deck = domimo.Deck(["brosse", {"text": "mer", "family": ["marin"], "key": "sea.png"}], ["eau"])
    assert [(card.id, card.text, card.family, card.key) for card in deck.cards + deck.themes] == [
        (0, "brosse", [], None),
        (1, "mer", ["marin"], "sea.png"),
        (2, "eau", [], None),
    ]
    assert deck == domimo.Deck(deck.cards, deck.themes)
    assert deck.card(2) == deck.themes[0]
    assert refusal(deck.card, 3).code == "invalid_input"
    assert refusal(domimo.Deck, "mer").code == "invalid_input"


def test_a_set_of_cards_has_one_order():
    assert [card.text for card in domimo.Deck(set(CARDS)).cards] == sorted(CARDS)


def test_parse():
    data = "Mot;Type\r\nété;carte\r\nmer;thème\r\n".encode("cp1252")
    expected = domimo.Deck(["été"], ["mer"])
    for form in [data, bytearray(data), memoryview(data)]:
        assert domimo.Deck.parse(form, language="fr") == expected
    assert domimo.Deck.parse(b"sea\nsun", language="en").language == "en"


def test_parse_takes_themes_and_an_encoding():
    data, themes = "Bär\nTür".encode("mac_roman"), ["Haus", {"text": "Wald", "key": "wald.png"}]
    expected = domimo.Deck(["Bär", "Tür"], themes, "de")
    for given in [themes, expected.themes]:
        assert domimo.Deck.parse(data, "de", themes=given, encoding="macintosh") == expected
    assert '"themes"' in refusal(domimo.Deck.parse, b"Hund", "de").message
    for name, wrong in [("themes", "Haus"), ("encoding", 850), ("encoding", "klingon")]:
        error = refusal(domimo.Deck.parse, data, **{name: wrong})
        assert (error.code, error.field) == ("invalid_input", name)


def test_parse_names_the_line_and_takes_no_file_name():
    error = refusal(domimo.Deck.parse, b"text;kind\nmer;card\nlune;planet\n")
    assert (error.code, error.line) == ("invalid_deck", 3)
    assert "read_bytes" in refusal(domimo.Deck.parse, "deck.csv").message


def test_report():
    report = domimo.Deck(CARDS, ["maison"]).report()
    [note] = report.notes
    assert (note.code, [card.id for card in note.cards], note.line) == ("same_family", [0, 2], None)
    assert report.to_dict()["notes"][0]["message_fr"] == note.message_fr in report.message_fr
    assert str(note) in str(report)
    assert report.max_players("strategy") == 2
    assert report.max_players("strategy", {"hand_size": 2}) == 4
    assert report.max_players("strategy", domimo.Rules(hand_size=1)) == 8


def test_a_report_and_its_notes_pickle():
    data = "\n".join(["text;kind;price", *(f"{card};card;1" for card in CARDS)]).encode()
    report = domimo.Deck.parse(data).report()
    assert [(note.code, note.line) for note in report.notes] == [
        ("columns_ignored", 1),
        ("same_family", None),
    ]
    for value in [report, *report.notes, domimo.Deck(["mer", "Mer"]).report()]:
        for twin in [pickle.loads(pickle.dumps(value)), copy.copy(value), copy.deepcopy(value)]:
            assert twin == value
            assert (twin.message, twin.message_fr) == (value.message, value.message_fr)
    assert pickle.loads(pickle.dumps(report)).max_players("strategy", {"hand_size": 2}) == 4


def test_loaded_games_share_their_deck():
    for name in ["fr", "en"]:
        game = domimo.Game("speed", 3, deck=name)
        for twin in [domimo.Game.load(game.save()), pickle.loads(pickle.dumps(game))]:
            assert twin.deck is game.deck is domimo.Deck.builtin(name)
    own = domimo.Deck(CARDS)
    save = domimo.Game("strategy", 2, deck=own).save()
    assert domimo.Game.load(save, deck=own).deck is own
    assert domimo.Game.load(save, deck=domimo.Deck(CARDS[::-1])).deck == own
    assert refusal(domimo.Game.load, save, deck=3).code == "invalid_input"
