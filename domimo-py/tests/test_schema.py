"""The JSON Schema, against what the library really writes and reads."""

import json
from pathlib import Path

import pytest
from jsonschema import Draft202012Validator

import domimo

SCHEMA = json.loads((Path(__file__).parents[2] / "domimo-core/protocol/schema.json").read_text())


def validator(name, *, closed=False):
    """A closed one also refuses a field that the description lacks."""
    forms = {
        name: form | {"additionalProperties": False} if closed and "properties" in form else form
        for name, form in SCHEMA["$defs"].items()
    }
    return Draft202012Validator({"$defs": forms, "$ref": f"#/$defs/{name}"})


def test_it_is_a_schema():
    Draft202012Validator.check_schema(SCHEMA)


@pytest.mark.parametrize("mode", ["speed", "strategy"])
def test_a_whole_game_fits_it(mode):
    rules = {"rounds": 2, "referee_moves": "anticlockwise"}
    game = domimo.Game(mode=mode, players=3, seed=3, rules=rules)
    bots = [domimo.Bot(level) for level in ("random", "easy", "hard")]
    check = {name: validator(name, closed=True).validate for name in SCHEMA["$defs"]}
    while not game.is_finished:
        seat = game.view().step % 3
        check["View"](game.view(seat).to_dict())
        command = bots[seat].decide(game.view(seat))
        actor, command = (seat, command) if command else (domimo.HOST, domimo.Timeout())
        check["Command"](command.to_dict())
        game.apply(actor, command)
    for event in game.events(0):
        check["Event"](event.to_dict())
    check["Save"](json.loads(game.save()))


@pytest.mark.parametrize(
    "command",
    [
        {"type": "place_card", "card": 0, "x": 1, "y": 0},
        {"type": "place_card", "card": 0, "x": 1, "y": 0, "word": None, "linked": [3]},
        {"type": "place_card", "card": -1, "x": 1, "y": 0},
        {"type": "vote", "placement": 0},
        {"type": "vote", "placement": 0, "accept": 1},
        {"type": "end_round", "bogus": 1},
        {"type": "timeout", "timer": 3},
        {"type": "dance"},
    ],
)
def test_it_takes_the_commands_that_the_library_takes(command):
    try:
        domimo.Command.from_dict(command)
    except domimo.DomimoError as error:
        assert not validator("Command").is_valid(command)
        validator("ErrorData", closed=True).validate(error.to_dict())
    else:
        validator("Command").validate(command)
