"""A game that tells what happens in it."""

from __future__ import annotations

from collections.abc import Iterable

from .. import _native as domimo
from .console import BOLD, WARNING, Console


class Narrator:
    """Applies commands to `game`, and words the events for one viewer."""

    def __init__(self, game: domimo.Game, console: Console, viewer: int | None) -> None:
        self.game, self.console, self._viewer = game, console, viewer

    def begin(self) -> None:
        for event in self.game.events(self._viewer):
            self._tell(event, self.game.view(self._viewer))

    def apply(self, actor: int | domimo.Host, command: domimo.Command) -> None:
        before = self.game.view(self._viewer)
        self.game.apply(actor, command)
        for event in self.game.events(self._viewer, since=before.next_seq):
            self._tell(event, before)

    def draw(self) -> None:
        self.console.show(f"\n{self.game.view(self._viewer).to_text(self.console.language)}\n")

    def name(self, seat: int) -> str:
        return self.console.phrase("you" if seat == self._viewer else "seat", seat=seat + 1)

    def _tell(self, event: domimo.Event, before: domimo.View) -> None:
        phrase, show = self.console.phrase, self.console.show
        match event:
            case domimo.RoundStarted(number, referee, theme):
                if referee is None:
                    show(phrase("theme", theme=theme), BOLD)
                else:
                    opening = phrase("round", round=number + 1, theme=theme)
                    show(f"\n{opening} {phrase('referee', who=self.name(referee))}", BOLD)
            case domimo.CardPlaced():
                show(self._placement(event, before))
            case domimo.Challenged(_, player):
                show("    " + phrase("challenged", who=self.name(player)), WARNING)
            case domimo.VoteCast(_, player, accept) if before.ballot:
                show("    " + phrase("accepts" if accept else "refuses", who=self.name(player)))
            case domimo.LinkUpheld():
                show("    " + phrase("upheld"))
            case domimo.CardReturned(_, player, card):
                show("    " + phrase("returned", who=self.name(player), card=card), WARNING)
            case domimo.ThemeReplaced(_, _, card):
                show("    " + phrase("replaced", card=card), WARNING)
            case domimo.CardForfeited(player, card):
                show(phrase("forfeited", who=self.name(player), card=card))
            case domimo.RoundEnded(_, points) if before.mode == "speed":
                show(phrase("points", scores=self._by_seat(points)))
            case domimo.GameEnded(scores):
                self.draw()
                show(phrase("scores", scores=self._by_seat(scores)), BOLD)

    def _placement(self, event: domimo.CardPlaced, before: domimo.View) -> str:
        who, linked = self.name(event.player), joined(event.linked)
        line = self.console.phrase(
            "placed", who=who, card=event.card, linked=linked, word=event.word
        )
        for under in before.board:
            if (under.x, under.y) == (event.x, event.y) and not under.covered:
                line += self.console.phrase("covers", card=under.card)
        return line

    def _by_seat(self, points: list[int]) -> str:
        return ", ".join(f"{self.name(seat)} {score}" for seat, score in enumerate(points))


def joined(cards: Iterable[domimo.Card]) -> str:
    return " + ".join(card.text for card in cards)
