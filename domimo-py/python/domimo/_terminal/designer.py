"""The commands for a deck's designer: `check` and `study`."""

from __future__ import annotations

import errno
import os
from argparse import Namespace
from collections.abc import Sequence
from pathlib import Path

from .._native import Deck, Links
from .._study.blind_spots import BlindSpots
from .._study.experiments import conduct
from .._study.page import page
from .._study.wording import Wording
from .console import BOLD, Console


class Unwritable(Exception):
    """Why the page cannot be written, in the user's language."""


def check(deck: Deck, links: Links, console: Console) -> None:
    report, spots, words = deck.report(), BlindSpots.of(deck, links), Wording(console.language)
    console.show(report.message_fr if words.is_french else report.message)
    for name, cards in [("unknown", spots.unknown), ("thin", spots.thin)]:
        if cards:
            console.show("\n" + words.template(f"{name}_title").format(count=len(cards)), BOLD)
            console.show("\n".join(f"- {card.text}" for card in cards))
    console.show()
    if spots.likelier_language:
        console.wrap(words.template(f"seems_{spots.likelier_language}"))
    else:
        console.wrap(words.template("teach" if spots.unknown or spots.thin else "all_known"))


def study(deck: Deck, links: Links, console: Console, options: Namespace) -> None:
    words, output = Wording(console.language), Path(options.output)
    inputs = [Path(name) for name in (options.deck, options.links) if name]
    size = {"games": options.games, "seed": options.seed}
    try:
        _check_output(output, inputs, words)
        done = conduct(deck, links, dict(options.rule), **size, progress=words.template("progress"))
        output.write_text(page(done, _name(options.deck, words), words), "utf-8", newline="\n")
    except OSError as error:
        message = words.template("unwritable").format(path=output, reason=error.strerror)
        raise Unwritable(message) from None
    if not done.modes:
        console.wrap(words.template("nothing_played"))
    if done.played is not deck:
        sizes = {"count": len(done.played.cards), "total": len(deck.cards)}
        console.wrap(words.template("partly_played").format(**sizes))
    if done.blind_spots.likelier_language:
        console.wrap(words.template(f"seems_{done.blind_spots.likelier_language}"))
    console.show(words.template("written").format(path=output))


def _name(deck: str, words: Wording) -> str:
    return Path(deck).stem if Path(deck).exists() else words.template("built_in").format(name=deck)


def _check_output(output: Path, inputs: Sequence[Path], words: Wording) -> None:
    """Finds the usual mistakes before the games are played, and touches nothing."""
    if output.exists() and any(path.exists() and output.samefile(path) for path in inputs):
        raise Unwritable(words.template("overwrites").format(path=output))
    if output.is_dir() or not output.parent.is_dir():
        code = errno.EISDIR if output.is_dir() else errno.ENOENT
        raise OSError(code, os.strerror(code))
