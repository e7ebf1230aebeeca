"""The PettingZoo environment."""

import numpy as np
import pytest
from pettingzoo.test import api_test, render_test, seed_test
from pettingzoo.test.state_test import test_state_space as check_state_space
from playing import refusal

import domimo
from domimo.pettingzoo import env

SETUPS = [
    {},
    {"players": 2, "deck": "en", "rules": {"majority": "players", "check_words": False}},
    {"players": 3, "rules": {"hand_size": 2, "cards_per_player": 5, "covered_cards_score": True}},
]
WITH_BOTS = [{"bots": {0: "hard", 2: domimo.Bot("random")}}, {"players": 2, "bots": [None, "easy"]}]


# PettingZoo gives this advice to every environment with an action mask, except its own.
@pytest.mark.filterwarnings("ignore:Observation is not a NumPy", "ignore:Observation space for")
@pytest.mark.parametrize("setup", SETUPS + WITH_BOTS, ids=str)
def test_pettingzoos_own_tests(setup):
    api_test(env(**setup), num_cycles=100)
    seed_test(lambda: env(**setup), num_cycles=100)
    render_test(lambda render_mode: env(**setup, render_mode=render_mode))
    check_state_space(env(**setup))


# PettingZoo's own test of `state()` ignores the action mask.
@pytest.mark.parametrize("setup", SETUPS + WITH_BOTS, ids=str)
def test_every_state_is_in_its_space(setup):
    table = env(**setup)
    for seed in range(5):
        table.reset(seed=seed)
        for agent in table.agent_iter():
            assert table.state_space.contains(table.state())
            seen, _, terminated, _, _ = table.last()
            table.action_space(agent).seed(seed)
            table.step(
                None if terminated else table.action_space(agent).sample(seen["action_mask"])
            )


@pytest.mark.parametrize("seed", range(4))
@pytest.mark.parametrize("setup", SETUPS, ids=str)
def test_it_follows_the_game(setup, seed):
    table, rng, rewards = env(**setup), np.random.default_rng(seed), {}
    table.reset(seed=seed)
    game, cells = table.unwrapped.game, table.unwrapped.cells
    assert game.save() == domimo.Game("strategy", **{"players": 4, **setup}, seed=seed).save()
    for agent in table.agent_iter():
        seen, reward, is_over, _, info = table.last()
        view = game.view(table.possible_agents.index(agent))
        assert table.observation_space(agent).contains(seen)
        if is_over:
            rewards[view.viewer] = reward
            assert info["score"] == view.scores[view.viewer]
            table.step(None)
            continue
        allowed = np.flatnonzero(seen["action_mask"])
        moves = {(view.hand[n // len(cells)], cells[n % len(cells)]) for n in allowed}
        assert moves == {(card, (cell.x, cell.y)) for card in view.hand for cell in view.cells}
        assert list(seen["observation"][:2]) == [view.theme.id + 1, view.hand[0].id + 1]
        action = rng.choice(allowed)
        has_link = seen["observation"][-len(seen["action_mask"]) :][action] > 0
        table.step(action)
        is_veto_free = setup.get("rules", {}).get("majority") == "players"
        assert table.infos[agent]["accepted"] == (has_link or is_veto_free)
    winners = game.view().winners
    assert rewards == {seat: (seat in winners) / len(winners) for seat in range(view.players)}


def test_a_seed_decides_the_later_deals():
    def deals(seed):
        table = env()
        table.reset(seed=seed)
        return [(table.reset(), table.unwrapped.game.seed)[1] for _ in range(3)]

    assert deals(1) == deals(np.int64(1)) != deals(2)
    assert len(set(deals(1))) == 3


def test_only_the_agent_to_move_has_actions():
    table = env()
    table.reset(seed=1)
    assert [table.observe(agent)["action_mask"].sum() for agent in table.agents] == [16, 0, 0, 0]


@pytest.mark.parametrize("action", [1, -1, 256, None, "left"])
def test_a_bad_action_changes_nothing(action):
    table = env()
    table.reset(seed=1)
    assert refusal(table.step, action).field == "action"
    assert (table.agent_selection, table.unwrapped.game.view().step) == ("player_0", 0)


def test_bad_setups():
    assert refusal(env, 1).code == "invalid_setup"
    assert refusal(env, render_mode="rgb_array").field == "render_mode"
    assert "links" in refusal(env, deck={"cards": [f"carte{n}" for n in range(16)]}).message


@pytest.mark.parametrize("seed", range(4))
def test_bots_play_their_seats(seed):
    stubborn = domimo.Bot("hard", links=domimo.Links("fr"), strict=True)
    table, turns = env(bots=["hard", None, stubborn, "random"]), 0
    table.reset(seed=seed)
    game = table.unwrapped.game
    opening = domimo.Bot("hard").decide(domimo.Game("strategy", 4, seed=seed).view(0))
    assert (table.agents, game.view().used_words) == (["player_1"], [opening.word])
    while not table.terminations["player_1"]:
        assert game.view().turn == 1
        table.step(np.flatnonzero(table.observe("player_1")["action_mask"])[0])
        turns += 1
    winners = game.view().winners
    assert (turns, game.view().next_placement) == (4, 16)
    assert table.rewards == {"player_1": (1 in winners) / len(winners)}


def test_the_state_holds_every_hand():
    table = env(players=3, bots={0: "hard"})
    table.reset(seed=1)
    game, state, cells = table.unwrapped.game, table.state(), table.unwrapped.cells
    hands = [[card.id + 1 for card in game.view(seat).hand] for seat in range(3)]
    assert list(state[:13]) == [game.view().theme.id + 1, *hands[0], 0, *hands[1], *hands[2]]
    (laid,) = game.view().board
    cards, owners = state[13:-7].reshape(2, len(cells))
    assert (cards[cells.index((laid.x, laid.y))], owners.sum()) == (laid.card.id + 1, 1)
    assert list(state[-7:]) == [3, 4, 4, 1, 0, 0, 2]


@pytest.mark.parametrize(
    ("bots", "field"),
    [
        (["hard"] * 4, "bots"),
        ([None, "hard"], "bots"),
        ("hard", "bots"),
        ({4: "hard"}, "bots"),
        ({1: "sly"}, "bots[1]"),
        ({2: 7}, "bots[2]"),
    ],
    ids=str,
)
def test_bad_bots(bots, field):
    assert refusal(env, bots=bots).field == field
