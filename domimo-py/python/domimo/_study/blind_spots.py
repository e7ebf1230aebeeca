"""The cards and themes that bots cannot play well."""

from __future__ import annotations

from dataclasses import dataclass

from .._languages import LANGUAGES
from .._native import Card, Deck, Links


@dataclass(frozen=True)
class BlindSpots:
    unknown: list[Card]
    thin: list[Card]
    likelier_language: str | None
    """One in which the bots would know most of the cards, if they do not in the deck's own."""

    @classmethod
    def of(cls, deck: Deck, links: Links) -> BlindSpots:
        unknown = links.missing(deck)
        is_foreign = _are_most_cards(unknown, deck)
        likelier = (tag for tag in LANGUAGES if is_foreign and _is_understood(deck, tag))
        return cls(unknown, links.thin(deck), next(likelier, None))


def without_cards(deck: Deck, unwanted: list[Card]) -> Deck | None:
    """The rest of a deck, if any card is left. It keeps its themes rather than have none."""
    data, ids = deck.to_dict(), {card.id for card in unwanted}
    cards, themes = (
        [entry for card, entry in zip(pile, data[name], strict=True) if card.id not in ids]
        for name, pile in [("cards", deck.cards), ("themes", deck.themes)]
    )
    return Deck(cards, themes or data["themes"], deck.language) if cards else None


def _is_understood(deck: Deck, language: str) -> bool:
    reread = Deck.from_dict({**deck.to_dict(), "language": language})
    return not _are_most_cards(Links(language).missing(reread), deck)


def _are_most_cards(some: list[Card], deck: Deck) -> bool:
    count = len(deck.cards)
    return 2 * sum(card.id < count for card in some) > count
