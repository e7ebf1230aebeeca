"""A simulation's counts. They are all whole numbers, so that they add up exactly."""

from __future__ import annotations

import json
from dataclasses import dataclass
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
        return cls(wins, {int(score): games for score, games in data["scores"].items()})

    def write(self) -> dict[str, Any]:
        return {"wins_shared_with": list(self.wins.values()), "scores": self.scores}


@dataclass(frozen=True)
class Tally:
    totals: dict[str, int]
    by_entry: list[Results]
    by_seat: list[Results]
    by_line_length: list[dict[str, int]]
    by_card: list[dict[str, int]]

    @classmethod
    def read(cls, data: dict[str, Any]) -> Tally:
        return cls(
            {name: data[name] for name in TOTALS},
            [Results.read(results) for results in data["by_entrant"]],
            [Results.read(results) for results in data["by_seat"]],
            data["by_line_length"],
            data["by_card"],
        )

    def write(self) -> dict[str, Any]:
        return {
            **self.totals,
            "by_entrant": [results.write() for results in self.by_entry],
            "by_seat": [results.write() for results in self.by_seat],
            "by_line_length": self.by_line_length,
            "by_card": self.by_card,
        }

    def __add__(self, other: Tally) -> Tally:
        merged = _merge_tallies(json.dumps(self.write()), json.dumps(other.write()))
        return Tally.read(json.loads(merged))
