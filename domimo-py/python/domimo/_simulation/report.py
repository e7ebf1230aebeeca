"""What a simulation found."""

from __future__ import annotations

from collections.abc import Iterable
from typing import Any, Literal, SupportsIndex, final, overload

from .._native import Bot, Card, Deck, Game, Rules
from . import rows, statistics
from .arguments import MAX_GAMES, expected, invalid, whole_number
from .players import RecordedPlayers, Tape, recorded_answers
from .printing import describe
from .settings import Settings
from .tally import Tally


@final
class Report:
    """What `simulate` found. Print it for a summary, or take its `rows` to pandas.

    Reports on different games of the same settings add up exactly, with `+` or `sum`.
    """

    __module__ = "domimo"

    def __init__(
        self, settings: Settings, ranges: Iterable[range], tally: Tally, tape: Tape
    ) -> None:
        self._settings, self._ranges = settings, _join(ranges)
        self._tally, self._tape = tally, tape

    @property
    def games(self) -> int:
        """Games played."""
        return self._tally.totals["games"]

    @property
    def rounds(self) -> int:
        """Rounds played."""
        return self._tally.totals["rounds"]

    @property
    def commands(self) -> int:
        """Commands accepted, the host's included."""
        return self._tally.totals["commands"]

    @property
    def placements(self) -> int:
        """Cards laid, those later refused included."""
        return self._tally.totals["placements"]

    @property
    def challenges(self) -> int:
        """Links challenged."""
        return self._tally.totals["challenges"]

    @property
    def refusals(self) -> int:
        """Links refused."""
        return self._tally.totals["refusals"]

    @property
    def timeouts(self) -> int:
        """Times that play stalled, and the host called time."""
        return self._tally.totals["timeouts"]

    @property
    def wins(self) -> list[float]:
        """Games won by each entry of `bots`, a tie being split evenly."""
        return [statistics.split_wins(results.wins) for results in self._tally.by_entry]

    @property
    def wins_by_seat(self) -> list[float]:
        """Games won from each seat, a tie being split evenly."""
        return [statistics.split_wins(results.wins) for results in self._tally.by_seat]

    @property
    def mode(self) -> str:
        """`"speed"` or `"strategy"`."""
        return str(self._settings.setup["mode"])

    @property
    def players(self) -> int:
        """The number of seats."""
        return len(self._settings.bots)

    @property
    def bots(self) -> list[str]:
        """Each entry's level, or for a Python player the name of its class."""
        return [bot.level if isinstance(bot, Bot) else bot for bot in self._settings.bots]

    @property
    def seed(self) -> int:
        """The seed that was given or drawn."""
        return int(self._settings.setup["seed"])

    @property
    def deck(self) -> Deck:
        """The deck played with."""
        deck: Deck = self._settings.setup["deck"]
        return deck

    @property
    def rules(self) -> Rules:
        """The house rules played with."""
        rules: Rules = self._settings.setup["rules"]
        return rules

    @property
    def rotate(self) -> bool:
        """Whether entry e sat at seat e + i in game i, wrapping, rather than always at seat e."""
        return self._settings.rotate

    @property
    def ranges(self) -> list[range]:
        """The numbers of the games played, in ascending runs."""
        return list(self._ranges)

    @property
    def unknown_cards(self) -> list[Card]:
        """The cards and themes for which some bot has no word. It can only bluff with them."""
        return _each_once(links.missing(self.deck) for links in self._settings.links())

    @property
    def thin_cards(self) -> list[Card]:
        """The cards and themes for which some bot has fewer than 20 words."""
        return _each_once(links.thin(self.deck) for links in self._settings.links())

    def favoured_seats(self, confidence: float = 0.95) -> list[int]:
        """The seats that win more than an even share. The confidence covers all seats at once."""
        each = statistics.each_of(self.players, _read_confidence(confidence))
        seats = self.rows("seats", each)
        return [row["seat"] for row in seats if row["win_low"] > 1 / self.players]

    @overload
    def rows(
        self,
        table: Literal["seats", "bots", "scores", "lines", "cards", "totals"] = "seats",
        confidence: float = 0.95,
    ) -> list[dict[str, Any]]: ...

    @overload
    def rows(
        self,
        table: Literal["themes", "packets", "durations", "endings"],
        confidence: float = 0.95,
    ) -> list[dict[str, Any]]: ...

    def rows(self, table: str = "seats", confidence: float = 0.95) -> list[dict[str, Any]]:
        """One table as a list of dicts, as `pandas.DataFrame` and `csv.DictWriter` take it.

        A rate of nothing, such as that of a card that was never drawn, is `None`.
        """
        tally, confidence = self._tally, _read_confidence(confidence)
        if table in ("themes", "packets", "durations", "endings") and not tally.is_complete:
            raise invalid(
                "table",
                f"This report is from a release that did not count {table}. Run it again.",
                f"Ce rapport vient d'une version qui ne comptait pas {table}. Relancez-le.",
            )
        match table:
            case "seats":
                return rows.seats(tally, confidence)
            case "bots":
                return rows.bots(tally, self.bots, confidence)
            case "scores":
                return rows.scores(tally)
            case "lines":
                return rows.lines(tally)
            case "cards":
                return rows.cards(tally, self.deck, confidence)
            case "themes":
                return rows.themes(tally, self.deck, confidence)
            case "packets":
                return rows.packets(tally, self.deck, confidence)
            case "durations":
                return rows.durations(tally, confidence)
            case "endings":
                return rows.endings(tally, confidence)
            case "totals":
                return rows.totals(tally)
        names = "seats, bots, scores, lines, cards, themes, packets, durations, endings, totals"
        raise expected("table", f"one of {names}", f"un nom parmi {names}", table)

    def game(self, index: SupportsIndex) -> Game:
        """The game of that number, finished, exactly as it was played.

        Python players are not asked again: their recorded answers are played back.
        """
        number = whole_number(index, "index", -MAX_GAMES, MAX_GAMES)
        if not any(number in games for games in self._ranges):
            held = ", ".join(f"{games[0]}-{games[-1]}" for games in self._ranges)
            raise invalid(
                "index",
                f"Game {number} is not among this report's ({held or 'none'}).",
                f"La partie {number} n'est pas de celles de ce rapport ({held or 'aucune'}).",
            )
        among_bots = all(isinstance(bot, Bot) for bot in self._settings.bots)
        answers = [] if among_bots else recorded_answers(self._tape, number)
        if answers is None:
            raise invalid(
                "",
                f"A Python player took part in game {number}, which was run with record=False.",
                f"Un joueur Python a pris part à la partie {number}, jouée avec record=False.",
            )
        return self._settings.simulation().game(number, RecordedPlayers(answers))

    def __add__(self, other: Report | Literal[0]) -> Report:
        if not isinstance(other, Report):
            return self if type(other) is int and other == 0 else NotImplemented
        if names := ", ".join(self._settings.differences(other._settings)):
            raise invalid(
                "",
                f"Reports of different settings cannot be added. These differ in: {names}.",
                f"Des rapports aux réglages différents ne s'additionnent pas. Écarts : {names}.",
            )
        ranges, tape = self._ranges + other._ranges, self._tape | other._tape
        return Report(self._settings, ranges, self._tally + other._tally, tape)

    def __radd__(self, other: Literal[0]) -> Report:
        return self.__add__(other)

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, Report):
            return NotImplemented
        ours = self._settings, self._ranges, self._tally
        return ours == (other._settings, other._ranges, other._tally)

    def __reduce__(self) -> tuple[Any, ...]:
        """Plain data, so that a pickle does not depend on the package's private names."""
        ranges = [(games.start, games.stop) for games in self._ranges]
        return Report._load, (vars(self._settings), ranges, self._tally.write(), self._tape)

    @classmethod
    def _load(
        cls,
        settings: dict[str, Any],
        ranges: list[tuple[int, int]],
        tally: dict[str, Any],
        tape: Tape,
    ) -> Report:
        return cls(Settings(**settings), (range(*ends) for ends in ranges), Tally.read(tally), tape)

    def __str__(self) -> str:
        return describe(self)

    def __repr__(self) -> str:
        bots = ", ".join(self.bots)
        return f"<Report on {self.games:,} {self.mode} games: {bots}, seed {self.seed}>"

    def _repr_pretty_(self, printer: Any, cycle: bool) -> None:
        printer.text(str(self))


def _each_once(lists: Iterable[list[Card]]) -> list[Card]:
    return sorted({card for cards in lists for card in cards}, key=lambda card: card.id)


def _join(ranges: Iterable[range]) -> list[range]:
    joined: list[range] = []
    for games in sorted(filter(None, ranges), key=lambda games: games.start):
        if joined and games.start < joined[-1].stop:
            raise invalid(
                "",
                f"The reports overlap: both hold game {games.start}. Split a run with start=.",
                f"Les rapports se recouvrent dès la partie {games.start}. Découpez avec start=.",
            )
        if joined and games.start == joined[-1].stop:
            games = range(joined.pop().start, games.stop)
        joined.append(games)
    return joined


def _read_confidence(confidence: object) -> float:
    if not isinstance(confidence, float) or not 0 < confidence < 1 - 1e-15:
        raise expected(
            "confidence", "a number between 0 and 1", "un nombre entre 0 et 1", confidence
        )
    return confidence
