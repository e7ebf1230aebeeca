"""Tells what happens in a room."""

from __future__ import annotations

from collections.abc import Iterable

from .. import _native as domimo
from .console import BOLD, FAINT, PLAIN, WARNING, Console

INDENT = "    "


class Narrator:
    """Lays out the library's sentences for one viewer."""

    def __init__(self, room: domimo.Room, console: Console, viewer: int | None) -> None:
        self.room, self.console, self._viewer = room, console, viewer
        seats = range(room.view().players)
        names = [console.phrase("you" if n == viewer else "seat", seat=n + 1) for n in seats]
        self.messages = domimo.Messages(console.language, names)
        self._cursor = 0

    def catch_up(self) -> None:
        updates = self.room.updates(self._viewer, self._cursor)
        self._cursor = updates.cursor
        doubts = {doubt.seq: doubt for doubt in updates.status.doubts}
        # A fresh view is that of a new game.
        for event in self.room.game.events(self._viewer) if updates.view else updates.events:
            self._tell(event)
            if event.seq in doubts:
                self.console.show(INDENT + self.messages.doubt(doubts[event.seq]), FAINT)

    def draw(self) -> None:
        self.console.show(f"\n{self.room.view(self._viewer).to_text(self.console.language)}\n")

    def _tell(self, event: domimo.Event) -> None:
        is_speed = self.room.view().mode == "speed"
        match event:
            case domimo.RoundStarted():
                before, style = "\n" * is_speed, BOLD
            case domimo.Challenged() | domimo.CardReturned() | domimo.ThemeReplaced():
                before, style = INDENT, WARNING
            case domimo.VoteCast() | domimo.LinkUpheld():
                before, style = INDENT, PLAIN
            case domimo.GameEnded():
                self.draw()
                before, style = "", BOLD
            case domimo.CardsDrawn() | domimo.TurnStarted():
                return
            case domimo.RoundClosing() | domimo.RoundResumed():
                return
            case domimo.RoundEnded() if not is_speed:
                return
            case _:
                before, style = "", PLAIN
        self.console.show(before + self.messages.event(event), style)


def joined(cards: Iterable[domimo.Card]) -> str:
    return " + ".join(card.text for card in cards)
