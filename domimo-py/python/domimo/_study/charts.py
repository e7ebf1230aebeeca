"""Charts in inline SVG.

The labels of bars are HTML, so that they wrap, and keep their size on a phone.
"""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from .estimates import Balance, Entry, Estimate
from .markup import Html, join, tag
from .wording import Wording

BAR_ROW_HEIGHT = 28
COLUMNS_WIDTH, COLUMNS_BASE, COLUMNS_TOP = 180, 100, 16


@dataclass(frozen=True)
class Bar:
    label: Html
    estimate: Estimate
    value: Html
    tone: str = "main"


def bars(rows: Sequence[Bar | None], reference: float | None = None, scale: float = 0) -> Html:
    """A bar with a whisker for each row, and a dashed line. `None` stands for rows left out.

    The full width stands for `scale` at least.
    """
    most = 1.02 * (max([scale, reference or 0, *(row.estimate.high for row in rows if row)]) or 1)

    def at(value: float) -> str:
        return f"{100 * value / most:.2f}%"

    def row(bar: Bar) -> Html:
        low, high = at(bar.estimate.low), at(bar.estimate.high)
        shapes = [
            tag("rect", y=6, width=at(bar.estimate.value), height=16, rx=2, class_=bar.tone),
            _line("whisker", low, 14, high, 14),
            *(_line("whisker", end, 10, end, 18) for end in (low, high)),
        ]
        if reference is not None:
            shapes.append(_line("reference", at(reference), 0, at(reference), BAR_ROW_HEIGHT))
        return _row(bar.label, shapes, bar.value)

    gap = tag("tr", tag("th", "⋮", class_="gap"), tag("td", colspan=2))
    return tag("table", *(row(bar) if bar else gap for bar in rows), class_="bars")


def stacks(rows: Sequence[tuple[Html, Mapping[str, float], Html]]) -> Html:
    """Each row has a label, the shares of a whole by their tone, and a value."""

    def shapes(shares: Mapping[str, float]) -> list[Html]:
        drawn, start = [], 0.0
        for tone, share in shares.items():
            drawn.append(
                tag("rect", x=f"{start:.2%}", y=6, width=f"{share:.2%}", height=16, class_=tone)
            )
            start += share
        return drawn

    return tag(
        "table", *(_row(label, shapes(it), value) for label, it, value in rows), class_="bars"
    )


def columns(balance: Balance, scale: float, words: Wording) -> Html:
    """A column for each seat, and a dashed line at the even share. `scale` is the full height."""
    step = COLUMNS_WIDTH / max(4, len(balance.entries))
    left = (COLUMNS_WIDTH - step * len(balance.entries)) / 2

    def height(share: float) -> float:
        return round(COLUMNS_BASE - (COLUMNS_BASE - COLUMNS_TOP) * share / scale, 1)

    even, solids, marks = height(balance.even), [], []
    for index, seat in enumerate(balance.entries):
        middle, wins = round(left + step * (index + 0.5), 1), seat.estimate
        top, width = height(wins.value), round(0.72 * step, 1)
        box = {"x": round(middle - width / 2, 1), "y": top, "width": width}
        solids.append(tag("rect", **box, height=round(COLUMNS_BASE - top, 1), class_=tone_of(seat)))
        marks += [
            _line("whisker", middle, height(wins.low), middle, height(wins.high)),
            tag(
                "text", words.number(100 * wins.value), x=middle, y=round(height(wins.high) - 4, 1)
            ),
            tag("text", seat.name, x=middle, y=COLUMNS_BASE + 14, class_="axis"),
        ]
    reference = _line("reference", round(left, 1), even, round(COLUMNS_WIDTH - left, 1), even)
    spoken = join(
        (f"{one.name}: {words.percent(one.estimate.value)}" for one in balance.entries), ", "
    )
    view_box = f"0 0 {COLUMNS_WIDTH} {COLUMNS_BASE + 18}"
    return tag("svg", *solids, reference, *marks, viewBox=view_box, role="img", aria_label=spoken)


def tone_of(entry: Entry) -> str:
    """One hue for both sides, since a bar's hue would be mistaken for a printed colour."""
    return "main" if entry.side else "usual"


def _row(label: Html, shapes: list[Html], value: Html) -> Html:
    drawing = tag("svg", *shapes, width="100%", height=BAR_ROW_HEIGHT, aria_hidden="true")
    cells = tag("td", drawing, class_="bar"), tag("td", value, class_="value")
    return tag("tr", tag("th", label, scope="row"), *cells)


def _line(kind: str, x1: object, y1: object, x2: object, y2: object) -> Html:
    return tag("line", x1=x1, y1=y1, x2=x2, y2=y2, class_=kind)
