"""Is the last seat favoured in strategy mode, and does `covered_cards_score` change that?"""

import argparse

import domimo

RULES = {"rulebook": {}, "covered cards score": {"covered_cards_score": True}}

parser = argparse.ArgumentParser(description=__doc__)
parser.add_argument("games", nargs="?", type=int, default=20_000, help="for each rule and level")
games = parser.parse_args().games

for level in ["easy", "medium", "hard"]:
    compared = domimo.compare(games, rules=RULES, mode="strategy", bots=[level] * 4, seed=1)
    print(f"{level.capitalize()} bots: {compared}\n")
