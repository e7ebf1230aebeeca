"""Memory for each live game, and how time and memory grow with ten times the work.

Each measurement runs in a process of its own. Memory is read from /proc, so this needs Linux.
"""

import re
import time
from collections.abc import Callable
from concurrent.futures import ProcessPoolExecutor
from pathlib import Path

import domimo

# A task prepares work of some size, and returns the function that does it and keeps its result.
Task = Callable[[int], Callable[[], object]]


def cards(count: int) -> list[str]:
    return [f"carte{number}" for number in range(count)]


def strategy_game(placements: int) -> domimo.Game:
    game = domimo.Game(mode="strategy", players=4, seed=1)
    for move in range(placements):
        view = game.view(move % 4)
        cell = view.cells[move % len(view.cells)]
        game.apply(move % 4, domimo.PlaceCard(view.hand[0].id, cell.x, cell.y, f"mot{move}"))
    return game


def long_game(placements: int) -> domimo.Game:
    """A speed round in which the referee sends every card back, while a view is held."""
    game = domimo.Game(mode="speed", players=4, seed=1)
    for move in range(placements):
        view = game.view(1)
        game.apply(1, domimo.PlaceCard(view.hand[0].id, 1, 0, f"mot{move}"))
        game.apply(0, domimo.Challenge(move))
    return game


def build_deck(size: int) -> Callable[[], object]:
    texts = cards(size)
    return lambda: domimo.Game(mode="speed", players=4, seed=1, deck=domimo.Deck(texts))


def parse_deck(size: int) -> Callable[[], object]:
    data = "\n".join(["text;key", *(f"{text};{text}.png" for text in cards(size))]).encode()
    return lambda: domimo.Deck.parse(data, language="fr")


def play(placements: int) -> Callable[[], object]:
    return lambda: long_game(placements)


def load(placements: int) -> Callable[[], object]:
    save = long_game(placements).save()
    return lambda: domimo.Game.load(save)


def play_and_undo(placements: int) -> Callable[[], object]:
    def work() -> object:
        game = long_game(placements)
        for _ in range(2 * placements):
            game.undo()
        return game

    return work


def simulate(games: int) -> Callable[[], object]:
    return lambda: domimo.simulate(
        games, mode="strategy", bots=["easy"] * 4, seed=1, threads=1, progress=False
    )


def keep_game(placements: int) -> Callable[[], object]:
    return lambda: strategy_game(placements)


def keep_loaded_game(placements: int) -> Callable[[], object]:
    save = strategy_game(placements).save()
    return lambda: domimo.Game.load(save)


def resident_bytes() -> int:
    return int(re.findall(r"RssAnon:\s*(\d+)", Path("/proc/self/status").read_text())[0]) * 1024


def measure(task: Task, size: int, repeats: int) -> tuple[float, float]:
    """The least CPU seconds for one run, and the bytes that each kept result takes."""
    work = task(size)
    kept, times = [work()], []
    before = resident_bytes()
    for _ in range(repeats):
        start = time.process_time()
        kept.append(work())
        times.append(time.process_time() - start)
    return min(times), (resident_bytes() - before) / repeats


def measure_apart(task: Task, size: int, repeats: int) -> tuple[float, float]:
    with ProcessPoolExecutor(1) as process:
        return process.submit(measure, task, size, repeats).result()


def main() -> None:
    for placements in (0, 16):
        _, memory = measure_apart(keep_game, placements, 5000)
        print(f"A live strategy game after {placements} placements: {memory / 1000:.1f} kB")
        _, memory = measure_apart(keep_loaded_game, placements, 5000)
        print(f"The same game, loaded from its save: {memory / 1000:.1f} kB")

    tasks: list[tuple[str, Task, list[int], int]] = [
        ("Cards, checked and dealt", build_deck, [144, 1440], 100),
        ("Cards, read from CSV", parse_deck, [144, 1440], 100),
        ("Placements, played", play, [48, 480, 4800], 40),
        ("Placements, loaded", load, [48, 480, 4800], 40),
        ("Placements, played and undone", play_and_undo, [48, 480, 4800], 10),
        ("Games, simulated", simulate, [1000, 10_000], 10),
    ]
    for name, task, sizes, repeats in tasks:
        results = [(size, *measure_apart(task, size, repeats)) for size in sizes]
        steps = [
            f"{size}: {seconds * 1e3:.3f} ms, {memory / 1000:.0f} kB"
            for size, seconds, memory in results
        ]
        print(f"{name}. {'; '.join(steps)}")


if __name__ == "__main__":
    main()
