"""What Python adds to a room. Its pacing is tested in the core."""

import copy
import json
import pickle
from fractions import Fraction

import pytest
from playing import MODES, refusal

import domimo

PACE = {"turn": 60, "objection": 5, "vote": 20, "round": 120, "absence": 30}


def new_room(mode="strategy", seats=None, **options):
    seats = seats or ["Ana", domimo.Bot("hard"), "Bo"]
    return domimo.Room(domimo.Game(mode, len(seats), seed=7), seats=seats, **options)


def play_out(room):
    while room.next_time is not None:
        room.advance(room.next_time)
    assert room.game.is_finished
    return room.save()


def test_seats_are_names_bots_or_both():
    room = new_room(seats=[" Ana ", domimo.Bot("easy"), ("Bo", domimo.Bot("hard"))])
    seats = [(seat.name, seat.level) for seat in room.status().seats]
    assert seats == [("Ana", None), ("", "easy"), ("Bo", "hard")]
    assert repr(room) == "<Room strategy, 3 players: playing at step 0, 0.0 s>"


def test_a_pace_is_typed_or_plain():
    for pace in [None, PACE, domimo.Pace(**PACE), json.dumps(PACE)]:
        assert new_room(pace=pace).status().pace == domimo.Pace()
    assert new_room(pace={"turn": None}).next_time is None


def test_commands_are_typed_plain_or_text():
    room = new_room(seats=["Ana", "Bo", "Cy"])
    card = room.view(0).hand[0].id
    room.send(0, {"type": "place_card", "card": card, "x": 1, "y": 0, "word": "zzyzx"}, 1)
    early = refusal(room.send, 1, domimo.PassTurn(), Fraction(3, 2))
    assert (early.code, early.wait_ms) == ("too_early", 4500)
    room.send(2, b'{"type": "waive", "placement": 0}', now=2.0)
    room.check(1, domimo.PassTurn())
    assert room.replay(viewer=None, step=0) == new_room().view()


def test_a_room_and_a_game_do_not_change_each_other():
    game = domimo.Game("strategy", 2, seed=7)
    room = domimo.Room(game, ["Ana", "Bo"])
    room.game.apply(domimo.HOST, domimo.Timeout())
    game.apply(domimo.HOST, domimo.Timeout())
    assert room.view().step == 0
    assert room.game.deck is game.deck


@pytest.mark.parametrize("mode", MODES)
def test_copies_saves_and_pickles_play_the_same(mode):
    room = new_room(mode)
    room.leave(2, 1)
    room.advance(70.1)
    save = room.save()
    twins = [domimo.Room.load(form) for form in [save, save.encode(), json.loads(save)]]
    twins += [copy.copy(room), copy.deepcopy(room), pickle.loads(pickle.dumps(room))]
    assert {twin.now for twin in twins} == {70.1}
    assert {play_out(twin) for twin in twins} == {play_out(room)}


def test_own_links_go_in_a_pickle_and_beside_a_save():
    own = domimo.Links("fr", rows=[("zorglub", "mer", "strong")])
    bots = [domimo.Bot(links=domimo.Links("fr")), domimo.Bot(links=own), domimo.Bot(links=own)]
    room = new_room(seats=bots, stand_in=domimo.Bot("easy", links=domimo.Links(builtin=False)))
    assert room.links == [own, domimo.Links(builtin=False)]
    assert refusal(domimo.Room.load, room.save()).code == "invalid_save"
    twins = [domimo.Room.load(room.save(), links=room.links), pickle.loads(pickle.dumps(room))]
    assert all(twin.links == room.links for twin in twins)
    assert {play_out(twin) for twin in twins} == {play_out(room)}


def test_loaded_rooms_share_a_deck():
    deck = domimo.Deck([f"carte{number}" for number in range(12)])
    room = domimo.Room(domimo.Game("strategy", 2, deck=deck), ["Ana", "Bo"])
    assert domimo.Room.load(room.save(), deck=deck).game.deck is deck


@pytest.mark.parametrize(
    ("call", "code", "field"),
    [
        (lambda room: domimo.Room("game", ["Ana", "Bo"]), "invalid_input", "game"),
        (lambda room: domimo.Room(room.game, "Ana"), "invalid_input", "seats"),
        (lambda room: domimo.Room(room.game, ["Ana", None, "Bo"]), "invalid_input", "seats[1]"),
        (lambda room: domimo.Room(room.game, [("Ana", "Bo")] * 3), "invalid_input", "seats[0]"),
        (lambda room: domimo.Room(room.game, ["Ana"]), "invalid_setup", "seats"),
        (lambda room: new_room(pace={"turn": -1}), "invalid_setup", "pace.turn"),
        (lambda room: new_room(pace={"turn": "60"}), "invalid_input", "turn"),
        (lambda room: new_room(pace={"turn": float("nan")}), "invalid_input", "turn"),
        (lambda room: new_room(stand_in="easy"), "invalid_input", "stand_in"),
        (lambda room: room.advance(float("nan")), "invalid_input", "now"),
        (lambda room: room.advance(-1), "invalid_input", "now"),
        (lambda room: room.advance("1"), "invalid_input", "now"),
        (lambda room: room.advance(True), "invalid_input", "now"),
        (lambda room: room.send(None, domimo.Timeout(), 0), "invalid_input", "actor"),
        (lambda room: room.leave(-1, 0), "unknown_player", None),
        (lambda room: room.status(3), "unknown_player", None),
        (lambda room: room.updates(0, "x"), "invalid_input", "cursor"),
        (lambda room: room.replay(0, 1), "invalid_input", "step"),
        (lambda room: domimo.Room.load(b"\xff"), "invalid_save", None),
    ],
)
def test_bad_input_names_its_cause_and_changes_nothing(call, code, field):
    room = new_room()
    before = room.save()
    error = refusal(call, room)
    assert (error.code, error.field, room.save()) == (code, field, before)
