"""Figures with their intervals, and what may be concluded from them."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

from .._simulation.report import Report
from .._simulation.statistics import each_of, share_interval

CONFIDENCE = 0.95
# Given enough games every difference is certain, so one must also be large enough to mention.
NOTABLE_STUCK_RATIO = 1.5
RARELY_STUCK = 0.03
FEWEST_TIMES_STUCK = 10
"""On fewer, Wilson's interval is too sure of itself."""
NOTABLE_WIN_GAP = 0.1
"""As a part of the even share."""
WIDEST_EVEN_INTERVAL = 0.5
ABOUT_HALF = 0.1
GREAT_SKILL = 0.4
"""As a part of the way from an even share to winning every game."""


@dataclass(frozen=True)
class Estimate:
    value: float
    low: float
    high: float

    @classmethod
    def read(cls, row: dict[str, Any], name: str, suffix: str = "_rate") -> Estimate:
        return cls(row[name + suffix], row[f"{name}_low"], row[f"{name}_high"])

    @property
    def margin(self) -> float:
        return max(self.value - self.low, self.high - self.value)


@dataclass(frozen=True)
class Entry:
    """A card, a theme, a colour or a seat."""

    name: str
    estimate: Estimate
    side: int
    """1 if it is surely above the average, -1 if below, else 0. That holds for all at once."""


@dataclass(frozen=True)
class Stickiness:
    """How often each card, or the cards under each theme, get stuck."""

    average: Estimate
    entries: list[Entry]
    """The stickiest first."""

    @classmethod
    def of(cls, report: Report, table: Any) -> Stickiness:
        """Bots let bluffs pass on unknown cards and under thin themes, so those are left out."""
        doubted = report.unknown_cards + (report.thin_cards if table == "themes" else [])
        omitted = {card.text for card in doubted}
        rows, wide = (
            [row for row in report.rows(table, sure) if row["drawn"] and row["text"] not in omitted]
            for sure in (CONFIDENCE, each_of(len(getattr(report.deck, table)), CONFIDENCE))
        )
        stuck, drawn = (sum(row[name] for row in rows) for name in ("stuck", "drawn"))
        average = Estimate(stuck / (drawn or 1), *share_interval({1: stuck}, drawn, CONFIDENCE))
        entries = [
            Entry(row["text"], Estimate.read(row, "stuck"), _stuck_side(joint, average.value))
            for row, joint in zip(rows, wide, strict=True)
        ]
        entries.sort(key=lambda entry: (-entry.estimate.value, -entry.estimate.high))
        return cls(average, entries)

    @property
    def hard(self) -> list[Entry]:
        least = max(self.average.value * NOTABLE_STUCK_RATIO, RARELY_STUCK)
        return [one for one in self.entries if one.side > 0 and one.estimate.value >= least]

    @property
    def free(self) -> list[Entry]:
        """Those that go with almost anything, the easiest first."""
        return [one for one in self.entries[::-1] if one.estimate.high < RARELY_STUCK]

    @property
    def easy(self) -> list[Entry]:
        most = self.average.value / NOTABLE_STUCK_RATIO
        return [one for one in self.entries[::-1] if one.side < 0 and one.estimate.value <= most]


@dataclass(frozen=True)
class Balance:
    """The wins of each seat or each colour, beside an even share."""

    even: float
    entries: list[Entry]

    @classmethod
    def of_seats(cls, tables: Mapping[int, Report]) -> dict[int, Balance]:
        """By the number of players. Their sides hold for all the tables at once."""
        names, sure = (
            [str(seat + 1) for seat in range(max(tables))],
            each_of(len(tables), CONFIDENCE),
        )
        return {n: cls._of(one, "seats", names[:n], 1 / n, sure) for n, one in tables.items()}

    @classmethod
    def of_colours(cls, report: Report) -> Balance:
        hands = sum(row["rounds"] for row in report.rows("packets"))
        return cls._of(
            report, "packets", report.deck.packet_names, report.rounds / hands, CONFIDENCE
        )

    @classmethod
    def _of(cls, report: Report, table: Any, names: list[str], even: float, sure: float) -> Balance:
        wide = report.rows(table, each_of(len(names), sure))
        entries = [
            Entry(name, Estimate.read(row, "win"), _side(joint, "win", even))
            for name, row, joint in zip(names, report.rows(table), wide, strict=True)
            if row["win_rate"] is not None
        ]
        return cls(even, entries)

    @property
    def best(self) -> Entry:
        return max(self.entries, key=lambda entry: entry.estimate.value)

    @property
    def worst(self) -> Entry:
        return min(reversed(self.entries), key=lambda entry: entry.estimate.value)

    @property
    def verdict(self) -> str:
        gaps = [abs(one.estimate.value / self.even - 1) for one in self.entries if one.side]
        if gaps and max(gaps) >= NOTABLE_WIN_GAP:
            return "uneven"
        widest = max(one.estimate.high - one.estimate.low for one in self.entries)
        if widest > self.even * WIDEST_EVEN_INTERVAL:
            return "unsure"
        return "nearly_even" if gaps else "even"


def skill(report: Report) -> Estimate:
    """The wins of the first bot."""
    return Estimate.read(report.rows("bots")[0], "win")


def skill_verdict(report: Report) -> str:
    wins, even = skill(report), 1 / report.players
    great = even + GREAT_SKILL * (1 - even)
    if wins.low > even:
        return "great" if wins.low >= great else "some"
    return "little" if wins.high < great else "unsure"


def minutes(report: Report) -> Estimate:
    return Estimate.read(report.rows("durations")[0], "minutes", "_mean")


def endings(report: Report) -> dict[str, Estimate]:
    return {row["ending"]: Estimate.read(row, "share", "") for row in report.rows("endings")}


def endings_verdict(clear: Estimate) -> str:
    if clear.low >= 0.5 - ABOUT_HALF and clear.high <= 0.5 + ABOUT_HALF:
        return "mixed"
    return "clear" if clear.low > 0.5 else "close" if clear.high < 0.5 else "unsure"


def _stuck_side(row: dict[str, Any], average: float) -> int:
    side = _side(row, "stuck", average)
    return 0 if side > 0 and row["stuck"] < FEWEST_TIMES_STUCK else side


def _side(row: dict[str, Any], name: str, average: float) -> int:
    return int(row[f"{name}_low"] > average) - int(row[f"{name}_high"] < average)
