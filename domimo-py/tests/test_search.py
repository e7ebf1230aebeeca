"""Imagined games, and bots that play a game out."""

import copy
import pickle

import pytest
from playing import MODES, played, refusal

import domimo
from domimo import Game


@pytest.mark.parametrize("viewer", [None, 2])
@pytest.mark.parametrize("mode", MODES)
def test_bots_play_out_an_imagined_game(mode, viewer):
    view = played(mode, 5).view(viewer)
    game = Game.imagine(view, seed=1)
    twins = [Game.imagine(view.to_json(), deck="fr", seed="1"), copy.deepcopy(game)]
    assert (game.view(viewer), game.events()) == (view, [])
    for each in [game, *twins]:
        each.play_out(["hard", domimo.Bot("easy", 3), "random", "medium"])
        assert each.is_finished
        assert each.view(0) == game.view(0)
    assert game.events()[0].seq == view.next_seq


def test_a_seed_is_drawn_if_none_is_given():
    view = played("strategy", 0).view(0)
    one, other = Game.imagine(view), Game.imagine(view)
    assert one.seed != other.seed
    assert Game.imagine(view, seed=one.seed).view(1) == one.view(1)


def test_an_imagined_game_has_no_past():
    game = Game.imagine(played("strategy", 5).view(0))
    assert refusal(game.undo).code == "nothing_to_undo"
    assert "imagined" in refusal(game.save).message
    assert refusal(pickle.dumps, game).code == "invalid_save"


def test_bad_arguments_are_named():
    game = played("strategy", 0)
    assert refusal(Game.imagine, game.view(0), deck="en").field == "deck"
    assert refusal(Game.imagine, game.view(0), seed=-1).field == "seed"
    assert refusal(Game.imagine, game).code == "invalid_input"
    assert refusal(game.play_out, "hard").field == "bots"
    assert refusal(game.play_out, ["hard"] * 3).field == "bots"
    assert refusal(game.play_out, ["hard", "hard", "hard", "sly"]).field == "bots[3]"
    assert refusal(game.play_out, [None] * 4).field == "bots[0]"
    assert game.view().step == 0
