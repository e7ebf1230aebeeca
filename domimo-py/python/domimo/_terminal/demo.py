"""A short game of each mode, played by bots."""

from __future__ import annotations

from .._error import DomimoError
from .._native import Bot, Game, Links, Pace, PlaceCard, Room
from .console import BOLD, WARNING, Console
from .narrator import INDENT, Narrator

LEVELS = ("hard", "medium", "easy")

# A seed's deal is the same in every release: this one gives "dent" to the first player.
STRATEGY_SEED, FORBIDDEN_WORD, BLUFF = 317, "dentiste", "valise"
SPEED_SEED = 45


def demonstrate(console: Console, links: Links | None = None) -> None:
    first, *others = (Bot(level, links=links, strict=True) for level in LEVELS)

    # The first seat makes two mistakes, and then leaves its cards to a bot.
    console.say("strategy", BOLD)
    game = Game("strategy", len(LEVELS), seed=STRATEGY_SEED)
    strategy = Narrator(Room(game, ["", *others], Pace(absence=0), stand_in=first), console, None)
    strategy.catch_up()
    _try_word(strategy, FORBIDDEN_WORD)
    _try_word(strategy, BLUFF)
    strategy.room.leave(0, 0)
    _play_out(strategy)

    console.show()
    console.say("speed", BOLD)
    game = Game("speed", len(LEVELS), seed=SPEED_SEED, rules={"hand_size": 3})
    _play_out(Narrator(Room(game, [first, *others]), console, None))

    console.show()
    console.say("invitation")


def _try_word(narrator: Narrator, word: str) -> None:
    console, view = narrator.console, narrator.room.view(0)
    card, cell = view.hand[0], view.cells[0]
    try:
        narrator.room.send(0, PlaceCard(card.id, cell.x, cell.y, word), 0)
    except DomimoError as error:
        console.say("tries", who=narrator.messages.player(0), card=card, word=word)
        refusal = console.phrase("forbidden", code=error.code, message=console.message(error))
        console.show(INDENT + refusal, WARNING)


def _play_out(narrator: Narrator) -> None:
    narrator.catch_up()
    while (time := narrator.room.next_time) is not None:
        narrator.room.advance(time)
        narrator.catch_up()
