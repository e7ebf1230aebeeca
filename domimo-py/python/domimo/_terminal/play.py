"""A person against bots."""

from __future__ import annotations

import math
import time

from .._native import (
    Bot,
    Challenge,
    Command,
    Game,
    Links,
    Pace,
    Placement,
    Room,
    RoomStatus,
    Vote,
    Waive,
)
from .console import BOLD, FAINT, WARNING, Console
from .narrator import Narrator
from .person import Person

READING_SECONDS = 0.7
# No clock runs out on the person, and the pause for objections lasts until they have answered.
PATIENT = {"turn": None, "vote": None, "round": None, "objection": 1e6}


class Sitting:
    """A person's seat in a room of bots.

    The room's time skips ahead while others are awaited, and stands still while the person is. Only
    in a race does it follow the real clock: in speed mode, on a terminal and at a `pace` above 0.
    """

    def __init__(
        self, game: Game, console: Console, links: Links, *, seat: int, level: str, pace: float
    ) -> None:
        view = game.view()
        self._is_race = view.mode == "speed" and console.is_live and pace > 0
        bot = Bot(level, game.seed, links=links, deck=game.deck)
        seats: list[str | Bot] = ["" if n == seat else bot for n in range(view.players)]
        self._room = Room(game, seats, Pace(**PATIENT, thinking=pace if self._is_race else 1))
        self._console, self._links, self._seat, self._level = console, links, seat, level
        self._narrator = Narrator(self._room, console, seat)

    def play(self, games: int) -> None:
        self._welcome()
        for number in range(games):
            if number:
                self._room.rematch(self._room.now)
            if games > 1:
                self._console.say("game_of_match", BOLD, number=number + 1, games=games)
            self._play_game()
            if games > 1:
                self._show_totals()
        leaders = self._room.status().leaders
        if self._seat in leaders:
            self._console.say("won" if len(leaders) == 1 else "tied", BOLD)

    def _welcome(self) -> None:
        console, game = self._console, self._room.game
        mode = game.view().mode
        console.say("welcome", BOLD, seat=self._seat + 1, level=self._level, seed=game.seed)
        console.say(f"{mode}_rules")
        if mode == "speed":
            console.say("clock" if self._is_race else "no_clock")
        if missing := self._links.missing(game.deck):
            console.say("uncovered", WARNING, count=len(missing))
        if mode == "strategy":
            console.show()

    def _show_totals(self) -> None:
        seats, name = enumerate(self._room.status().seats), self._narrator.messages.player
        totals = ", ".join(f"{name(number)} {seat.total}" for number, seat in seats)
        self._console.say("totals", BOLD, totals=totals)
        self._console.show()

    def _play_game(self) -> None:
        self._person, self._round_announced = Person(self._console, self._links), -1
        self._narrator.catch_up()
        while self._room.view().phase != "finished":
            if command := self._answer(self._room.status()):
                self._room.send(self._seat, command, self._room.now)
            self._narrator.catch_up()

    def _answer(self, status: RoomStatus) -> Command | None:
        """What the person says, if they are awaited. Bots judge first, to spare them a question."""
        mine = status.seats[self._seat]
        bots_are_judging = any(seat.level and seat.to_judge is not None for seat in status.seats)
        if mine.to_vote is not None:
            return Vote(mine.to_vote, self._person.accepts(self._laid(mine.to_vote), "ask_vote"))
        is_strategy = self._room.view().mode == "strategy"
        if mine.to_judge is not None and not (bots_are_judging and is_strategy):
            accepts = self._person.accepts(self._laid(mine.to_judge), "ask_accept")
            return Waive(mine.to_judge) if accepts else Challenge(mine.to_judge)
        may_move = mine.to_place and not mine.passed and mine.ready_at is None
        if may_move and (self._is_race or not bots_are_judging):
            return self._move()
        self._skip_ahead()
        return None

    def _laid(self, placement: int) -> Placement:
        return next(laid for laid in self._room.view().board if laid.placement == placement)

    def _move(self) -> Command | None:
        view = self._room.view(self._seat)
        if self._is_race and view.round > self._round_announced:
            self._round_announced = view.round
            self._console.ask(self._console.phrase("ready"))
        self._narrator.draw()
        return self._person.move(view, self._race if self._is_race else None)

    def _race(self) -> bool:
        """Runs the room in real time. True at a key, and False if the table changes first."""
        room = self._room
        step = room.view().step
        while (due := room.next_time) is not None:
            start = time.monotonic()
            if self._console.key_within(due - room.now):
                just_before = max(room.now, math.nextafter(due, 0))
                room.advance(min(room.now + time.monotonic() - start, just_before))
                return True
            room.advance(due)
            if room.view().step != step:
                return False
        self._console.say("stuck", FAINT)
        return True

    def _skip_ahead(self) -> None:
        step, due = self._room.view().step, self._room.next_time
        assert due is not None, "a room that awaits no person has something due"
        self._room.advance(due)
        if self._room.view().step != step:
            self._console.pause(READING_SECONDS)
