"""Simulations on a Dask cluster. Needs `pip install 'domimo[dask]'`."""

from __future__ import annotations

from collections.abc import Iterable
from contextlib import closing, suppress
from itertools import islice
from typing import Any, SupportsIndex

from ._native import Bot, Links
from ._simulation.arguments import MAX_GAMES, expected, flag, game_range, whole_number
from ._simulation.comparison import Comparison, Variants, compare_with
from ._simulation.players import Player
from ._simulation.progress import ProgressBar
from ._simulation.report import Report
from ._simulation.run import run
from ._simulation.settings import read_settings

try:
    import cloudpickle  # type: ignore[import-untyped, unused-ignore]
    import distributed
except ImportError as _missing:
    raise ImportError(
        "domimo.dask needs Dask. Install it with: pip install 'domimo[dask]'", name=_missing.name
    ) from _missing

__all__ = ["compare", "simulate"]

_TASKS_PER_THREAD = 8
# A cancelled task still runs to its end, so none should take long.
_MOST_GAMES_PER_TASK = 200_000


def simulate(
    games: SupportsIndex | float,
    *,
    bots: Iterable[str | Bot | Player] | None = None,
    client: distributed.Client | None = None,
    chunk: SupportsIndex | None = None,
    start: SupportsIndex = 0,
    links: Links | None = None,
    rotate: bool = True,
    progress: bool | None = None,
    record: bool = True,
    shuffle_packets: bool = False,
    **setup: object,
) -> Report:
    """`domimo.simulate`, in tasks of `chunk` games, on `client` or else the current Dask client.

    Among bots the report equals that of one machine. Each task takes one of a worker's threads,
    and its own copy of any Python player.
    """
    indices, record = game_range(games, start), flag(record, "record")
    wanted = None if progress is None else flag(progress, "progress")
    settings, _, players = read_settings(bots, links, rotate, setup, shuffle_packets)
    cluster = _read_client(client)
    window = _TASKS_PER_THREAD * max(1, sum(cluster.nthreads().values()))
    size = min(len(indices) // window + 1, _MOST_GAMES_PER_TASK)
    size = size if chunk is None else whole_number(chunk, "chunk", 1, MAX_GAMES)

    job = cloudpickle.dumps((settings, players, record))
    shared = cluster.submit(bytes, job, pure=False)
    report = _play(job, range(0))
    parts = (indices[offset : offset + size] for offset in range(0, len(indices), size))
    tasks = (cluster.submit(_play, shared, part, pure=False) for part in parts)
    running = set(islice(tasks, window))
    try:
        with closing(ProgressBar(len(indices), wanted)) as bar:
            finishing: Any = distributed.as_completed(running, loop=cluster.loop)  # type: ignore[no-untyped-call, unused-ignore]
            for task in finishing:
                running.remove(task)
                report += task.result()
                bar.update(report.games)
                for following in islice(tasks, 1):
                    running.add(following)
                    finishing.add(following)
    finally:
        cluster.cancel([shared, *running])
    return report


def compare(games: SupportsIndex | float, *, rules: Variants, **settings: Any) -> Comparison:
    """`domimo.compare` on a cluster. The other keywords are those of `simulate`, above."""
    return compare_with(simulate, games, rules, settings)


def _read_client(client: object) -> Any:
    if client is None:
        with suppress(ValueError):
            client = distributed.get_client()
    if not isinstance(client, distributed.Client):
        raise expected("client", "a distributed.Client", "un distributed.Client", client)
    return client


def _play(job: bytes, games: range) -> Report:
    settings, players, record = cloudpickle.loads(job)
    return run(settings, settings.simulation(), players, games, 1, record, lambda done: None)
