"""Time per player's move, beside OpenSpiel's Hearts. The deal's cost is included on both sides."""

import importlib
import os
import random
import statistics
import subprocess
import sys
import time
from collections.abc import Callable
from functools import partial

import domimo

pyspiel = importlib.import_module("pyspiel")
HEARTS = pyspiel.load_game("hearts")
PASSES = 7

# A workload plays some games and returns the CPU seconds and the number of players' moves.
Workload = Callable[[], tuple[float, int]]


def hearts_stepped(games: int = 400) -> tuple[float, int]:
    choice, moves, start = random.Random(1).choice, 0, time.process_time()
    for _ in range(games):
        state = HEARTS.new_initial_state()
        while state.is_chance_node():
            state.apply_action(choice(state.legal_actions()))
        while not state.is_terminal():
            state.information_state_string()
            state.apply_action(choice(state.legal_actions()))
            moves += 1
    return time.process_time() - start, moves


def hearts_with_bots(games: int = 4000) -> tuple[float, int]:
    bots = [pyspiel.make_uniform_random_bot(seat, seat) for seat in range(4)]
    seconds, moves = 0.0, 0
    for first in range(0, games, 100):
        start = time.process_time()
        states = [HEARTS.new_initial_state() for _ in range(100)]
        for seed, state in enumerate(states, first):
            pyspiel.evaluate_bots(state, bots, seed)
        seconds += time.process_time() - start
        moves += sum(step.player >= 0 for state in states for step in state.full_history())
    return seconds, moves


def domimo_stepped(games: int = 5000) -> tuple[float, int]:
    choice, moves, start = random.Random(1).choice, 0, time.process_time()
    for seed in range(games):
        game = domimo.Game(mode="strategy", players=4, seed=seed)
        for move in range(16):
            view = game.view(move % 4)
            cell, word = choice(view.cells), f"mot{moves}"
            game.apply(
                move % 4, domimo.PlaceCard(card=view.hand[0].id, x=cell.x, y=cell.y, word=word)
            )
            moves += 1
    return time.process_time() - start, moves


def simulate(mode: str, level: str, games: int, threads: int = 1) -> int:
    return domimo.simulate(
        games, mode=mode, bots=[level] * 4, seed=1, threads=threads, progress=False
    ).placements


def domimo_simulated(mode: str, level: str, games: int = 20_000) -> tuple[float, int]:
    """Only placements count as moves: challenges, votes and ends of rounds come free."""
    start = time.process_time()
    moves = simulate(mode, level, games)
    return time.process_time() - start, moves


def compare(name: str, ours: Workload, hearts: Workload) -> None:
    """Each ratio is between neighbouring runs, as a shared machine changes speed by the second."""
    pairs = [(nanoseconds_per_move(ours), nanoseconds_per_move(hearts)) for _ in range(3 * PASSES)]
    our_time, their_time = map(statistics.median, zip(*pairs, strict=True))
    ratio = statistics.median(theirs / mine for mine, theirs in pairs)
    print(f"{name}: {our_time:.0f} ns a move, Hearts {their_time:.0f} ns: {ratio:.2f}x")


def nanoseconds_per_move(workload: Workload) -> float:
    seconds, moves = workload()
    return seconds / moves * 1e9


def wall_seconds(work: Callable[[], object]) -> float:
    start = time.perf_counter()
    work()
    return time.perf_counter() - start


def two_thread_gain() -> float:
    one, two = (partial(simulate, "strategy", "medium", 20_000, threads) for threads in (1, 2))
    return statistics.median(wall_seconds(one) / wall_seconds(two) for _ in range(3 * PASSES))


def hard_decisions() -> list[float]:
    bot = domimo.Bot("hard", seed=1)
    seconds: list[float] = []
    for seed in range(100):
        game = domimo.Game(mode="speed" if seed % 2 else "strategy", players=4, seed=seed)
        while not game.is_finished:
            for seat in random.Random(len(seconds)).sample(range(4), 4):
                view, start = game.view(seat), time.perf_counter()
                command = bot.decide(view)
                if isinstance(command, domimo.PlaceCard):
                    seconds.append(time.perf_counter() - start)
                if command:
                    game.apply(seat, command)
                    break
            else:
                game.apply(domimo.HOST, domimo.Timeout())
    return seconds


FIRST_GAME = """
import time
start = time.perf_counter()
import domimo
game, bot = domimo.Game(mode="strategy", players=4, seed=1), domimo.Bot("medium", seed=1)
while not game.is_finished:
    for seat in range(4):
        if command := bot.decide(game.view(seat)):
            game.apply(seat, command)
print(time.perf_counter() - start)
"""


def main() -> None:
    compare("Stepped from Python", domimo_stepped, hearts_stepped)
    for mode in ("strategy", "speed"):
        for level in ("random", "medium"):
            simulated = partial(domimo_simulated, mode, level)
            compare(f"simulate, {mode}, {level}", simulated, hearts_with_bots)

    print(f"Two threads, of {os.cpu_count()} cores: {two_thread_gain():.2f}x one, in wall time")
    centiles = [seconds * 1e6 for seconds in statistics.quantiles(hard_decisions(), n=100)]
    print(f"A hard bot's placement: median {centiles[49]:.1f} µs, 99% under {centiles[98]:.1f} µs")
    first_game = [sys.executable, "-c", FIRST_GAME]
    starts = [float(subprocess.check_output(first_game)) for _ in range(PASSES)]
    print(f"Import and a first game between bots: {statistics.median(starts) * 1e3:.1f} ms")


if __name__ == "__main__":
    main()
