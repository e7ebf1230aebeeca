"""A report as text."""

from __future__ import annotations

from collections.abc import Mapping
from typing import TYPE_CHECKING, Any

from .._native import Card, Rules
from .._text import printable

if TYPE_CHECKING:
    from .report import Report

STUCK_CARDS_SHOWN = 5
LINE_LENGTHS_SHOWN = 8


def describe(report: Report) -> str:
    if not report.games:
        return _heading(report)
    bots = [[f"{row['entry']} {row['bot']}", *_standing(row)] for row in report.rows("bots")]
    seats = [[str(row["seat"] + 1), *_standing(row)] for row in report.rows("seats")]
    columns = ["Wins", "95% interval", "Score", "SD", "Min", "Median", "Max"]
    standings = _table([["Bot", *columns], *bots, ["Seat", *columns], *seats])
    sections = [
        [_heading(report)],
        standings[: report.players + 1],
        [*standings[report.players + 1 :], _verdict(report)],
        _lines(report),
        [*_totals(report), *_stuck(report)],
        [
            *_naming("Unknown to the bots", report.unknown_cards),
            *_naming("Thinly linked", report.thin_cards),
        ],
    ]
    return printable("\n\n".join("\n".join(section) for section in sections if section))


def changed_rules(rules: Rules) -> list[str]:
    """Each house rule that is not the rulebook's, as `name=value`."""
    usual, own = Rules(), {name: getattr(rules, name) for name in Rules.__match_args__}
    if own["cards_per_player"] == own["hand_size"]:
        own["cards_per_player"] = None
    return [f"{name}={value!r}" for name, value in own.items() if value != getattr(usual, name)]


def _heading(report: Report) -> str:
    return ", ".join([_games(report), *changed_rules(report.rules)])


def _games(report: Report) -> str:
    games = f"{report.games:,} {report.mode} game{'' if report.games == 1 else 's'}"
    return f"{games}, {report.players} players, seed {report.seed}"


def _standing(row: dict[str, Any]) -> list[str]:
    return [
        f"{row['win_rate']:.1%}",
        f"{row['win_low']:.1%} to {row['win_high']:.1%}",
        f"{row['score_mean']:.2f}",
        "" if row["score_sd"] is None else f"{row['score_sd']:.2f}",
        *(str(row[name]) for name in ("score_min", "score_median", "score_max")),
    ]


def _verdict(report: Report) -> str:
    if not report.rotate and len(set(report.bots)) > 1:
        return "The bots did not rotate, so a seat's results are also its bot's."
    seats = ", ".join(str(seat + 1) for seat in report.favoured_seats())
    return f"Favoured seats, at 95% confidence: {seats or 'none found'}."


def side_by_side(reports: Mapping[str, Report]) -> str:
    """A line for each report, with the figures that house rules are meant to move."""
    first = next(iter(reports.values()))
    heading = f"{_games(first)}. The same deals for each; ± is a 95% interval."
    if not first.games:
        return heading
    seats = [f"Seat {seat + 1}" for seat in range(first.players)]
    table = [["Rules", *seats, "Tied", "Minutes"]]
    for name, report in reports.items():
        wins = [_share(row["win_rate"], row["win_low"], row["win_high"]) for row in report.rows()]
        tied, (length,) = report.rows("endings")[0], report.rows("durations")
        ties = _share(tied["share"], tied["share_low"], tied["share_high"])
        minutes = f"{length['minutes_mean']:.2f}"
        if length["minutes_high"] is not None:
            minutes += f" ±{max(0.01, length['minutes_high'] - length['minutes_mean']):.2f}"
        table.append([name, *wins, ties, minutes])
    return printable("\n".join([heading, "", *_table(table)]))


def _share(share: float, low: float, high: float) -> str:
    return f"{share:.1%} ±{100 * max(share - low, high - share):.1f}"


def _lines(report: Report) -> list[str]:
    groups: dict[str, list[dict[str, Any]]] = {}
    for row in report.rows("lines"):
        length = row["length"]
        label = f"{LINE_LENGTHS_SHOWN}+" if length >= LINE_LENGTHS_SHOWN else str(length)
        groups.setdefault(label, []).append(row)
    table = [["Cards linked", "Placements", "Share", "Refused"]]
    for label, rows in groups.items():
        placed, refused = (sum(row[name] for row in rows) for name in ("placed", "refused"))
        share = placed / report.placements
        table.append([label, f"{placed:,}", f"{share:.1%}", f"{refused / placed:.1%}"])
    return _table(table) if groups else []


def _totals(report: Report) -> list[str]:
    placements = report.placements or 1
    return [
        f"{report.placements:,} placements: {report.challenges / placements:.1%} challenged, "
        f"{report.refusals / placements:.1%} refused.",
        f"Stalls: {report.timeouts:,} in {report.rounds:,} rounds.",
    ]


def _stuck(report: Report) -> list[str]:
    cards = [row for row in report.rows("cards") if row["stuck"]]
    cards.sort(key=lambda row: (-row["stuck_rate"], -row["stuck"]))
    worst = [f"{row['text']} {row['stuck_rate']:.0%}" for row in cards[:STUCK_CARDS_SHOWN]]
    return [f"Most often stuck: {', '.join(worst)}."] if worst else []


def _naming(label: str, cards: list[Card]) -> list[str]:
    return [f"{label}: {', '.join(card.text for card in cards)}."] if cards else []


def _table(rows: list[list[str]]) -> list[str]:
    first, *others = (max(map(len, column)) for column in zip(*rows, strict=True))
    return ["  ".join([row[0].ljust(first), *map(str.rjust, row[1:], others)]) for row in rows]
