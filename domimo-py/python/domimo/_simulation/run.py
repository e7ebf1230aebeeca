"""Running a simulation on this machine."""

from __future__ import annotations

import json
from collections.abc import Callable, Iterable, Mapping, Sequence
from contextlib import closing
from typing import SupportsIndex

from .._native import Bot, Deck, Links, Rules, _Simulation
from .arguments import MAX_THREADS, flag, game_range, whole_number
from .players import LivePlayers, Player
from .progress import ProgressBar
from .report import Report
from .settings import Settings, read_settings
from .tally import Tally


def simulate(
    games: SupportsIndex | float,
    *,
    mode: str | None = None,
    bots: Iterable[str | Bot | Player] | None = None,
    seed: SupportsIndex | str | None = None,
    threads: SupportsIndex | None = None,
    start: SupportsIndex = 0,
    links: Links | None = None,
    rotate: bool = True,
    progress: bool | None = None,
    record: bool = True,
    players: SupportsIndex | None = None,
    deck: Deck | str | Mapping[str, object] | None = "fr",
    first: SupportsIndex = 0,
    shuffle: bool = True,
    rules: Rules | Mapping[str, object] | None = None,
    first_theme: str | None = None,
    first_packets: Sequence[str] | None = None,
    shuffle_packets: bool = False,
    **unknown: None,
) -> Report:
    """Plays games number `start` to `start + games - 1`, and reports on them.

    `mode` and `bots` are required. `bots` has an entry for each seat: a level's name, a `Bot`, or
    any object with `decide(view)` and optionally `delay(view)`. They move one seat on at each game
    unless `rotate` is false. `links` goes to the bots that have none of their own. A `seed` is
    drawn if none is given, and the other fields of the setup are those of `Game`. With
    `shuffle_packets`, each game gives the seats their printed colours by lot.

    Among bots, game i depends only on these settings and i. The games run on `threads` threads, by
    default one for each core, without the GIL. With a Python player they run on the calling thread,
    and its answers are kept for `Report.game` unless `record` is false.

    A long run shows a progress bar if standard error is a terminal, or if `progress` is true.
    """
    indices = game_range(games, start)
    thread_count = None if threads is None else whole_number(threads, "threads", 1, MAX_THREADS)
    wanted = None if progress is None else flag(progress, "progress")
    setup: dict[str, object] = {"mode": mode, "players": players, "seed": seed, "deck": deck}
    setup |= {"first": first, "shuffle": shuffle, "rules": rules, **unknown}
    setup |= {"first_theme": first_theme, "first_packets": first_packets}
    settings, simulation, guests = read_settings(bots, links, rotate, setup, shuffle_packets)
    with closing(ProgressBar(len(indices), wanted)) as bar:
        record = flag(record, "record")
        return run(settings, simulation, guests, indices, thread_count, record, bar.update)


def run(
    settings: Settings,
    simulation: _Simulation,
    players: Sequence[Player | None],
    games: range,
    threads: int | None,
    record: bool,
    progress: Callable[[int], None],
) -> Report:
    """Tells `progress` now and then how many of the games are done."""
    if all(player is None for player in players):
        counts, tape = simulation.run(games.start, games.stop, threads, progress), {}
    else:
        live = LivePlayers(players, record)

        def begin(game: int) -> None:
            progress(game - games.start)
            live.begin(game)

        counts, tape = simulation.run_with(games.start, games.stop, live, begin), live.finish()
    return Report(settings, [games], Tally.read(json.loads(counts)), tape)
