"""The `check` and `study` commands, and the page that a designer gets."""

import json
import re
import string
from html.parser import HTMLParser

import pytest
from playing import coloured_deck

import domimo
from domimo._simulation import progress
from domimo._study.estimates import Balance, Entry, Estimate, Stickiness, endings_verdict
from domimo._study.phrases import PHRASES
from domimo._study.wording import Wording
from domimo._terminal.cli import main

FRENCH = [card.text for card in domimo.Deck.builtin("fr").cards]
NONSENSE = [f"zork{letter}" for letter in string.ascii_lowercase]
HOSTILE = [
    "<script>alert(1)</script>",
    "a &amp; b",
    '"x\' y="',
    "</svg><img>",
    "{0}{rate}",
    "שלום!",
]


class Page(HTMLParser):
    """The tags of a page, the text of its cards, and all its text."""

    def __init__(self, source):
        super().__init__()
        self.tags, self.attributes, self.cards, self.text, self.open = [], [], set(), "", []
        self.feed(source)
        assert self.open == []
        self.text = self.text.replace("\N{NO-BREAK SPACE}", " ")

    def handle_starttag(self, tag, attributes):
        self.tags.append(tag)
        self.attributes += attributes
        self.open += [] if tag == "meta" else [tag]

    def handle_endtag(self, tag):
        assert self.open.pop() == tag

    def handle_data(self, data):
        self.text += "" if "style" in self.open else data
        if self.open[-1:] == ["bdi"]:
            self.cards.add(data)


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("LC_ALL", "C.UTF-8")
    return tmp_path


def write(name, text):
    with open(name, "w", encoding="utf-8") as file:
        file.write(text)
    return name


def deck_file(cards, themes=("maison", "voyage"), language="fr"):
    return write("deck.json", json.dumps({"language": language, "cards": cards, "themes": themes}))


def teaching(cards, words):
    return write(
        "links.csv",
        "\n".join(
            f'{word};"{card.replace(chr(34), 2 * chr(34))}"' for card in cards for word in words
        ),
    )


def study(deck, *options, games=20):
    assert main(["study", deck, "--games", str(games), *options]) == 0
    with open("study.html", encoding="utf-8") as file:
        return Page(file.read())


def test_check_prints_the_report_and_what_bots_cannot_link(capsys):
    deck = deck_file([*FRENCH[:8], "chaton", "zorka", "zorkb"])
    assert main(["check", deck, "--links", teaching(["zorkb"], ["nez"])]) == 0
    report, unknown, thin, advice = capsys.readouterr().out.split("\n\n")
    with open(deck, "rb") as file:
        assert report == domimo.Deck.parse(file.read()).report().message
    assert unknown == "Unknown to the bots (1)\n- zorka"
    assert thin == "Hard for the bots to link (1)\n- zorkb"
    assert "--links" in advice


def test_check_of_a_built_in_deck_in_french(capsys):
    assert main(["check", "fr", "--lang", "fr"]) == 0
    report = domimo.Deck.builtin("fr").report().message_fr
    assert capsys.readouterr().out == f"{report}\n\n{PHRASES['all_known'][1]}\n"


def test_the_deck_options_of_the_terminal_game(folder, capsys):
    (folder / "deck.txt").write_bytes("Käse\nBär".encode("cp850"))
    options = ["--lang", "de", "--theme", "Haus", "--encoding", "ibm850"]
    assert main(["check", "deck.txt", *options]) == 0
    assert "- Käse\n- Bär\n- Haus\n" in capsys.readouterr().out
    assert study("deck.txt", *options).cards >= {"Käse", "Bär", "Haus"}


def test_cards_read_in_the_wrong_language_get_a_hint(capsys):
    main(["check", write("deck.txt", "\n".join(FRENCH)), "--lang", "en"])
    assert "--lang fr" in capsys.readouterr().out
    assert "--lang fr" in study("deck.txt", "--lang", "en").text


@pytest.mark.parametrize("language", ["en", "fr"])
def test_a_page_leads_with_findings_and_needs_nothing_else(language):
    page = study(write("deck.json", coloured_deck().to_json()), "--lang", language)
    words = Wording(language)
    topics = ["cards", "themes", "colours", "seats", "skill", "length", "endings"]
    order = ["bots", *(f"{topic}_{part}" for part in ("topic", "title") for topic in topics)]
    sentences = (words.template(name).replace("\N{NO-BREAK SPACE}", " ") for name in order)
    assert re.search(".*".join(map(re.escape, sentences)), page.text, re.DOTALL)
    assert ("lang", language) in page.attributes and "svg" in page.tags
    ids = {f"#{value}" for name, value in page.attributes if name == "id"}
    assert {value for name, value in page.attributes if name in ("href", "src")} <= ids


def test_the_figures_are_those_of_the_api():
    deck = deck_file(FRENCH[:16])
    text = study(deck, "--seed", "5", "--rule", "covered_cards_score", games=100).text
    assert "house rules: covered_cards_score=True" in text
    setup = {"deck": domimo.Deck(FRENCH[:16], ["maison", "voyage"]), "seed": 5}
    setup |= {"mode": "strategy", "rules": {"covered_cards_score": True}}
    report = domimo.simulate(100, bots=["medium"] * 4, **setup)
    best = max(report.rows("seats"), key=lambda row: row["wins"])
    found = re.search(r"4 players, seat (\d) wins (\d+)% \((\d+) to (\d+)%\)", text)
    seat, wins, low, high = map(int, found.groups())
    assert (seat, wins) == (best["seat"] + 1, round(100 * best["win_rate"]))
    assert low <= 100 * best["win_low"] < low + 1 and high - 1 < 100 * best["win_high"] <= high
    assert f"players, {report.rows('endings')[0]['share']:.0%} (" in text
    (duel,) = domimo.simulate(20, bots=["medium"] * 2, **setup).rows("durations")
    assert f"the average is {duel['minutes_mean']:.1f} minutes with 2 players" in text
    strong = domimo.simulate(20, bots=["hard", "easy", "easy", "easy"], **setup)
    assert f"a strong player wins {100 * strong.wins[0] / 20:.0f}" in text


def test_a_planted_card_theme_and_colour_are_found():
    cards = [{"text": text, "packet": "bleu"} for text in FRENCH[:6]]
    cards += [{"text": text, "packet": "gris"} for text in [*FRENCH[6:11], "zorka"]]
    links = teaching(["zorka", "zorkb"], ["truc1", "truc2"])
    text = study(deck_file(cards, ["maison"]), "--links", links, games=400).text
    assert "zorka gets stuck most often." in text
    assert "The colours are not balanced." in text
    assert "players, bleu wins" in text
    deck = deck_file(FRENCH[:8], ["maison", "jardin", "zorkb"])
    text = study(deck, "--links", links, games=200).text
    assert "few words for zorkb" in text and text.count("zorkb") == 2, "a thin theme has no rank"
    teaching(["zorkb"], [f"truc{n}" for n in range(25)])
    assert "zorkb is the hardest theme." in study(deck, "--links", links, games=200).text


def test_few_games_give_no_verdict():
    text = study(write("deck.json", coloured_deck().to_json())).text
    assert "It would take more games to judge the colours." in text
    assert "No card stands out" in text


def test_a_card_is_not_blamed_for_a_draw_or_two():
    assert "No card stands out" in study(deck_file(FRENCH * 30), games=60).text


def test_a_deck_too_small_for_a_mode_gets_the_rest():
    text = study(deck_file(FRENCH[:9])).text
    assert "too small for speed mode.This game needs 12 cards" in text
    assert "In strategy mode with 2 players" in text and "In speed mode" not in text
    text = study(
        deck_file(FRENCH[:9]), "--rule", "cards_per_player=9", "--rule", "hand_size=2"
    ).text
    assert "too small for strategy mode" in text and "In speed mode with 4 players" in text


def test_a_deck_too_small_for_any_game(capsys):
    page = study(deck_file(FRENCH[:3]))
    assert page.text.count("The deck is too small") == 2 and "svg" not in page.tags
    assert "No game could be played" in capsys.readouterr().out


@pytest.mark.parametrize("language", ["fr", "de"])
def test_a_deck_that_bots_cannot_play_lists_what_to_teach_them(language):
    deck = deck_file(NONSENSE[:8], ["zorkz"], language)
    page = study(deck)
    assert "too little of this deck" in page.text and "--links" in page.text
    assert page.cards >= {*NONSENSE[:8], "zorkz"}
    links = teaching([*NONSENSE[:8], "zorkz"], [f"wort{n}" for n in range(20)])
    assert "Every card goes with almost anything" in study(deck, "--links", links, games=200).text


def test_the_known_part_of_a_deck_is_studied(capsys):
    text = study(deck_file(NONSENSE + FRENCH[:8], ["zorkz"])).text
    assert "the 8 cards that they know, out of 34" in text and "Are the seats fair?" in text
    assert "out of 34" in capsys.readouterr().out


def test_texts_stay_text():
    def page(names):
        cards = [
            {"text": text, "packet": names[n % 2]} for n, text in enumerate(names + FRENCH[:4])
        ]
        return study(deck_file(cards, names), "--links", teaching(names, ["nez", "eau"]))

    hostile, tame = page(HOSTILE), page(NONSENSE[: len(HOSTILE)])
    assert hostile.cards >= set(HOSTILE)
    assert set(hostile.tags) == set(tame.tags)
    assert {name for name, _ in hostile.attributes} == {name for name, _ in tame.attributes}
    assert "a & 'b'" in study(write("a & 'b'.txt", "cat")).cards


def test_the_same_command_gives_the_same_page_and_shows_its_progress(folder, monkeypatch, capsys):
    deck = deck_file(FRENCH[:8])
    first = study(deck, "--lang", "fr").text
    assert capsys.readouterr().err == ""
    monkeypatch.setattr(progress, "_on_a_terminal", lambda: True)
    monkeypatch.setattr(progress, "QUIET_SECONDS", 0)
    monkeypatch.setattr(progress, "REDRAW_SECONDS", 0)
    assert study(deck, "--lang", "fr").text == first
    assert "] 32/32 parties" in capsys.readouterr().err
    assert "32 parties simulées" in first


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("check nowhere.csv", "Cannot read nowhere.csv"),
        ("study deck.json --links nowhere.csv", "Cannot read nowhere.csv"),
        ("check study.html", "Line 1"),
        ("study deck.json --output ./deck.json", "deck.json is a file that the study reads"),
        ("study deck.json --output no/page.html", "Cannot write no"),
        ("study deck.json --output .", "Cannot write ."),
        ("study deck.json --rule hand_size=99", "1 to 8, not 99"),
        ("study deck.json --rule jokers", "jokers"),
        ("study deck.json --seed -1", "seed"),
        ("study deck.json --games 0", "expected 20 to"),
    ],
)
def test_a_mistake_names_its_cause_and_loses_nothing(arguments, cause, folder, capsys):
    deck_file(FRENCH[:8])
    write("study.html", 'a;"b')
    before = {path: path.read_bytes() for path in folder.iterdir()}
    with pytest.raises(SystemExit) as end:
        main(arguments.split())
    assert end.value.code == 2 and cause in capsys.readouterr().err
    assert {path: path.read_bytes() for path in folder.iterdir()} == before


def entry(value, margin, side):
    return Entry(str(value), Estimate(value, value - margin, value + margin), side)


@pytest.mark.parametrize(
    ("gap", "margin", "side", "verdict"),
    [
        (0.1, 0.02, 1, "uneven"),
        (0.02, 0.01, 1, "nearly_even"),
        (0.02, 0.03, 0, "even"),
        (0.1, 0.2, 0, "unsure"),
    ],
)
def test_a_verdict_needs_both_certainty_and_size(gap, margin, side, verdict):
    assert (
        Balance(0.5, [entry(0.5 + gap, margin, side), entry(0.5 - gap, margin, -side)]).verdict
        == verdict
    )


def test_which_cards_are_named():
    doubtful, hard, slight = entry(0.3, 0.25, 0), entry(0.2, 0.01, 1), entry(0.12, 0.01, 1)
    easy, free = entry(0.05, 0.01, -1), entry(0.01, 0.01, -1)
    sticky = Stickiness(Estimate(0.1, 0.1, 0.1), [doubtful, hard, slight, easy, free])
    assert (sticky.hard, sticky.easy, sticky.free) == ([hard], [free, easy], [free])
    assert Stickiness(Estimate(0.001, 0, 0.002), [entry(0.01, 0.001, 1)]).hard == []


def test_the_suspense():
    shares = [
        entry(*clear, 0).estimate for clear in [(0.3, 0.1), (0.5, 0.05), (0.5, 0.2), (0.7, 0.1)]
    ]
    assert [*map(endings_verdict, shares)] == ["close", "mixed", "unsure", "clear"]


def test_both_languages_have_the_same_blanks():
    for name, texts in PHRASES.items():
        english, french = (set(re.findall(r"{\w+}", text)) for text in texts)
        assert english == french, name
