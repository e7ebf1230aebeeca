"""Every release must open the pickles and the rooms in tests/saves."""

import json
import pickle

import pytest
from playing import MODES, ROOT, next_move, refusal

import domimo


def includes(now, then):
    """Whether everything that was there still is: a later release may add fields."""
    if isinstance(then, dict):
        return all(includes(now[field], value) for field, value in then.items())
    if isinstance(then, list):
        return len(now) == len(then) and all(map(includes, now, then))
    return now == then


@pytest.mark.parametrize("stage", ["underway", "finished"])
@pytest.mark.parametrize("mode", MODES)
def test_a_game_and_its_values(mode, stage):
    kept = pickle.loads((ROOT / f"tests/saves/{mode}_{stage}.pickle").read_bytes())
    game = kept["game"]
    assert (game.view().mode, game.is_finished) == (mode, stage == "finished")
    assert (game.view(1), game.events(1), game.deck) == (kept["view"], kept["events"], kept["deck"])
    for value, text in kept["values"]:
        assert includes(value.to_dict(), json.loads(text))
    game.undo()
    while not game.is_finished:
        game.apply(*next_move(game))


def test_a_bot_with_its_links():
    bot, host = pickle.loads((ROOT / "tests/saves/bot.pickle").read_bytes())
    links = domimo.Links("fr", [("hublot", "sous-marin", "strong")])
    assert bot == domimo.Bot("hard", seed=5, links=links, strict=True)
    assert host is domimo.HOST


def test_a_report_keeps_its_figures_and_says_which_it_lacks():
    report, tables = pickle.loads((ROOT / "tests/saves/report.pickle").read_bytes())
    for table, rows in tables.items():
        for now, then in zip(report.rows(table), rows, strict=True):
            assert {name: now[name] for name in then} == pytest.approx(then)
    assert str(report).startswith("12 speed games")
    assert all(row["stuck_low"] < row["stuck_high"] for row in report.rows("cards"))
    assert pickle.loads(pickle.dumps(report)) == report
    for table in ["themes", "packets", "durations", "endings"]:
        assert f"did not count {table}" in refusal(report.rows, table).message


@pytest.mark.parametrize("mode", MODES)
def test_a_room_whose_game_has_format_2(mode):
    path = ROOT / f"tests/saves/rooms/{mode}.json"
    room = domimo.Room.load(path.read_text("utf-8"))
    sent = path.with_suffix(".jsonl").read_text("utf-8").splitlines()
    for viewer, line in zip([None, 0, 1, 2], sent, strict=True):
        assert includes(json.loads(room.updates(viewer, 0).to_json()), json.loads(line))
    while room.next_time is not None:
        room.advance(room.next_time)
    assert room.game.is_finished
