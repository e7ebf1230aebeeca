"""A simulation's counts. They are all whole numbers, so that they add up exactly."""

from __future__ import annotations

import json
from dataclasses import asdict, dataclass
from typing import Any

from .._native import _merge_tallies

TOTALS = ("games", "rounds", "commands", "placements", "challenges", "refusals", "timeouts")

Counts = dict[int, int]


@dataclass(frozen=True)
class Results:
    """How one entry of `bots`, or one seat, has fared."""

    wins: Counts
    """Games won, by their number of winners."""
    scores: Counts

    @classmethod
    def read(cls, data: dict[str, Any]) -> Results:
        wins = dict(enumerate(data["wins_shared_with"], 1))
        return cls(wins, _read_counts(data["scores"]))

    def write(self) -> dict[str, Any]:
        return {"wins_shared_with": list(self.wins.values()), "scores": self.scores}


@dataclass(frozen=True)
class Rounds:
    """The cards drawn in the rounds of one theme, or from one packet."""

    drawn: int
    stuck: Counts
    """Rounds, by their number of stuck cards."""

    @property
    def count(self) -> int:
        return sum(self.stuck.values())

    @classmethod
    def read(cls, data: dict[str, Any]) -> Rounds:
        return cls(data["drawn"], _read_counts(data["stuck"]))


@dataclass(frozen=True)
class Packet:
    cards: Rounds
    wins: Counts
    """Rounds won, by their number of winners."""

    @classmethod
    def read(cls, data: dict[str, Any]) -> Packet:
        return cls(Rounds.read(data["cards"]), dict(enumerate(data["wins_shared_with"], 1)))

    def write(self) -> dict[str, Any]:
        return {"cards": asdict(self.cards), "wins_shared_with": list(self.wins.values())}


@dataclass(frozen=True)
class Tally:
    totals: dict[str, int]
    by_entry: list[Results]
    by_seat: list[Results]
    by_line_length: list[dict[str, int]]
    by_card: list[dict[str, int]]
    by_theme: list[Rounds]
    by_packet: list[Packet]
    durations: Counts
    """Games, by their seconds."""
    margins: Counts
    """Games, by the winner's lead."""

    @property
    def is_complete(self) -> bool:
        """False if some games come from release 0.1.0, which lacked the last four counts."""
        return sum(self.margins.values()) == self.totals["games"]

    @classmethod
    def read(cls, data: dict[str, Any]) -> Tally:
        return cls(
            {name: data[name] for name in TOTALS},
            [Results.read(results) for results in data["by_entrant"]],
            [Results.read(results) for results in data["by_seat"]],
            data["by_line_length"],
            data["by_card"],
            [Rounds.read(theme) for theme in data.get("by_theme", [])],
            [Packet.read(packet) for packet in data.get("by_packet", [])],
            _read_counts(data.get("durations", {})),
            _read_counts(data.get("margins", {})),
        )

    def write(self) -> dict[str, Any]:
        return {
            **self.totals,
            "by_entrant": [results.write() for results in self.by_entry],
            "by_seat": [results.write() for results in self.by_seat],
            "by_line_length": self.by_line_length,
            "by_card": self.by_card,
            "by_theme": [asdict(theme) for theme in self.by_theme],
            "by_packet": [packet.write() for packet in self.by_packet],
            "durations": self.durations,
            "margins": self.margins,
        }

    def __add__(self, other: Tally) -> Tally:
        merged = _merge_tallies(json.dumps(self.write()), json.dumps(other.write()))
        return Tally.read(json.loads(merged))


def _read_counts(data: dict[Any, int]) -> Counts:
    return {int(value): count for value, count in data.items()}
