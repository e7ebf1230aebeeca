"""House rules, played on the same deals."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Mapping
from itertools import islice
from typing import Any, Literal, SupportsIndex, final

from .._error import DomimoError
from .._native import Rules
from .arguments import expected, invalid
from .printing import side_by_side
from .report import Report
from .run import simulate
from .settings import MOST_ENTRIES_READ

Variants = Mapping[str, Rules | Mapping[str, object] | None]


@final
class Comparison(Mapping[str, Report]):
    """What `compare` found: a `Report` for each name. Print it to see them side by side.

    Comparisons on different games of the same settings add up exactly, with `+` or `sum`.
    """

    __module__ = "domimo"

    def __init__(self, reports: Mapping[str, Report]) -> None:
        self._reports = dict(reports)

    def rows(self, table: str = "seats", confidence: float = 0.95) -> list[dict[str, Any]]:
        """That table of every report, one after another, with each one's name in `rules`."""
        any_table: Any = table
        return [
            {"rules": name, **row}
            for name, report in self.items()
            for row in report.rows(any_table, confidence)
        ]

    def __getitem__(self, name: str) -> Report:
        return self._reports[name]

    def __iter__(self) -> Iterator[str]:
        return iter(self._reports)

    def __len__(self) -> int:
        return len(self._reports)

    def __add__(self, other: Comparison | Literal[0]) -> Comparison:
        if not isinstance(other, Comparison):
            return self if type(other) is int and other == 0 else NotImplemented
        if names := ", ".join(sorted(self.keys() ^ other.keys())):
            raise invalid(
                "",
                f"Comparisons of different rules cannot be added. Only one has: {names}.",
                f"Ces comparaisons ne s'additionnent pas. Une seule contient : {names}.",
            )
        return Comparison({name: report + other[name] for name, report in self.items()})

    def __radd__(self, other: Literal[0]) -> Comparison:
        return self.__add__(other)

    def __str__(self) -> str:
        return side_by_side(self)

    def __repr__(self) -> str:
        return f"<Comparison of {', '.join(map(repr, self))}>"

    def _repr_pretty_(self, printer: Any, cycle: bool) -> None:
        printer.text(str(self))


def compare(games: SupportsIndex | float, *, rules: Variants, **settings: Any) -> Comparison:
    """Plays the same deals under several sets of house rules, each given under a name.

    The other keywords are those of `simulate`. A `seed` is drawn once if none is given.
    """
    return compare_with(simulate, games, rules, settings)


def compare_with(
    play: Callable[..., Report], games: object, variants: Variants, settings: dict[str, Any]
) -> Comparison:
    is_named = isinstance(variants, Mapping) and all(isinstance(name, str) for name in variants)
    if not (is_named and variants):
        example = '{"usual": {}, "long": {"hand_size": 6}}'
        english, french = f"rules by name, as in {example}", f"des règles nommées, comme {example}"
        raise expected("rules", english, french, variants)
    if isinstance(settings.get("bots"), Iterator):
        settings["bots"] = list(islice(settings["bots"], MOST_ENTRIES_READ))
    # Playing no game checks the settings, so that a mistake in the last does not waste the others.
    for name, rules in variants.items():
        try:
            settings["seed"] = play(0, rules=rules, **settings).seed
        except DomimoError as error:
            raise _naming(name, error) from None
    return Comparison({name: play(games, rules=variants[name], **settings) for name in variants})


def _naming(name: str, error: DomimoError) -> DomimoError:
    english, french = f"{error.message} (Under {name!r}.)", f"{error.message_fr} (Avec {name!r}.)"
    return DomimoError.from_dict({**error.to_dict(), "message": english, "message_fr": french})
