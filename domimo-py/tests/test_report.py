"""A report's figures, held against the games themselves."""

import copy
import math
import pickle
import random
import statistics
from collections import Counter

import pytest
from playing import COLOURS, MODES, coloured_deck, refusal

import domimo
from domimo._simulation import rows, settings
from domimo._simulation.statistics import win_interval
from domimo._simulation.tally import Rounds

TABLES = ["seats", "bots", "scores", "lines", "cards", "totals"]
TABLES += ["themes", "packets", "durations", "endings"]
STUCK_BY_EVENT = {"card_placed": -1, "card_returned": 1, "theme_replaced": 1}


def simulate(games=30, **options):
    usual = {"mode": "strategy", "bots": ["hard", "easy", "easy"], "seed": 1}
    return domimo.simulate(games, **{**usual, **options})


@pytest.mark.parametrize("mode", MODES)
def test_the_figures_are_those_of_its_games(mode):
    report = simulate(40, mode=mode, start=5)
    wins, wins_by_seat, scores = [0] * 3, [0] * 3, [[], [], []]
    types, lengths, stuck, steps = Counter(), Counter(), Counter(), 0
    for index in range(5, 45):
        game = report.game(index)
        view = game.view()
        steps += view.step
        for seat in view.winners:
            wins_by_seat[seat] += 1 / len(view.winners)
            wins[(seat - index) % 3] += 1 / len(view.winners)
        for seat, score in enumerate(view.scores):
            scores[seat].append(score)
            drawn = [
                event.cards or [] for event in game.events(seat) if event.type == "cards_drawn"
            ]
            stuck.update(card.id for cards in drawn for card in cards)
        for event in game.events():
            types[event.type] += 1
            if event.type == "card_placed":
                lengths[len(event.linked) + 1] += 1
                stuck[event.card.id] -= 1
            elif event.type in ("card_returned", "theme_replaced"):
                stuck[event.card.id] += 1

    assert (report.games, report.commands) == (types["game_ended"], steps)
    assert (report.rounds, report.placements) == (types["round_ended"], types["card_placed"])
    assert report.challenges == types["challenged"]
    assert report.refusals == types["card_returned"] + types["theme_replaced"]
    assert report.wins == pytest.approx(wins)
    assert report.wins_by_seat == pytest.approx(wins_by_seat)
    assert {row["length"]: row["placed"] for row in report.rows("lines")} == lengths
    assert sum(row["refused"] for row in report.rows("lines")) == report.refusals
    assert {row["card"]: row["stuck"] for row in report.rows("cards") if row["stuck"]} == +stuck
    spread = Counter((seat, score) for seat in range(3) for score in scores[seat])
    assert {(row["seat"], row["score"]): row["games"] for row in report.rows("scores")} == spread
    for row, own in zip(report.rows("seats"), scores, strict=True):
        assert row["score_mean"] == pytest.approx(statistics.mean(own))
        assert row["score_sd"] == pytest.approx(statistics.stdev(own))
        assert row["score_median"] == statistics.median_low(own)
        assert (row["score_min"], row["score_max"]) == (min(own), max(own))
        assert row["win_low"] < row["win_rate"] < row["win_high"]


@pytest.mark.parametrize("mode", MODES)
def test_themes_packets_and_endings_are_those_of_its_games(mode):
    report = simulate(40, mode=mode, deck=coloured_deck(), shuffle_packets=True)
    rounds, stuck, wins, margins = Counter(), Counter(), Counter(), Counter()
    for index in range(40):
        game = report.game(index)
        *_, second, best = sorted(game.view().scores)
        margins[min(best - second, 2)] += 1
        packets = {}
        for seat in range(3):
            for event in game.events(seat):
                if event.type == "round_started":
                    number, theme = event.round, event.theme.text
                    rounds[theme] += seat == 0
                elif event.type == "cards_drawn" and event.player == seat:
                    packets[number, seat] = COLOURS[event.cards[0].id % len(COLOURS)]
                    stuck.update({theme: event.count, packets[number, seat]: event.count})
                elif event.type in STUCK_BY_EVENT and event.player == seat:
                    change = STUCK_BY_EVENT[event.type]
                    stuck.update({theme: change, packets[number, seat]: change})
        rounds.update(packets.values())
        for end in (event for event in game.events() if event.type == "round_ended"):
            points = {
                name: end.points[seat] for (n, seat), name in packets.items() if n == end.round
            }
            winners = [name for name in points if points[name] == max(points.values())]
            wins.update({name: 1 / len(winners) for name in winners})

    for row in report.rows("themes") + report.rows("packets"):
        name = row.get("name") or row["text"]
        assert (row["rounds"], row["stuck"]) == (rounds[name], stuck[name])
        assert row.get("wins", 0) == pytest.approx(wins[name])
    assert [row["name"] for row in report.rows("packets") if row["rounds"]] == COLOURS
    endings = {row["ending"]: row["games"] for row in report.rows("endings")}
    assert endings == {"tied": margins[0], "close": margins[1], "clear": margins[2]}


def test_durations_sum_up_those_of_single_games():
    each = [simulate(1, start=game).rows("durations")[0]["minutes_mean"] for game in range(20)]
    (row,) = simulate(20).rows("durations")
    margin = 1.96 * statistics.stdev(each) / math.sqrt(20)
    assert 1 < row["minutes_mean"] == pytest.approx(statistics.mean(each))
    assert row["minutes_high"] - row["minutes_low"] == pytest.approx(2 * margin, rel=1e-3)
    quantiles = [row[f"minutes_{name}"] for name in ("p10", "median", "p90")]
    assert quantiles == [sorted(each)[rank] for rank in (1, 9, 17)]


def test_a_cards_interval_is_wilsons():
    for row in simulate(60, mode="speed").rows("cards", 0.9):
        expected = win_interval({1: row["stuck"]}, row["drawn"], 0.9)
        assert (row["stuck_low"], row["stuck_high"]) == pytest.approx(expected)


def test_cards_that_stick_together_widen_the_interval():
    def width(stuck):
        row = rows._stuck(Rounds(1600, stuck), 0.95)
        assert row["stuck_low"] < row["stuck_rate"] == 0.5 < row["stuck_high"]
        return row["stuck_high"] - row["stuck_low"]

    low, high = win_interval({1: 200}, 400, 0.95)
    assert width({0: 200, 4: 200}) == pytest.approx(high - low)
    assert width({1: 200, 3: 200}) == pytest.approx((high - low) / 2, rel=0.02)


def test_colours_are_either_chosen_or_shuffled():
    options = {"deck": coloured_deck(), "first_packets": COLOURS[:3], "shuffle_packets": True}
    assert refusal(simulate, **options).field == "shuffle_packets"
    assert refusal(simulate, shuffle_packets="yes").field == "shuffle_packets"
    assert simulate(shuffle_packets=True).rows("packets") == []


@pytest.mark.parametrize("mode", MODES)
def test_parts_add_up_exactly(mode):
    options = {"mode": mode, "deck": coloured_deck(), "shuffle_packets": True}
    whole = simulate(50, **options)
    a, b, c = (simulate(n, start=start, **options) for start, n in [(0, 1), (1, 22), (23, 27)])
    for total in [a + b + c, c + a + b, sum([b, c, a]), whole + simulate(0, **options)]:
        assert total == whole
        assert (total.wins, str(total)) == (whole.wins, str(whole))
        assert all(total.rows(table) == whole.rows(table) for table in TABLES)
    assert a + c != whole
    assert (a + c).ranges == [range(1), range(23, 50)]
    assert (a + c).game(30).save() == whole.game(30).save()
    assert "(0-0, 23-49)" in refusal((a + c).game, 10).message


@pytest.mark.parametrize(
    ("options", "name"),
    [
        ({"seed": 2}, "seed"),
        ({"mode": "speed"}, "mode"),
        ({"bots": ["easy", "easy", "hard"]}, "bots"),
        ({"links": domimo.Links(rows=[("zigouigoui", "chat", "loose")])}, "bots"),
        ({"rotate": False}, "rotate"),
        ({"shuffle_packets": True}, "shuffle_packets"),
        ({"deck": "en"}, "deck"),
        ({"first": 1}, "first"),
        ({"shuffle": False}, "shuffle"),
        ({"first_theme": "jardin"}, "first_theme"),
        ({"rules": {"covered_cards_score": True}}, "rules"),
    ],
    ids=str,
)
def test_other_settings_do_not_add_up(options, name):
    error = refusal(sum, [simulate(2), simulate(2, start=2, **options)])
    assert error.message.endswith(f"in: {name}.")


def test_a_game_is_never_counted_twice():
    assert "game 9" in refusal(sum, [simulate(10), simulate(10, start=9)]).message
    assert "game 3" in refusal(sum, [simulate(10), simulate(1, start=3)]).message
    with pytest.raises(TypeError):
        simulate(1) + 1


def test_pickle_and_copy():
    report = simulate(deck=domimo.Deck.builtin("en").to_dict(), links=domimo.Links("en"))
    for again in [pickle.loads(pickle.dumps(report)), copy.copy(report), copy.deepcopy(report)]:
        assert again == report
        assert again.game(7).save() == report.game(7).save()
    assert b"_simulation" not in pickle.dumps(report)


def test_another_release_reads_a_report_but_does_not_replay_it(monkeypatch):
    report = simulate()
    monkeypatch.setattr(settings, "__version__", "99.0.0")
    assert pickle.loads(pickle.dumps(report)).wins == report.wins
    assert "99.0.0" in refusal(report.game, 0).message


@pytest.mark.parametrize("games", [0, 1, 30])
def test_pandas_takes_the_rows(games):
    import pandas

    report = simulate(games)
    frames = {table: pandas.DataFrame(report.rows(table)) for table in TABLES}
    assert frames["seats"]["wins"].sum() == pytest.approx(games)
    assert list(frames["bots"]["bot"]) == ["hard", "easy", "easy"]
    assert frames["cards"]["drawn"].sum() == frames["totals"]["placements"][0] == 12 * games


def test_bad_questions():
    report = simulate(3)
    assert "seats, bots" in refusal(report.rows, "players").message
    for confidence in [95, 1.0, 0.0, math.nan, "high"]:
        assert refusal(report.rows, "seats", confidence).field == "confidence"
        assert refusal(report.favoured_seats, confidence).field == "confidence"
    for index in [3, -1, 0.5, None]:
        assert refusal(report.game, index).field == "index"


def test_it_prints_its_answers():
    report = simulate(60)
    worst = max(report.rows("cards"), key=lambda row: (row["stuck_rate"] or 0, row["stuck"]))
    text = str(report)
    assert f"{report.wins[0] / 60:.1%}" in text
    assert f"{report.refusals / 720:.1%} refused" in text
    assert f"Most often stuck: {worst['text']}" in text
    assert max(map(len, text.splitlines())) <= 100
    assert repr(report) == "<Report on 60 strategy games: hard, easy, easy, seed 1>"


@pytest.mark.parametrize(
    ("name", "value"),
    [("hand_size", 3), ("cards_per_player", 6), ("rounds", 2), ("referee_moves", "anticlockwise")],
)
def test_it_prints_the_house_rules_that_differ(name, value):
    heading = str(simulate(0, mode="speed", rules={name: value}))
    assert heading == f"0 speed games, 3 players, seed 1, {name}={value!r}"


def test_without_ties_the_interval_is_wilsons():
    assert win_interval({1: 81}, 263, 0.95) == pytest.approx((0.2553, 0.3662), abs=1e-4)
    assert win_interval({1: 0}, 20, 0.95) == pytest.approx((0, 0.1611), abs=1e-4)


def test_ties_narrow_the_interval_but_never_to_a_point():
    plain, tied = win_interval({1: 500}, 1000, 0.95), win_interval({2: 1000}, 1000, 0.95)
    assert plain[0] < tied[0] < 0.499 < 0.501 < tied[1] < plain[1]


@pytest.mark.parametrize("games", [30, 400])
@pytest.mark.parametrize("odds", [(0.7, 0.3, 0, 0), (0.5, 0.1, 0.3, 0.1), (0.1, 0.05, 0.85, 0)])
def test_the_interval_covers_the_truth_95_times_in_100(games, odds):
    """`odds` are those of losing, and then of being one of 1, 2 or 3 winners."""
    truth, rng, covered = odds[1] + odds[2] / 2 + odds[3] / 3, random.Random(1), 0
    for _ in range(1000):
        wins = Counter(filter(None, rng.choices(range(4), odds, k=games)))
        low, high = win_interval(wins, games, 0.95)
        covered += low <= truth <= high
    assert 925 <= covered <= (975 if games == 400 else 1000)


def test_favoured_seats():
    class OnlyFromSeat:
        def __init__(self, *seats):
            self.seats = seats

        def decide(self, view):
            return domimo.Bot("random").decide(view) if view.viewer in self.seats else None

    assert simulate(20, bots=[OnlyFromSeat(1)] * 3).favoured_seats() == [1]
    assert simulate(20, bots=[OnlyFromSeat()] * 3).favoured_seats() == []
    assert simulate(1, bots=[OnlyFromSeat(1)] * 3).favoured_seats() == []
