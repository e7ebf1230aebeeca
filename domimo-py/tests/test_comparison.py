"""House rules on the same deals."""

import pickle

import pytest
from playing import refusal

import domimo

RULES = {"usual": {}, "kept": domimo.Rules(covered_cards_score=True), "long": {"hand_size": 5}}
SETTINGS = {"mode": "strategy", "bots": ["hard", "easy", "easy"], "seed": 3}


def compare(games=20, **options):
    return domimo.compare(games, **{"rules": RULES, **SETTINGS, **options})


def test_each_report_is_that_of_its_rules():
    compared = compare()
    assert list(compared) == list(RULES)
    for name, rules in RULES.items():
        assert compared[name] == domimo.simulate(20, rules=rules, **SETTINGS)
    assert compared.rows("seats", 0.9)[3] == {
        "rules": "kept",
        **compared["kept"].rows("seats", 0.9)[0],
    }


def test_the_deals_are_the_same_even_when_the_seed_is_drawn():
    def deal(report):
        theme, drawn = report.game(7).events(0)[:2]
        return theme, drawn.cards[:4]

    usual, *others = map(deal, compare(seed=None, bots=iter(["easy"] * 3)).values())
    assert others == [usual, usual]


def test_parts_add_up_exactly_and_pickle():
    whole = compare(30)
    assert sum([compare(19, start=11), compare(11)]) == whole != compare(29)
    assert pickle.loads(pickle.dumps(whole)) == whole
    assert b"_simulation" not in pickle.dumps(whole)
    fewer = compare(1, start=30, rules={"usual": {}})
    assert refusal(sum, [whole, fewer]).message.endswith("kept, long.")


@pytest.mark.parametrize("games", [1, 20])
def test_it_prints_a_line_for_each(games):
    compared = compare(games)
    lines = str(compared).splitlines()[-3:]
    for line, (name, report) in zip(lines, compared.items(), strict=True):
        assert line.split()[:2] == [name, f"{report.wins_by_seat[0] / games:.1%}"]
    assert str(compare(0)).startswith("0 strategy games")


@pytest.mark.parametrize("rules", [{}, None, [{}], {1: {}}])
def test_rules_need_names(rules):
    assert refusal(compare, rules=rules).field == "rules"


def test_a_mistake_is_named_before_any_game_is_played():
    class Untouched:
        def decide(self, view):
            raise AssertionError

    rules = {"usual": {}, "huge": {"hand_size": 99}}
    error = refusal(compare, rules=rules, bots=[Untouched(), "easy"])
    assert (error.code, error.field) == ("invalid_setup", "rules.hand_size")
    assert error.message == "rules.hand_size: This game takes 1 to 8, not 99. (Under 'huge'.)"
    assert "'hand_size'" in refusal(compare, rules={"hand_size": 5}).message
