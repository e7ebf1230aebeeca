"""Sentences, numbers and lists in the reader's language."""

from __future__ import annotations

import math
import re
from collections.abc import Sequence

from .estimates import Estimate
from .markup import Html, fill, join, tag
from .phrases import PHRASES

NO_BREAK = "\N{NO-BREAK SPACE}"
FRENCH_NUMBER = str.maketrans({",": NO_BREAK, ".": ","})


class Wording:
    def __init__(self, language: str) -> None:
        self.language, self.is_french = language, language == "fr"

    def template(self, name: str, count: int | None = None) -> str:
        """A phrase may have a singular, whose name ends in `_one`."""
        texts = PHRASES.get(f"{name}_one", PHRASES[name]) if count == 1 else PHRASES[name]
        return re.sub(r" (?=[:;?»%])|(?<=«) ", NO_BREAK, texts[self.is_french])

    def say(self, name: str, /, count: int | None = None, **values: object) -> Html:
        return fill(self.template(name, count), count=self.number(count or 0), **values)

    def number(self, value: float, decimals: int = 0) -> str:
        text = f"{value:,.{decimals}f}"
        return text.translate(FRENCH_NUMBER) if self.is_french else text

    def percent(self, share: float, decimals: int | None = None) -> str:
        number = self.number(100 * share, _decimals(share) if decimals is None else decimals)
        return self.template("percent").format(number=number)

    def interval(self, share: Estimate) -> Html:
        """Rounded outwards, so that it never claims more than is known."""
        decimals = _decimals(share.value)
        steps = 100 * 10**decimals
        low = self.number(100 * math.floor(share.low * steps) / steps, decimals)
        high = self.percent(math.ceil(share.high * steps) / steps, decimals)
        return tag("span", self.say("interval", low=low, high=high), class_="interval")

    def share(self, share: Estimate) -> Html:
        return join([tag("b", self.percent(share.value)), self.interval(share)], " ")

    def list(self, items: Sequence[object]) -> Html:
        *others, last = items
        return self.say("and", others=join(others, ", "), last=last) if others else join([last])


def _decimals(share: float) -> int:
    return 0 if 0.1 <= share <= 0.99 else 1
