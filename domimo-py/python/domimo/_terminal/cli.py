"""The command line."""

from __future__ import annotations

import argparse
import io
import json
import os
import signal
import sys
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from typing import NoReturn

from .._error import DomimoError
from .._languages import LANGUAGES, language_code
from .._native import Deck, Game, Links, Rules, __version__
from .._text import printable
from .console import Console
from .demo import demonstrate
from .person import Quit
from .play import Sitting

BUILT_IN_DECKS = (*LANGUAGES, "large-fr", "large-en")
MAX_PACE = 100
FEWEST_GAMES, MOST_GAMES = 20, 10**9
# Enough for the library to see that a file is past its limit.
MOST_BYTES_READ = 16 * 2**20 + 1
INTERRUPTED = 130


def main(arguments: Sequence[str] | None = None) -> int:
    """Runs a command, and returns its exit status."""
    _make_streams_forgiving()
    language = _system_language()
    try:
        with _orderly_exit():
            parser = _parser()
            options = parser.parse_args(arguments)
            language = getattr(options, "lang", language)
            if options.command is None:
                parser.print_help()
            elif options.command == "demo":
                demonstrate(Console(language))
            elif options.command in ("check", "study"):
                _examine(options, parser)
            else:
                return _play(options, parser)
    except KeyboardInterrupt:
        return INTERRUPTED
    except OSError as error:
        if not isinstance(error, BrokenPipeError):
            cause = Console(language).phrase("unwritable", reason=error.strerror)
            print(f"domimo: {cause}", file=sys.stderr)
        # Python flushes standard output once more on exit.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 0 if isinstance(error, BrokenPipeError) else 1
    return 0


@contextmanager
def _orderly_exit() -> Iterator[None]:
    """SIGTERM unwinds, which restores the terminal, and output fails while it can be reported."""
    usual = signal.signal(signal.SIGTERM, lambda number, _: sys.exit(128 + number))
    try:
        yield
    finally:
        signal.signal(signal.SIGTERM, usual)
        sys.stdout.flush()


@contextmanager
def _explaining(parser: argparse.ArgumentParser, console: Console) -> Iterator[None]:
    """A file that cannot be read, or that the library refuses, ends the command with its cause."""
    try:
        yield
    except OSError as error:
        parser.error(console.phrase("unreadable", path=error.filename, reason=error.strerror))
    except DomimoError as error:
        parser.error(console.message(error))


def _examine(options: argparse.Namespace, parser: argparse.ArgumentParser) -> None:
    from . import designer  # slow to import, and a game never needs it

    console = Console(options.lang)
    with _explaining(parser, console):
        deck = _read_deck(options)
        links = _read_links(options, deck)
    if options.command == "check":
        return designer.check(deck, links, console)
    try:
        designer.study(deck, links, console, options)
    except DomimoError as error:
        parser.error(console.message(error))
    except designer.Unwritable as error:
        parser.error(str(error))


def _play(options: argparse.Namespace, parser: argparse.ArgumentParser) -> int:
    console = Console(options.lang)
    with _explaining(parser, console):
        game = _deal(options)
        links = _read_links(options, game.deck)
    if not 1 <= options.seat <= options.players:
        parser.error(console.phrase("no_such_seat", seat=options.seat, players=options.players))
    sitting = Sitting(
        game, console, links, seat=options.seat - 1, level=options.level, pace=options.pace
    )
    try:
        sitting.play(games=options.players if options.match else 1)
    except (Quit, EOFError, KeyboardInterrupt) as end:
        console.show(("" if isinstance(end, Quit) else "\n") + console.phrase("left"))
        return INTERRUPTED if isinstance(end, KeyboardInterrupt) else 0
    return 0


def _deal(options: argparse.Namespace) -> Game:
    seed = int.from_bytes(os.urandom(3), "big") if options.seed is None else options.seed
    # The first seat referees the last round of speed mode, rather than start by watching.
    first = 1 if options.mode == "speed" else 0
    deck, rules = _read_deck(options), dict(options.rule)
    return Game(options.mode, options.players, seed=seed, deck=deck, first=first, rules=rules)


def _read_deck(options: argparse.Namespace) -> Deck:
    if options.deck and options.deck not in BUILT_IN_DECKS:
        data = _read_file(options.deck)
        return Deck.parse(data, options.lang, themes=options.theme, encoding=options.encoding)
    deck = Deck.builtin(options.deck or options.lang)
    return Deck.from_dict({**deck.to_dict(), "themes": options.theme}) if options.theme else deck


def _read_links(options: argparse.Namespace, deck: Deck) -> Links:
    links = Links(deck.language, builtin=language_code(deck.language) in LANGUAGES)
    return links if options.links is None else links.with_file(_read_file(options.links))


def _read_file(path: str) -> bytes:
    with open(path, "rb") as file:
        return file.read(MOST_BYTES_READ)


class _Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        self.exit(2, printable(f"{self.prog}: {message}\n"))


def _parser() -> argparse.ArgumentParser:
    parser = _Parser(prog="domimo", description="Domimo, a word-association card game.")
    parser.add_argument("--version", action="version", version=f"domimo {__version__}")
    commands = parser.add_subparsers(dest="command")
    play = commands.add_parser("play", help="play against bots")
    demo = commands.add_parser("demo", help="watch bots play a game of each mode")
    check = commands.add_parser("check", help="look a deck over, and list what bots cannot link")
    study = commands.add_parser("study", help="have bots test a deck, and write a page about it")
    for command in (play, demo, check, study):
        command.add_argument(
            "--lang",
            "--language",
            metavar="TAG",
            default=_system_language(),
            help="the language of a deck file, and that spoken to you if it is fr or en"
            " (default: French if your system is, else English)",
        )
    option = play.add_argument
    option("--mode", choices=("strategy", "speed"), default="strategy", help="default: strategy")
    option("--players", type=int, default=3, metavar="N", help="you included (default: 3)")
    option("--seat", type=int, default=1, metavar="N", help="yours, from 1 (default: 1)")
    option("--match", action="store_true", help="a game for each seat, with running totals")
    levels = ("random", "easy", "medium", "hard", "expert")
    option("--level", choices=levels, default="medium", help="of the bots (default: medium)")
    option("--seed", type=int, metavar="N", help="deals the same cards again")
    decks = ", ".join(BUILT_IN_DECKS)
    option("--deck", help=f"{decks}, or a JSON, CSV or text file (default: that of --lang)")
    option(
        "--pace",
        type=_pace,
        default=2.0,
        metavar="X",
        help="in speed mode, bots take X times their usual time; at 0 they wait (default: 2)",
    )
    for command in (check, study):
        command.add_argument("deck", metavar="DECK", help=f"{decks}, or a JSON, CSV or text file")
    for command in (play, check, study):
        _add_deck_options(command)
    for command in (play, study):
        command.add_argument(
            "--rule",
            type=_rule,
            action="append",
            default=[],
            metavar="NAME=VALUE",
            help=f"a house rule, as often as needed: {', '.join(Rules.__match_args__)}",
        )
    option = study.add_argument
    option("-o", "--output", default="study.html", metavar="FILE", help="default: study.html")
    option(
        "--games",
        type=_games,
        default=10_000,
        metavar="N",
        help="at the main table; more are slower and surer (default: 10000)",
    )
    option(
        "--seed", type=int, default=1, metavar="N", help="another gives other deals (default: 1)"
    )
    return parser


def _add_deck_options(command: argparse.ArgumentParser) -> None:
    option = command.add_argument
    option("--theme", action="append", metavar="TEXT", help="for the deck, as often as needed")
    option("--encoding", metavar="LABEL", help="of the deck's file, such as macintosh or ibm850")
    option("--links", metavar="FILE", help="a spreadsheet of word, card, strength for the bots")


def _rule(text: str) -> tuple[str, object]:
    """A name alone turns a rule on. Whether it exists is for the library to say."""
    name, has_value, value = (part.strip().lower() for part in text.partition("="))
    try:
        return name.replace("-", "_"), json.loads(value) if has_value else True
    except (ValueError, RecursionError):
        return name.replace("-", "_"), value


def _pace(text: str) -> float:
    try:
        if 0 <= (pace := float(text.replace(",", "."))) <= MAX_PACE:
            return pace
    except ValueError:
        pass
    raise argparse.ArgumentTypeError(f"expected a number from 0 to {MAX_PACE}, not {text!r}")


def _games(text: str) -> int:
    with suppress(ValueError):
        if FEWEST_GAMES <= (games := int(text)) <= MOST_GAMES:
            return games
    raise argparse.ArgumentTypeError(f"expected {FEWEST_GAMES} to {MOST_GAMES}, not {text!r}")


def _system_language() -> str:
    settings = (os.environ.get(name) for name in ("LC_ALL", "LC_MESSAGES", "LANG"))
    return "fr" if next(filter(None, settings), "").lower().startswith("fr") else "en"


def _make_streams_forgiving() -> None:
    """A file or a pipe gets UTF-8, and no byte or character is fatal."""
    for stream in (sys.stdin, sys.stdout):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding=None if stream.isatty() else "utf-8", errors="replace")
