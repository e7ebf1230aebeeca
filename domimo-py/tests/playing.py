"""What the tests share."""

import itertools
from pathlib import Path

import pytest

import domimo

ROOT = Path(__file__).resolve().parents[2]
COLOURS = ["rouge", "bleu", "vert", "jaune"]
MODES = ["speed", "strategy"]


def refusal(call, *args, **kwargs):
    with pytest.raises(domimo.DomimoError) as caught:
        call(*args, **kwargs)
    return caught.value


def next_move(game):
    """A legal (actor, command), with a challenge now and then and a timeout at step 9."""
    table = game.view()
    seats = range(table.players)
    options = []
    if table.step == 9:
        options.append((domimo.HOST, domimo.Timeout(table.timer)))
    if table.ballot:
        placement = table.ballot.placement
        options += [(seat, domimo.Vote(placement, placement % 2 == 0)) for seat in seats]
    if table.challengeable and (table.step % 3 == 1 or table.step == 4):
        options += [(seat, domimo.Challenge(table.challengeable[-1])) for seat in seats]
    for seat in seats:
        for card in game.view(seat).hand[:1]:
            for cell in table.cells[:1]:
                word = f"mot{table.step}"
                options.append((seat, domimo.PlaceCard(card.id, cell.x, cell.y, word, cell.linked)))
    options.append((domimo.HOST, domimo.EndRound()))
    for actor, command in options:
        try:
            game.check(actor, command)
        except domimo.DomimoError:
            continue
        return actor, command
    raise AssertionError(f"no legal move in {table!r}")


def played(mode, steps=1000, **setup):
    game = domimo.Game(**{"mode": mode, "players": 4, "seed": 7, **setup})
    while not game.is_finished and game.view().step < steps:
        game.apply(*next_move(game))
    return game


def coloured_deck():
    """The built-in French cards, which take each of the colours in turn."""
    cards = domimo.Deck.builtin("fr").cards
    colours = itertools.cycle(COLOURS)
    return domimo.Deck([{"text": card.text, "packet": next(colours)} for card in cards])
