"""Running simulations among bots: arguments, threads, forks, Ctrl-C and the progress bar."""

import os
import signal
import subprocess
import sys
import threading

import pytest
from playing import MODES, refusal

import domimo
from domimo._simulation import progress

BOTS = ["hard", "easy", "medium"]
ENDLESS = "domimo.simulate(10**12, mode='strategy', bots=['hard'] * 4, {})"
posix_only = pytest.mark.skipif(os.name != "posix", reason="needs fork, signals or a terminal")


def simulate(games=30, **options):
    return domimo.simulate(games, **{"mode": "strategy", "bots": BOTS, "seed": 1, **options})


def python(code):
    done = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True, timeout=120)
    assert (done.returncode, done.stderr) == (0, "")
    return done.stdout


@pytest.mark.parametrize("mode", MODES)
def test_threads_change_nothing(mode):
    alone = simulate(300, mode=mode, threads=1)
    assert alone.games == 300
    for threads in [2, 7, None]:
        assert simulate(300, mode=mode, threads=threads) == alone


def test_threads_change_nothing_on_a_deck_of_ones_own():
    deck = {
        "cards": [{"text": f"carte{n}", "family": ["mer"], "packet": str(n % 3)} for n in range(30)]
    }
    alone, shared = (simulate(500, deck=deck, bots=["random"] * 3, threads=n) for n in (1, 3))
    assert alone == shared


@pytest.mark.parametrize("games", [0, 1, 2, 3, 9])
def test_more_threads_than_games(games):
    report = simulate(games, threads=16)
    assert (report.games, report.placements) == (games, 12 * games)
    assert f"{games} strategy game" in str(report)


def test_the_last_game_numbers():
    assert simulate(20, start=2**63 - 21, threads=2).ranges == [range(2**63 - 21, 2**63 - 1)]


def test_a_drawn_seed_is_recorded():
    report = simulate(seed=None)
    assert simulate(seed=report.seed) == report
    assert simulate(seed=None).seed != report.seed
    assert simulate(seed=2).rows("cards") != simulate(seed=1).rows("cards")


def test_rotation():
    fixed, rotating = simulate(90, rotate=False), simulate(90)
    assert fixed.wins == fixed.wins_by_seat
    assert rotating.wins[0] > max(rotating.wins_by_seat)
    assert "did not rotate" in str(fixed)


def test_the_setup_reaches_the_games():
    report = simulate(2, deck="en", first=2, shuffle=False, rules={"hand_size": 2}, players=3)
    view = report.game(1).view()
    assert (view.language, report.placements, report.rules) == ("en", 12, view.rules)
    laid = next(event for event in report.game(1).events() if event.type == "card_placed")
    assert (laid.player, laid.card.id // 2) == (2, 48)
    assert "hand_size=2" in str(report)


def test_a_level_is_a_plain_bot():
    assert simulate(bots=map(domimo.Bot, BOTS)) == simulate()
    assert simulate(bots=[domimo.Bot(level, 5) for level in BOTS]).rows() != simulate().rows()


def test_a_deck_needs_links():
    deck = domimo.Deck([f"carte{n}" for n in range(12)], ["sujet"])
    assert "random" in refusal(simulate, deck=deck).message
    assert simulate(deck=deck, bots=["random"] * 3).refusals == 0
    texts = [card.text for card in deck.cards + deck.themes]
    links = domimo.Links(rows=[(f"lien{n}", text, "strong") for n in range(12) for text in texts])
    report = simulate(deck=deck, links=links, bots=["hard", domimo.Bot("hard"), "hard"])
    assert all(word.startswith("lien") for word in report.game(0).view().used_words)


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ({"games": -1}, "games"),
        ({"games": 1.5}, "games"),
        ({"games": "10"}, "games"),
        ({"games": True}, "games"),
        ({"games": 2**64}, "games"),
        ({"start": -1}, "start"),
        ({"start": 2**63 - 1}, "start"),
        ({"threads": 0}, "threads"),
        ({"threads": 10**6}, "threads"),
        ({"mode": None}, "mode"),
        ({"mode": "blitz"}, "blitz"),
        ({"bots": None}, "bots"),
        ({"bots": "hard"}, "bots"),
        ({"bots": {"hard", "easy"}}, "bots"),
        ({"bots": []}, "players"),
        ({"bots": ["easy"] * 9}, "players"),
        ({"bots": ["easy", "sly"]}, "bots[1]"),
        ({"bots": ["easy", 3]}, "bots[1]"),
        ({"bots": [domimo.Bot, "easy"]}, "bots[0]"),
        ({"players": 4}, "4 seats"),
        ({"links": "fr"}, "links"),
        ({"rotate": "no"}, "rotate"),
        ({"progress": "yes"}, "progress"),
        ({"record": 1}, "record"),
        ({"seed": -1}, "seed"),
        ({"rules": {"hand": 3}}, "hand"),
        ({"thread": 2}, "thread"),
    ],
    ids=str,
)
def test_bad_arguments(options, cause):
    error = refusal(simulate, **options)
    assert error.code in ("invalid_input", "invalid_setup")
    assert cause in error.message


def test_numbers_as_scientists_write_them():
    import numpy

    assert simulate(3e1, start=numpy.int64(0), threads=numpy.uint8(2)) == simulate(30)


def test_python_threads_may_simulate_at_once():
    reports = []
    threads = [threading.Thread(target=lambda: reports.append(simulate(100))) for _ in range(3)]
    for thread in threads:
        thread.start()
    for thread in threads:
        thread.join()
    assert reports == [simulate(100)] * 3


def test_importing_the_package_loads_none_of_this():
    code = "import sys, domimo; print(*sorted(m for m in sys.modules if m.startswith('domimo')))"
    assert python(code).split() == ["domimo", "domimo._error", "domimo._native"]
    assert {"Report", "simulate"} <= set(dir(domimo))
    assert not hasattr(domimo, "simulation")


@posix_only
def test_a_forked_child_can_simulate():
    assert (
        python("""
import domimo, os, signal
run = lambda: domimo.simulate(500, mode="strategy", bots=["easy"] * 2, seed=1, threads=2)
report = run()
if not os.fork():
    signal.alarm(60)
    os._exit(run() != report)
print(os.wait()[1])
""")
        == "0\n"
    )


@posix_only
@pytest.mark.parametrize("threads", [1, 3])
def test_ctrl_c_stops_it_and_the_gil_is_free(threads):
    """The signal comes from a Python thread, which could not run if the GIL were held."""
    assert (
        python(f"""
import domimo, os, signal, threading
signal.signal(signal.SIGINT, signal.default_int_handler)
domimo.simulate(1, mode="strategy", bots=["hard"] * 4)
threading.Timer(0.5, os.kill, [os.getpid(), signal.SIGINT]).start()
try:
    {ENDLESS.format(f"threads={threads}")}
except KeyboardInterrupt:
    print("stopped")
""")
        == "stopped\n"
    )


@posix_only
def test_a_long_run_shows_a_bar_on_a_terminal():
    screen, terminal = os.openpty()
    code = f"import domimo; {ENDLESS.format('threads=1')}"
    with subprocess.Popen([sys.executable, "-c", code], stderr=terminal) as process:
        os.close(terminal)
        deadline = threading.Timer(60, process.kill)
        deadline.start()
        try:
            shown = os.read(screen, 1000)
        finally:
            deadline.cancel()
            process.send_signal(signal.SIGKILL)
            os.close(screen)
    assert b"/1,000,000,000,000 games" in shown


@pytest.mark.parametrize(("wanted", "is_shown"), [(None, False), (False, False), (True, True)])
def test_elsewhere_the_bar_must_be_asked_for(wanted, is_shown, monkeypatch, capsys):
    class Silent:
        def decide(self, view):
            return None

    monkeypatch.setattr(progress, "QUIET_SECONDS", 0)
    simulate(3, bots=[Silent(), "easy"], progress=wanted)
    shown = capsys.readouterr()
    assert (shown.out, "1/3 games" in shown.err, bool(shown.err)) == ("", is_shown, is_shown)


def test_every_game_starts_on_the_chosen_theme_and_colours():
    cards = domimo.Deck.builtin("fr").cards
    deck = domimo.Deck([{"text": card.text, "packet": "abcd"[card.id % 4]} for card in cards])
    report = simulate(3, deck=deck, first_theme="jardin", first_packets=("d", "a", "c"))
    for number in range(3):
        game = report.game(number)
        assert game.events()[0].theme.text == "jardin"
        assert game.view().packets == [3, 0, 2]
