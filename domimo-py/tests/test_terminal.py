"""`python -m domimo`: the demonstration, and a person's game."""

import io
import itertools
import os
import re
import select
import signal
import string
import subprocess
import sys

import pytest
from playing import MODES

import domimo
from domimo._terminal import cli, demo, person
from domimo._terminal.console import Console
from domimo._terminal.phrases import PHRASES
from domimo._terminal.reading import read_card, read_place

COMMAND = [sys.executable, "-m", "domimo"]
# Gives "dent", "pierre", "ballon" and "fenêtre" to seat 0, on the theme "voyage".
DEAL = ["--seed", "317", "--deck", "fr", "--lang", "en"]


@pytest.fixture
def play(monkeypatch, capsys):
    def play(lines, *options):
        monkeypatch.setattr(sys, "stdin", io.StringIO("".join(f"{line}\n" for line in lines)))
        assert cli.main(["play", *options]) == 0
        return capsys.readouterr().out

    return play


def everything_links():
    deck = domimo.Deck.builtin("fr")
    rows = [(f"lien{n}", card, "strong") for n in range(60) for card in deck.cards + deck.themes]
    return domimo.Links(rows=rows, builtin=False)


@pytest.mark.parametrize(
    "links", [domimo.Links, lambda: domimo.Links(builtin=False), everything_links]
)
def test_the_demo_shows_everything_whatever_the_links(links, capsys):
    demo.demonstrate(Console("en"), links())
    shown = capsys.readouterr().out
    assert 'Refused (same_family): "dentiste" is of the same family as the card "dent"' in shown
    assert re.search(r"(P\d) challenges the link.\n    \1 does not .*\n    P\d votes to", shown)
    assert "Strategy · finished" in shown
    assert "Speed · round 3/3 · finished" in shown
    assert shown.count("Final scores") == shown.count("╔") == 2
    assert len(shown.splitlines()) < 150


def test_the_demo_from_a_shell_with_a_poor_encoding():
    poor = {**os.environ, "PYTHONIOENCODING": "ascii", "LC_ALL": "fr_FR"}
    done = subprocess.run([*COMMAND, "demo"], capture_output=True, env=poor, timeout=120)
    assert (done.returncode, done.stderr) == (0, b"")
    assert "Refusé (same_family)" in done.stdout.decode()
    assert b"\x1b" not in done.stdout


def test_phrases_take_the_same_values_in_both_languages():
    for name, texts in PHRASES.items():
        english, french = ({part[1] for part in string.Formatter().parse(text)} for text in texts)
        assert english - {None} == french - {None}, name


@pytest.mark.parametrize("mode", MODES)
@pytest.mark.parametrize(("language", "end"), [("en", "Final scores"), ("fr", "Scores finaux")])
@pytest.mark.parametrize(("level", "players"), [("random", 3), ("easy", 4), ("hard", 3)])
def test_a_whole_game(play, mode, language, end, level, players):
    lines = itertools.islice(itertools.cycle(["?", "!", "n", "!", "pass", "y"]), 3000)
    options = ["--mode", mode, "--lang", language, "--level", level, "--players", str(players)]
    shown = play(lines, *options, "--seed", "5")
    assert end in shown
    assert re.search(r"\((you|vous)\) (lays|pose)", shown)
    assert re.search(r"\((you|vous)\) (challenges|conteste)", shown)


def test_the_person_votes_when_a_bot_challenges(play, monkeypatch):
    def strict_and_clueless(level, seed, links, deck):
        return domimo.Bot(level, seed, links=domimo.Links(builtin=False), strict=True)

    monkeypatch.setattr("domimo._terminal.play.Bot", strict_and_clueless)
    assert re.search(r"\(you\) votes to refuse it.\n    Refused", play(["pass", "no"], *DEAL))
    assert re.search(r"\(you\) votes to accept it.\n    The link", play(["pass", ""], *DEAL))


def test_a_bot_says_which_card_it_found_weak(play):
    shown = play(["dent a valise"], *DEAL)
    assert re.search(
        r"(P\d) challenges the link.\n    \1 does not see how “valise” goes with dent", shown
    )


def test_a_seat_and_house_rules(play):
    shown = play([""] * 9, *DEAL, "--seat", "3", "--rule", "hand-size=2", "--rule", "referee_plays")
    assert "You are P3" in shown
    assert re.search(r"P1 lays.*P2 lays.*> ", shown, re.DOTALL)
    assert re.search(r"Hand +\[\d+\] [^[\n]+\[\d+\] [^[\n]+\n", shown)


@pytest.mark.parametrize("mode", MODES)
def test_a_match_is_a_game_for_each_seat(play, mode):
    shown = play(["!", "pass", ""] * 500, *DEAL, "--match", "--mode", mode, "--rule", "hand_size=2")
    scores = [re.findall(r"\((-?\d+)\)", line) for line in re.findall("Final scores.*", shown)]
    totals = [sum(map(int, by_game)) for by_game in zip(*scores, strict=True)]
    assert (len(scores), "Game 3 of 3" in shown) == (3, True)
    assert re.findall("Totals: (.*)", shown)[-1] == "P1 (you) {}, P2 {}, P3 {}".format(*totals)


@pytest.mark.skipif(not os.path.exists("/dev/full"), reason="needs a full device")
@pytest.mark.parametrize("arguments", [["demo", "--lang", "en"], ["play", *DEAL]])
def test_a_full_disk_is_one_line(arguments):
    with open("/dev/full", "w") as full:
        done = subprocess.run(
            [*COMMAND, *arguments], input=b"", stdout=full, stderr=subprocess.PIPE, timeout=120
        )
    assert done.returncode == 1
    assert re.fullmatch(r"domimo: Cannot write: .*\n", done.stderr.decode())


@pytest.mark.parametrize(
    "lines",
    [
        ["fenêtre a grand hublot"],
        ["  FENETRE   A  grand hublot "],
        ["fen 1 0 grand hublot"],
        ["fenêtre (1, 0) « grand hublot »"],
        ["79, 1,0: grand hublot"],
        ["[79] fenêtre a grand hublot"],
        ["f", "a", "grand hublot"],
        ["", "zèbre a x", "dent z x", "dent 1 1 x", "dent a dentiste", "!9", "f a grand hublot"],
    ],
    ids=str,
)
def test_ways_to_type_a_move(play, lines):
    assert "P1 (you) lays fenêtre by voyage: “grand hublot”" in play(lines, *DEAL)


def test_cards_that_look_alike():
    hand = domimo.Deck(["corps", "corps humain", "corde", "œuf", "12"]).cards
    assert read_card("corps humain a nez", hand) == (hand[1], "a nez")
    assert read_card("corps a nez", hand) == (hand[0], "a nez")
    assert read_card("oeuf b", hand) == (hand[3], "b")
    assert read_card("12 b", hand) == (hand[4], "b")
    assert read_card("cor", hand) is None
    assert read_place("9" * 5000 + " 0", {}) is None


def test_a_slip_is_explained(play):
    shown = play(["dent a dentiste", "dent 1 1 mot", "aide", "quit"], *DEAL, "--lang", "fr")
    assert "même famille" in shown
    assert "des indices" in shown
    assert shown.endswith("Partie abandonnée.\n")


def test_a_hint_can_be_typed_as_shown(play):
    card, place, word = re.search(r"!2  (\S+) (\w) (.+)", play(["?"], *DEAL)).groups()
    for line in ["!2", f"{card} {place} {word}"]:
        assert f"(you) lays {card} by voyage: “{word}”" in play([line], *DEAL)


def test_a_place_keeps_its_letter_through_a_round(play):
    first_round = play([""] * 20, *DEAL, "--mode", "speed").split("End of the round")[0]
    listed = set(re.findall(r"  ([a-z]+)  (-?\d,-?\d)", first_round))
    assert len(listed) == len(dict(listed)) == len({place for _, place in listed}) > 4


def test_keywords_do_not_collide():
    sets = [person.HINT, person.HELP, person.TABLE, person.PASS, person.QUIT, person.YES, person.NO]
    assert sum(map(len, sets)) == len(set().union(*sets))


def test_typed_text_is_never_an_escape(play):
    shown = play(["dent a \x1b[2Jx", "\x1b]0;title\x07", "\x9b2J", "dent a a\u202eb"], *DEAL)
    assert not re.search("[\x1b\x07\x9b\u202e]", shown)


@pytest.mark.parametrize("mode", MODES)
def test_a_deck_file(play, tmp_path, mode):
    path = tmp_path / "deck.txt"
    path.write_text("".join(f"carté{n}\r\n" for n in range(12)), encoding="utf-16")
    shown = play(["pass", ""] * 200, "--deck", str(path), "--lang", "en", "--mode", mode)
    assert "no word for 12 of this deck's cards" in shown
    assert "carté" in shown
    assert "Final scores" in shown


def test_a_deck_file_with_its_language_theme_and_encoding(play, tmp_path, capsys):
    path = tmp_path / "talia.txt"
    path.write_text("".join(f"ręka{n}\n" for n in range(12)), encoding="cp1250")
    options = ["--deck", str(path), "--lang", "pl"]
    for more in [["--encoding", "windows-1250"], ["--theme", "ogród"]]:
        with pytest.raises(SystemExit):
            play([], *options)
        assert f"({more[0]} in the terminal)" in capsys.readouterr().err
        options += more
    shown = play([], *options)
    assert "ręka" in shown
    assert "ogród" in shown


def test_a_theme_for_a_built_in_deck(play):
    assert "zorglub" in play([], *DEAL, "--theme", "zorglub")


def test_a_file_of_links(play, tmp_path):
    path = tmp_path / "links.csv"
    path.write_text("word;card;strength\nzorglub;dent;strong\nzorglub;voyage;strong\n")
    assert "does not know the word “zorglub”" in play(["dent a zorglub"], *DEAL)
    shown = play(["dent a zorglub"], *DEAL, "--links", str(path))
    assert re.search("“zorglub”\nP2 lays", shown)


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        (["--deck", "missing\x1b[2J.csv"], "Cannot read missing"),
        (["--deck", "."], "Cannot read ."),
        (["--links", "missing.csv"], "Cannot read missing.csv"),
        (["--players", "9"], "8"),
        (["--mode", "speed", "--players", "2"], "3"),
        (["--seed", "-1"], "seed"),
        (["--seat", "0"], "--seat takes 1 to 3"),
        (["--seat", "4"], "--seat takes 1 to 3"),
        (["--rule", "hands=3"], "hand_size"),
        (["--rule", "hand_size=9"], "1 to 8"),
        (["--rule", "majority=all"], "opponents"),
        (["--pace", "nan"], "--pace"),
        (["--level", "sly"], "--level"),
    ],
    ids=repr,
)
def test_bad_options(options, cause, capsys):
    with pytest.raises(SystemExit) as caught:
        cli.main(["play", "--lang", "en", *options])
    said = capsys.readouterr().err
    assert (caught.value.code, cause in said, "\x1b" in said) == (2, True, False)


class Terminal:
    def __init__(self, *options):
        self.keyboard, terminal = os.openpty()
        self.process = subprocess.Popen(
            [*COMMAND, "play", *DEAL, *options],
            **dict.fromkeys(["stdin", "stdout", "stderr"], terminal),
            preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
        )
        os.close(terminal)
        self.unread = b""

    def type(self, keys):
        os.write(self.keyboard, keys.encode())

    def read_up_to(self, text, seconds=60):
        while text.encode() not in self.unread:
            if not select.select([self.keyboard], [], [], seconds)[0]:
                return None
            self.unread += os.read(self.keyboard, 4096)
        before, _, self.unread = self.unread.partition(text.encode())
        return before.decode()


@pytest.mark.skipif(os.name != "posix", reason="needs a pseudo-terminal")
def test_bots_play_in_their_own_time_but_wait_for_someone_typing():
    terminal = Terminal("--mode", "speed", "--pace", "0.1", "--level", "random")
    try:
        assert terminal.read_up_to("ready")
        terminal.type("\n")
        assert terminal.read_up_to("P3 lays")
        terminal.type("de")
        place = re.findall(r"as in: dent (\w+)", terminal.read_up_to("> de"))[-1]
        # A random bot takes 15 s at most, which is 1.5 s at this pace.
        assert terminal.read_up_to(" lays ", seconds=2) is None
        terminal.type(f"nt {place} mot\n")
        assert terminal.read_up_to("(you) lays dent")
        assert terminal.read_up_to("> ")
        terminal.process.send_signal(signal.SIGINT)
        assert "Traceback" not in terminal.read_up_to("Game abandoned.")
        assert terminal.process.wait(60) == 130
    finally:
        terminal.process.kill()
        os.close(terminal.keyboard)


@pytest.mark.skipif(os.name != "posix", reason="needs a pseudo-terminal")
@pytest.mark.parametrize(("language", "ask_help"), [("en", "help"), ("fr", "aide")])
def test_the_rules_and_the_help_fit_in_80_columns(monkeypatch, language, ask_help):
    monkeypatch.setenv("COLUMNS", "80")
    monkeypatch.setenv("TERM", "dumb")
    terminal = Terminal("--lang", language)
    try:
        shown = terminal.read_up_to("\n> ")
        terminal.type(f"{ask_help}\n")
        shown += "\n" + terminal.read_up_to("\n> ")
    finally:
        terminal.process.kill()
        terminal.process.wait()
        os.close(terminal.keyboard)
    assert "x,y" in shown
    assert [line for line in shown.splitlines() if len(line) > 80] == []


@pytest.mark.skipif(os.name != "posix", reason="needs a pseudo-terminal")
@pytest.mark.parametrize("mode", MODES)
def test_sigterm_leaves_echo_on(mode):
    import termios

    def echoes():
        return bool(termios.tcgetattr(terminal.keyboard)[3] & termios.ECHO)

    terminal = Terminal("--mode", mode, "--pace", "100")
    try:
        if mode == "speed":
            assert terminal.read_up_to("ready")
            terminal.type("\n")
        assert terminal.read_up_to("\n> ")
        # Python misses a signal that comes just as it starts to wait for a line.
        assert terminal.read_up_to("Traceback", seconds=2) is None
        assert not echoes()
        terminal.process.terminate()
        assert terminal.process.wait(60) == 128 + signal.SIGTERM
        assert echoes()
    finally:
        terminal.process.kill()
        os.close(terminal.keyboard)
