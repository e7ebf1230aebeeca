"""Which games a study plays, and the reports that they give."""

from __future__ import annotations

from collections.abc import Mapping
from contextlib import closing
from dataclasses import dataclass

from .._error import DomimoError
from .._native import Deck, Game, Links, Rules
from .._simulation.progress import ProgressBar
from .._simulation.report import Report
from .._simulation.run import run
from .._simulation.settings import read_settings
from .blind_spots import BlindSpots, without_cards

FEWEST_PLAYERS = {"strategy": 2, "speed": 3}
TABLE_SIZES = range(2, 9)
USUAL_PLAYERS = 4
LEVEL = "medium"
MATCHUPS = [("hard", "easy"), ("medium", "easy"), ("hard", "medium")]
"""The level of one bot, and that of all its opponents. The widest gap comes first."""

# Only the usual table has to tell single cards apart. Longer games are played fewer times: those of
# speed mode, and those with more players.
FEWER_GAMES_IN_SPEED_MODE = 2
FEWER_GAMES_AT_OTHER_TABLES = 5


@dataclass(frozen=True)
class ModeStudy:
    tables: dict[int, Report]
    """Among equals, by their number."""
    skill: dict[tuple[str, str], Report]
    """At the usual table, by matchup."""

    @property
    def usual(self) -> Report:
        return self.tables[_usual_size(list(self.tables))]


@dataclass(frozen=True)
class Study:
    deck: Deck
    blind_spots: BlindSpots
    rules: Rules
    seed: int
    played: Deck
    """The deck, or the part of it that bots know if they can only play that."""
    modes: dict[str, ModeStudy]
    undealt: dict[str, DomimoError]
    """Why the deck is too small for a mode."""

    @property
    def games(self) -> int:
        modes = self.modes.values()
        return sum(one.games for m in modes for one in [*m.tables.values(), *m.skill.values()])


@dataclass(frozen=True)
class _Experiment:
    mode: str
    bots: tuple[str, ...]
    games: int


def conduct(
    deck: Deck, links: Links, rules: Mapping[str, object], *, games: int, seed: int, progress: str
) -> Study:
    """`games` is for the usual table in strategy mode, and `progress` words the progress bar."""
    house_rules, blind_spots = Rules.from_dict(rules), BlindSpots.of(deck, links)
    candidates = filter(None, [deck, without_cards(deck, blind_spots.unknown)])
    plans = ((one, _plan(one, links, house_rules, games)) for one in candidates)
    played, plan = next(((one, plan) for one, plan in plans if plan), (deck, []))
    setup = {"deck": played, "rules": house_rules, "seed": seed}
    with closing(ProgressBar(sum(one.games for one in plan), None, progress)) as bar:
        reports = _play(plan, links, setup, bar)
    modes = {mode: _gather(mode, reports) for mode in dict.fromkeys(one.mode for one in plan)}
    seating = {mode: _seating(played, mode, house_rules) for mode in FEWEST_PLAYERS}
    undealt = {mode: why for mode, why in seating.items() if isinstance(why, DomimoError)}
    return Study(deck, blind_spots, house_rules, seed, played, modes, undealt)


def _seating(deck: Deck, mode: str, rules: Rules) -> list[int] | DomimoError:
    """The numbers of players that the deck can be dealt to, or why there is none."""
    sizes, refusals = [], {}
    for players in TABLE_SIZES:
        try:
            Game(mode, players, deck=deck, rules=rules)
            sizes.append(players)
        except DomimoError as refusal:
            refusals[players] = refusal
    if sizes:
        return sizes
    why = refusals[FEWEST_PLAYERS[mode]]
    if (why.field or "").startswith("rules"):
        raise why
    return why


def _plan(deck: Deck, links: Links, rules: Rules, games: int) -> list[_Experiment]:
    """Empty if the deck is too small for both modes, or if bots know too little of it."""
    plan = []
    for mode in FEWEST_PLAYERS:
        sizes = _seating(deck, mode, rules)
        if isinstance(sizes, DomimoError):
            continue
        usual = _usual_size(sizes)
        try:
            read_settings(
                [LEVEL] * usual, links, True, {"mode": mode, "deck": deck, "rules": rules}
            )
        except DomimoError:
            return []
        many = games // (FEWER_GAMES_IN_SPEED_MODE if mode == "speed" else 1)
        few = many // FEWER_GAMES_AT_OTHER_TABLES
        for players in sizes:
            count = many if players == usual else max(2, few * usual // max(usual, players))
            plan.append(_Experiment(mode, (LEVEL,) * players, count))
        plan += [_Experiment(mode, (one, *[rest] * (usual - 1)), few) for one, rest in MATCHUPS]
    return plan


def _usual_size(sizes: list[int]) -> int:
    return min(sizes, key=lambda players: abs(players - USUAL_PLAYERS))


def _play(
    plan: list[_Experiment], links: Links, setup: Mapping[str, object], bar: ProgressBar
) -> list[Report]:
    reports: list[Report] = []

    def progress(done: int) -> None:
        bar.update(done + sum(report.games for report in reports))

    for one in plan:
        prepared = read_settings(one.bots, links, True, {**setup, "mode": one.mode}, True)
        reports.append(run(*prepared, range(one.games), None, False, progress))
        progress(0)
    return reports


def _gather(mode: str, reports: list[Report]) -> ModeStudy:
    own = [report for report in reports if report.mode == mode]
    return ModeStudy(
        {report.players: report for report in own if report.bots[0] == report.bots[1]},
        {(one.bots[0], one.bots[1]): one for one in own if one.bots[0] != one.bots[1]},
    )
