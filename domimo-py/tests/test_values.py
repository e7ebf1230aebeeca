"""Typed values: they mirror their JSON, compare, hash, match, pickle and copy."""

import copy
import inspect
import json
import pickle
import subprocess
import sys

import pytest
from playing import MODES, next_move, played, refusal

import domimo

DECK = {
    "language": "fr",
    "cards": [
        {"text": f"carte{n}", "family": ["marin"], "key": f"{n}.png", "packet": "abcd"[n % 4]}
        for n in range(40)
    ],
}


def values():
    """Values of every class, from whole games."""
    found = [domimo.Rules(hand_size=2), domimo.Deck.builtin("en"), domimo.Deck.from_dict(DECK)]
    found += domimo.Links().hints(played("strategy", 0).view(0))[:2]
    found += [domimo.Links().weigh(word, ["verre"]) for word in ("sirop", "zqxurk")]
    for game in [played("speed", 0, deck=DECK, rules={"hand_size": 1}), *map(start, MODES)]:
        while not game.is_finished:
            actor, command = next_move(game)
            view = game.view(1)
            found += [command, view, view.rules, *view.hand[:1], *view.cells[:1], *view.board[-1:]]
            found += [view.ballot] if view.ballot else []
            game.apply(actor, command)
        found += game.events(1)
    return found + room_values()


def room_values():
    room = domimo.Room(start("strategy"), ["Ana", *[domimo.Bot(strict=True)] * 3])
    fresh = room.updates(1)
    card = room.view(0).hand[0].id
    room.send(0, domimo.PlaceCard(card, 1, 0, "zzyzx"), 1)
    room.advance(5)
    status = room.status(0)
    found = [fresh, room.updates(1, fresh.cursor), status, status.pace, domimo.Pace(turn=None)]
    return [*found, *status.seats, status.doubts[0], domimo.Waive(0), domimo.PassTurn()]


def start(mode):
    return played(mode, 0)


VALUES = values()


def plain(value):
    if isinstance(value, list):
        return [plain(item) for item in value]
    return value.to_dict() if hasattr(value, "to_dict") else value


def test_every_class_is_sampled():
    classes = {item for item in vars(domimo).values() if hasattr(item, "from_dict")}
    abstract = {domimo.Command, domimo.Event, domimo.DomimoError}
    native = {item for item in classes if "__match_args__" in vars(item)}
    assert native - abstract <= {type(value) for value in VALUES}


def test_attributes_mirror_the_json():
    for value in VALUES:
        if not isinstance(value, domimo.Deck):
            for field, expected in value.to_dict().items():
                assert plain(getattr(value, field)) == expected, (value, field)


def test_round_trips_give_equal_values():
    for value in VALUES:
        kind = type(value)
        assert json.loads(value.to_json()) == value.to_dict()
        for twin in [
            kind.from_dict(value.to_dict()),
            kind.from_json("\ufeff" + value.to_json()),
            kind.from_json(value.to_json().encode()),
            pickle.loads(pickle.dumps(value)),
            pickle.loads(pickle.dumps(value, protocol=0)),
            copy.copy(value),
            copy.deepcopy(value),
        ]:
            assert (type(twin), twin, hash(twin)) == (kind, value, hash(value))
            assert not twin != value  # noqa: SIM202


def test_different_values_differ():
    assert len(set(VALUES)) == len({(type(value), value.to_json()) for value in VALUES})
    assert domimo.Challenge(1) != domimo.Challenge(2)
    assert domimo.Challenge(1) != {"type": "challenge", "placement": 1}


def test_values_are_immutable():
    view = start("strategy").view(0)
    with pytest.raises(AttributeError):
        view.turn = 2
    view.hand.clear()
    view.cells[0].linked.clear()
    assert len(view.hand) == 4
    assert view.cells[0].linked == [view.theme.id]


@pytest.mark.parametrize("rules", [{}, {"cards_per_player": 24}])
def test_cells_that_are_kept_never_change(rules):
    game, kept = domimo.Game(mode="strategy", players=4, seed=1, rules=rules), []
    while (view := game.view(game.view().turn)).phase == "playing":
        expected = view.to_dict()["cells"]
        assert plain(view.cells) == expected
        index = view.step * 7 % len(expected)
        kept.append((view.cells[index], expected[index]))
        tip = max(view.cells, key=lambda cell: abs(cell.x))
        game.apply(view.turn, domimo.PlaceCard(view.hand[0].id, tip.x, tip.y, f"mot{view.step}"))
    assert [cell.to_dict() for cell, _ in kept] == [data for _, data in kept]
    with pytest.raises(AttributeError):
        kept[0][0].x = 5


def test_patterns():
    game = start("strategy")
    card = game.view(0).hand[0]
    command = domimo.PlaceCard(card=card.id, x=1, y=0, word=" souvenir ")
    match command, game.apply(0, command), game.view():
        case (
            domimo.PlaceCard(_, 1, 0, " souvenir ", None),
            [domimo.CardPlaced(0, 0, domimo.Card(id, text), x=1, word="souvenir"), last],
            domimo.View(phase="playing", board=[domimo.Placement(covered=False)]),
        ):
            assert (id, text) == (card.id, card.text)
        case other:
            pytest.fail(repr(other))
    assert isinstance(last, domimo.Event)
    assert repr(last) == f"TurnStarted(seq={last.seq}, player=1)"


def test_reprs():
    for value in VALUES:
        assert type(value).__name__ in repr(value)
        if isinstance(value, domimo.Command | domimo.Rules):
            assert eval(repr(value), vars(domimo)) == value
    assert repr(domimo.Vote(3, False)) == "Vote(placement=3, accept=False)"
    assert "987654" not in repr(domimo.Game("speed", 4, seed=987654))


def test_everything_public_is_documented():
    for name in domimo.__all__:
        item = getattr(domimo, name)
        assert item.__doc__, name
        for member, value in vars(item).items() if inspect.isclass(item) else []:
            assert member.startswith("_") or value.__doc__, f"{name}.{member}"


def test_a_subclass_reads_only_its_own_type():
    assert domimo.Command.from_dict({"type": "end_round"}) == domimo.EndRound()
    assert refusal(domimo.Vote.from_dict, {"type": "end_round"}).code == "invalid_input"


def test_later_releases_are_passed_on():
    view = start("speed").view(1)
    data = {"seq": view.next_seq, "type": "confetti", "colours": [1, 2]}
    event = domimo.Event.from_dict(data)
    assert (type(event), event.type, event.to_dict()) == (domimo.Event, "confetti", data)
    assert pickle.loads(pickle.dumps(event)) == event
    assert view.after(data).next_seq == view.next_seq + 1
    assert domimo.View.from_dict({**view.to_dict(), "weather": "fine"}) == view


def test_host_is_a_singleton():
    assert pickle.loads(pickle.dumps(domimo.HOST)) is domimo.HOST
    assert copy.deepcopy(domimo.HOST) is domimo.HOST


def test_a_first_game_imports_nothing_heavy():
    script = """
import sys
before = set(sys.modules)
import domimo
game = domimo.Game(mode="strategy", players=2)
game.apply(0, domimo.Bot().decide(game.view(0)))
print(*set(sys.modules) - before)
"""
    imported = subprocess.check_output([sys.executable, "-c", script], text=True).split()
    assert "domimo._native" in imported
    assert [name for name in imported if not name.startswith(("domimo", "__future__"))] == []
