"""The player at the keyboard."""

from __future__ import annotations

import re
from collections.abc import Callable

from .._error import DomimoError
from .._native import Card, Command, Hint, Links, PassTurn, PlaceCard, Placement, View
from .console import FAINT, PROMPT, WARNING, Console
from .narrator import joined
from .reading import Place, folded, label, read_card, read_place, read_word

HINTS_SHOWN = 3
COLUMN_WIDTH = 48

HINT = {"?", "hint", "hints", "indice", "indices"}
HELP = {"h", "help", "aide"}
TABLE = {"table", "board"}
PASS = {"pass", "passe", "passer"}
QUIT = {"q", "quit", "quitter", "exit"}
YES = {"", "y", "yes", "o", "oui", "ok", "accept", "accepter"}
NO = {"n", "no", "non", "refuse", "refuser", "challenge", "contester"}


class Quit(Exception):
    """The person has left the game."""


class Person:
    """Asks until the answer is one that the game will take."""

    def __init__(self, console: Console, links: Links) -> None:
        self._console, self._links = console, links
        self._labels: dict[Place, str] = {}
        self._round = 0

    def accepts(self, placement: Placement, question: str) -> bool:
        while True:
            answer = self._ask(self._console.phrase(question, word=placement.word))
            keyword = _keyword(answer)
            if keyword in YES | NO:
                return keyword in YES
            verdict = self._links.judge(placement.word, [placement.card, *placement.linked])
            self._console.say(verdict if keyword in HINT else "yes_or_no", FAINT)

    def move(self, view: View, race: Callable[[], bool] | None = None) -> Command | None:
        """A legal move or a pass, or `None` if they lose the `race` to touch a key.

        Once they have begun on a move, a slip that needs typing again costs them no time.
        """
        console = self._console
        self._label_places(view)
        self._show_places(view)
        console.say("usage", FAINT, example=self._example(view))
        if race and not race():
            return None
        while True:
            line = console.ask(PROMPT)
            keyword = _keyword(line)
            if keyword in PASS or (not line and view.mode == "speed"):
                return PassTurn()
            try:
                if command := self._read(line, keyword, view):
                    view.check(command)
                    return command
            except DomimoError as error:
                console.show(console.message(error), WARNING)

    def _read(self, line: str, keyword: str, view: View) -> PlaceCard | None:
        if keyword in QUIT:
            raise Quit
        if keyword in HINT:
            self._show_hints(view)
        elif keyword in HELP or not line:
            self._console.say("help", example=self._example(view))
        elif keyword in TABLE and all(folded(card.text) != keyword for card in view.hand):
            self._console.show(f"\n{view.to_text(self._console.language)}\n")
            self._show_places(view)
        elif chosen := re.fullmatch(r"! ?([1-9]?)", line):
            if hints := self._hints(view)[int(chosen[1] or 1) - 1 :]:
                return hints[0].command
            self._console.say("no_such_hint", WARNING)
        elif found := read_card(line, view.hand):
            return self._complete(*found, view)
        else:
            self._console.say("which_card", WARNING, hand=", ".join(map(str, view.hand)))
        return None

    def _complete(self, card: Card, rest: str, view: View) -> PlaceCard | None:
        """Asks for whatever the line left out. An empty answer drops the move."""
        console = self._console
        rest = rest or self._ask(console.phrase("ask_place", card=card))
        places = {letter: place for place, letter in self._labels.items()}
        if not (found := read_place(rest, places)):
            console.say("which_place", WARNING)
            return None
        (x, y), word = found
        cell = next((cell for cell in view.cells if (cell.x, cell.y) == (x, y)), None)
        if cell and not word:
            cards = joined([card, *_cards(view, cell.linked)])
            if not (word := self._ask(console.phrase("ask_word", cards=cards))):
                return None
        return PlaceCard(card.id, x, y, read_word(word))

    def _ask(self, prompt: str) -> str:
        answer = self._console.ask(prompt)
        if _keyword(answer) in QUIT:
            raise Quit
        return answer

    def _label_places(self, view: View) -> None:
        """A place keeps its letter all round, so that a bot's card cannot redirect a move."""
        if view.round != self._round:
            self._labels, self._round = {}, view.round
        for cell in view.cells:
            self._labels.setdefault((cell.x, cell.y), label(len(self._labels)))

    def _show_places(self, view: View) -> None:
        showing = {(laid.x, laid.y): laid.card for laid in view.board if not laid.covered}
        places = []
        order = list(self._labels)
        for cell in sorted(view.cells, key=lambda cell: order.index((cell.x, cell.y))):
            letter = self._labels[cell.x, cell.y]
            place = f"{letter:>3}  {f'{cell.x},{cell.y}':<6}{joined(_cards(view, cell.linked))}"
            if under := showing.get((cell.x, cell.y)):
                place += self._console.phrase("covers", card=under)
            places.append(place)
        height = len(places)
        if max(map(len, places), default=0) < COLUMN_WIDTH:
            height = (height + 1) // 2
        self._console.say("places", FAINT)
        for row in range(height):
            line = "".join(place.ljust(COLUMN_WIDTH) for place in places[row::height])
            self._console.show(line.rstrip())

    def _hints(self, view: View) -> list[Hint]:
        """The best ones, less those that repeat a card and its word on another cell."""
        distinct: dict[tuple[Card, str], Hint] = {}
        for hint in self._links.hints(view):
            distinct.setdefault((hint.card, hint.word), hint)
        return list(distinct.values())[:HINTS_SHOWN]

    def _show_hints(self, view: View) -> None:
        hints = self._hints(view)
        self._console.say("hints" if hints else "no_hint", FAINT)
        for number, hint in enumerate(hints, 1):
            letter = self._labels[hint.x, hint.y]
            self._console.show(f" !{number}  {hint.card} {letter} {hint.word}")

    def _example(self, view: View) -> str:
        letter = min(self._labels[cell.x, cell.y] for cell in view.cells)
        return self._console.phrase("example", card=view.hand[0], place=letter)


def _keyword(line: str) -> str:
    return folded(line) or line


def _cards(view: View, ids: list[int]) -> list[Card]:
    on_table = {card.id: card for card in [view.theme, *(laid.card for laid in view.board)]}
    return [on_table[id] for id in ids]
