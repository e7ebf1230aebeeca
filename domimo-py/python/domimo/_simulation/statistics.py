"""Estimates from a tally's counts."""

from __future__ import annotations

import math
from collections.abc import Mapping

from .tally import Counts


def split_wins(wins: Counts) -> float:
    return math.fsum(games / winners for winners, games in wins.items())


def win_interval(wins: Counts, games: int, confidence: float) -> tuple[float, float]:
    """The interval for the share of wins, a game being worth 1/k to each of its k winners."""
    return share_interval({1 / k: count for k, count in wins.items()}, games, confidence)


def share_interval(
    shares: Mapping[float, int], trials: int, confidence: float
) -> tuple[float, float]:
    """Wilson's interval for the mean of values from 0 to 1. `shares` need not count the zeros.

    Fractions vary less than a plain win or loss, so the number of trials is scaled up to that of
    coin flips with the same mean and standard error.
    """
    if not trials:
        return 0.0, 1.0
    share = math.fsum(value * count for value, count in shares.items()) / trials
    z = _standard_errors(confidence)
    # Half of z² wins and as many losses keep a few trials, all alike, from seeming a certainty.
    extra = z * z / 2
    mean = (share * trials + extra) / (trials + 2 * extra)
    squares = math.fsum(value * value * count for value, count in shares.items())
    variance = (squares + extra) / (trials + 2 * extra) - mean * mean
    pull = z * z * variance / (trials * mean * (1 - mean))
    centre = (share + pull / 2) / (1 + pull)
    margin = math.sqrt(pull * share * (1 - share) + pull * pull / 4) / (1 + pull)
    return max(0.0, min(share, centre - margin)), min(1.0, max(share, centre + margin))


def mean_interval(counts: Counts, confidence: float) -> tuple[float, float] | tuple[None, None]:
    """The normal interval for the mean of values that cannot be negative."""
    centre, spread = mean(counts), deviation(counts)
    if centre is None or spread is None:
        return None, None
    margin = _standard_errors(confidence) * spread / math.sqrt(sum(counts.values()))
    return max(0.0, centre - margin), centre + margin


def each_of(count: int, confidence: float) -> float:
    """The confidence that each of `count` intervals needs for all to hold at once (Bonferroni)."""
    return 1 - (1 - confidence) / max(1, count)


def mean(counts: Counts) -> float | None:
    return ratio(sum(value * count for value, count in counts.items()), sum(counts.values()))


def deviation(counts: Counts) -> float | None:
    """The sample's standard deviation."""
    size = sum(counts.values())
    total = sum(value * count for value, count in counts.items())
    squares = sum(value * value * count for value, count in counts.items())
    variance = ratio(size * squares - total * total, size * (size - 1))
    return None if variance is None else math.sqrt(variance)


def quantile(counts: Counts, share: float) -> int | None:
    """The least value that `share` of the sample does not exceed."""
    wanted, seen = share * sum(counts.values()), 0
    for value in sorted(counts):
        seen += counts[value]
        if seen >= wanted:
            return value
    return None


def ratio(part: float, whole: float) -> float | None:
    return part / whole if whole else None


def _standard_errors(confidence: float) -> float:
    from statistics import NormalDist  # slow to import, and most runs never need it

    return NormalDist().inv_cdf((1 + confidence) / 2)
