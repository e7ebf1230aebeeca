"""An exception that is not the package's own comes through a call unchanged."""

import json
import signal
from collections.abc import Mapping
from decimal import Decimal
from fractions import Fraction

import numpy
import pytest
from playing import played, refusal

import domimo

GAME = played("strategy", 1)
VIEW = GAME.view(1)

TAKERS = [
    lambda value: domimo.Game("speed", value),
    lambda value: domimo.Game("speed", 3, deck=value),
    lambda value: domimo.Game("speed", 3, rules={"hand_size": value}),
    lambda value: domimo.Game.load({"format": value}),
    lambda value: domimo.Deck(value),
    lambda value: domimo.Deck(["mer", {"text": "eau", "family": value}]),
    lambda value: domimo.PlaceCard(0, 1, 0, "mot", linked=value),
    lambda value: domimo.View.from_dict({**VIEW.to_dict(), "hand": value}),
    lambda value: domimo.Cell.from_dict({"x": value}),
    lambda value: GAME.check(0, {"type": "challenge", "placement": value}),
]
NUMBER_TAKERS = [
    GAME.view,
    GAME.deck.card,
    lambda value: GAME.check(value, domimo.EndRound()),
    lambda value: GAME.events(0, since=value),
    lambda value: domimo.Bot("easy", seed=value),
    lambda value: domimo.simulate(value, mode="strategy", players=2),
]
LIST_TAKERS = [lambda value: domimo.Links("fr").judge("mer", value)]


@pytest.mark.parametrize("kind", [KeyboardInterrupt, TypeError, ValueError, AttributeError])
def test_what_a_users_method_raises(kind):
    error = kind("mine")

    def fail(*_):
        raise error

    methods = dict.fromkeys(["__getitem__", "__iter__", "__len__"], fail)
    for value, takers in [
        (type("Number", (), {"__index__": fail})(), TAKERS + NUMBER_TAKERS),
        (type("Ratio", (), {"as_integer_ratio": fail, "__float__": fail})(), TAKERS),
        (type("Items", (), {"__iter__": fail})(), TAKERS + LIST_TAKERS),
        (type("Fields", (Mapping,), methods)(), TAKERS),
    ]:
        for take in takers:
            with pytest.raises(kind) as caught:
                take(value)
            assert caught.value is error


def test_a_value_of_the_wrong_type_is_still_refused():
    for value in [object(), 1j, numpy.array(1.5), Fraction(10**400), Decimal("sNaN")]:
        assert refusal(domimo.Challenge, value).code == "invalid_input"
        assert refusal(GAME.view, value).code == "invalid_input"
    assert domimo.PlaceCard(0, 1, 0, "mot", linked=numpy.array([4, 5])).linked == [4, 5]


CALLS = {
    "a view": (domimo.View.from_dict, VIEW.to_dict()),
    "a deck": (domimo.Deck, [{"text": "mer", "family": ("marin",)}, *VIEW.hand]),
    "a cell": (domimo.Cell.from_json, VIEW.cells[0].to_json()),
    "a save": (domimo.Game.load, json.loads(GAME.save())),
    "a repr": (repr, VIEW.board[0]),
    "a bad save": (domimo.Game.load, {"format": object()}),
    "a bad cell": (domimo.Cell.from_json, "{"),
    "a bad seat": (GAME.view, "one"),
    "a bad deck": (lambda name: domimo.Game("speed", 3, deck=name), "klingon"),
}


@pytest.mark.skipif(not hasattr(signal, "setitimer"), reason="needs a timer that sends signals")
@pytest.mark.parametrize("name", CALLS)
def test_ctrl_c_is_never_lost(name):
    call, argument = CALLS[name]
    pressed = []

    def press(*_):
        pressed.append(True)
        raise KeyboardInterrupt

    def call_until_pressed(delay):
        signal.setitimer(signal.ITIMER_REAL, delay)
        while not pressed:
            try:  # noqa: SIM105
                call(argument)
            except domimo.DomimoError:
                pass

    previous = signal.signal(signal.SIGALRM, press)
    try:
        for microseconds in range(50, 350):
            pressed.clear()
            with pytest.raises(KeyboardInterrupt):
                call_until_pressed(microseconds / 1e6)
    finally:
        signal.setitimer(signal.ITIMER_REAL, 0)
        signal.signal(signal.SIGALRM, previous)
