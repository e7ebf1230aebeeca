"""HTML in which every plain string is escaped."""

from __future__ import annotations

from collections.abc import Iterable
from html import escape

from .._text import printable


class Html(str):
    """Markup. Any operation of `str` on it gives plain text again."""


def html(content: object) -> Html:
    return content if isinstance(content, Html) else Html(escape(printable(str(content))))


def join(parts: Iterable[object], separator: str = "") -> Html:
    return Html(html(separator).join(map(html, parts)))


def fill(template: str, **values: object) -> Html:
    return Html(html(template).format(**{name: html(value) for name, value in values.items()}))


def tag(name: str, /, *children: object, **attributes: object) -> Html:
    """`class_` is written `class`, and `aria_label` is written `aria-label`."""
    written = "".join(
        f' {key.rstrip("_").replace("_", "-")}="{html(str(value))}"'
        for key, value in attributes.items()
    )
    return Html(f"<{name}{written}>{join(children)}</{name}>")


def card(text: str) -> Html:
    """A deck's own text, whose direction of writing stays its own."""
    return tag("bdi", text, class_="card")
