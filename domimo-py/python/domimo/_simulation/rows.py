"""A report's tables, as lists of dicts."""

from __future__ import annotations

from typing import Any

from .._native import Deck
from .statistics import (
    deviation,
    mean,
    mean_interval,
    quantile,
    ratio,
    share_interval,
    split_wins,
    win_interval,
)
from .tally import Counts, Results, Rounds, Tally

Rows = list[dict[str, Any]]

QUANTILES = {"p10": 0.1, "median": 0.5, "p90": 0.9}


def seats(tally: Tally, confidence: float) -> Rows:
    return [
        {"seat": seat, **_standing(results, tally, confidence)}
        for seat, results in enumerate(tally.by_seat)
    ]


def bots(tally: Tally, names: list[str], confidence: float) -> Rows:
    return [
        {"entry": entry, "bot": names[entry], **_standing(results, tally, confidence)}
        for entry, results in enumerate(tally.by_entry)
    ]


def scores(tally: Tally) -> Rows:
    games = tally.totals["games"]
    return [
        {"seat": seat, "score": score, "games": count, "share": count / games}
        for seat, results in enumerate(tally.by_seat)
        for score, count in sorted(results.scores.items())
    ]


def lines(tally: Tally) -> Rows:
    return [
        {
            "length": length,
            "placed": line["placed"],
            "share": line["placed"] / tally.totals["placements"],
            "refused": line["refused"],
            "refusal_rate": line["refused"] / line["placed"],
        }
        for length, line in enumerate(tally.by_line_length)
        if line["placed"]
    ]


def cards(tally: Tally, deck: Deck, confidence: float) -> Rows:
    rows = []
    for card, counts in zip(deck.cards, tally.by_card, strict=True):
        drawn = counts["drawn"]
        stuck = drawn - (counts["placed"] - counts["refused"])
        draws = Rounds(drawn, {0: drawn - stuck, 1: stuck})
        rows.append({"card": card.id, "text": card.text, **counts, **_stuck(draws, confidence)})
    return rows


def themes(tally: Tally, deck: Deck, confidence: float) -> Rows:
    return [
        {"theme": theme.id, "text": theme.text, "rounds": rounds.count} | _stuck(rounds, confidence)
        for theme, rounds in zip(deck.themes, tally.by_theme, strict=True)
    ]


def packets(tally: Tally, deck: Deck, confidence: float) -> Rows:
    return [
        {"packet": number, "name": name, "rounds": packet.cards.count}
        | _wins(packet.wins, packet.cards.count, confidence)
        | _stuck(packet.cards, confidence)
        for number, (name, packet) in enumerate(
            zip(deck.packet_names, tally.by_packet, strict=True)
        )
    ]


def durations(tally: Tally, confidence: float) -> Rows:
    low, high = mean_interval(tally.durations, confidence)
    seconds = {"mean": mean(tally.durations), "low": low, "high": high}
    seconds |= {name: quantile(tally.durations, share) for name, share in QUANTILES.items()}
    minutes = {
        f"minutes_{name}": None if value is None else value / 60 for name, value in seconds.items()
    }
    return [{"players": len(tally.by_seat), "games": tally.totals["games"], **minutes}]


def endings(tally: Tally, confidence: float) -> Rows:
    games, tied, close = tally.totals["games"], tally.margins.get(0, 0), tally.margins.get(1, 0)
    rows = []
    for ending, count in {"tied": tied, "close": close, "clear": games - tied - close}.items():
        low, high = share_interval({1: count}, games, confidence)
        share = {"share": ratio(count, games), "share_low": low, "share_high": high}
        rows.append({"ending": ending, "games": count, **share})
    return rows


def totals(tally: Tally) -> Rows:
    counts = tally.totals
    rates = {
        "refusal_rate": ratio(counts["refusals"], counts["placements"]),
        "timeouts_per_round": ratio(counts["timeouts"], counts["rounds"]),
    }
    return [{**counts, **rates}]


def _stuck(rounds: Rounds, confidence: float) -> dict[str, Any]:
    """The interval takes each round as one trial, since its cards do not stick independently."""
    stuck = sum(cards * count for cards, count in rounds.stuck.items())
    each = ratio(rounds.drawn, rounds.count) or 1
    shares = {cards / each: count for cards, count in rounds.stuck.items()}
    low, high = share_interval(shares, rounds.count, confidence)
    rate = ratio(stuck, rounds.drawn)
    counts = {"drawn": rounds.drawn, "stuck": stuck}
    return {**counts, "stuck_rate": rate, "stuck_low": low, "stuck_high": high}


def _wins(counts: Counts, games: int, confidence: float) -> dict[str, Any]:
    wins, (low, high) = split_wins(counts), win_interval(counts, games, confidence)
    return {"wins": wins, "win_rate": ratio(wins, games), "win_low": low, "win_high": high}


def _standing(results: Results, tally: Tally, confidence: float) -> dict[str, Any]:
    return {
        **_wins(results.wins, tally.totals["games"], confidence),
        "score_mean": mean(results.scores),
        "score_sd": deviation(results.scores),
        "score_min": quantile(results.scores, 0),
        "score_median": quantile(results.scores, 0.5),
        "score_max": quantile(results.scores, 1),
    }
