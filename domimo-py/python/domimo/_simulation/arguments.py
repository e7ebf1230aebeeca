"""Checks on the arguments that never reach the core."""

from __future__ import annotations

import operator
import reprlib
from typing import SupportsIndex

from .._error import DomimoError

MAX_GAMES = 2**63 - 1
MAX_THREADS = 1024


def invalid(field: str, english: str, french: str, code: str = "invalid_input") -> DomimoError:
    fields = {"code": code, "field": field, "message": english, "message_fr": french}
    return DomimoError.from_dict(fields)


def expected(field: str, english: str, french: str, value: object) -> DomimoError:
    shown = reprlib.repr(value)
    return invalid(field, f"Expected {english}, not {shown}.", f"Il faut {french}, et non {shown}.")


def whole_number(value: object, field: str, least: int, most: int) -> int:
    """Takes `1e6` and numpy's integers, as the rest of the package does, but not `True`."""
    if isinstance(value, float) and value.is_integer() and abs(value) <= 2**53:
        value = int(value)
    if isinstance(value, bool) or not isinstance(value, SupportsIndex):
        raise expected(field, "a whole number", "un nombre entier", value)
    try:
        number = operator.index(value)
    except TypeError as error:
        # One from deeper down is the value's own to tell.
        if error.__traceback__ and error.__traceback__.tb_next:
            raise
        raise expected(field, "a whole number", "un nombre entier", value) from None
    if not least <= number <= most:
        english, french = f"Expected {least} to {most}.", f"Il faut de {least} à {most}."
        raise invalid(field, english, french, "invalid_setup")
    return number


def flag(value: object, field: str) -> bool:
    if not isinstance(value, bool):
        raise expected(field, "True or False", "True ou False", value)
    return value


def game_range(games: object, start: object) -> range:
    count = whole_number(games, "games", 0, MAX_GAMES)
    first = whole_number(start, "start", 0, MAX_GAMES - count)
    return range(first, first + count)
