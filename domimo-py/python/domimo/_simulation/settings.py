"""Everything that decides a simulation's games."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from itertools import islice
from typing import Any

from .._error import DomimoError
from .._native import Bot, Links, __version__, _Simulation
from .arguments import expected, flag, invalid
from .players import Player

# An iterable may have no end.
MOST_ENTRIES_READ = 1000


@dataclass(frozen=True)
class Settings:
    setup: dict[str, Any]
    bots: tuple[Bot | str, ...]
    """A Python player is known by the name of its class."""
    rotate: bool
    version: str = __version__
    shuffle_packets: bool = False

    def simulation(self) -> _Simulation:
        if self.version != __version__:
            raise invalid(
                "",
                f"These games need the bots of release {self.version}, and this is {__version__}.",
                f"Il faut ici les robots de la version {self.version}, non {__version__}.",
            )
        bots = [bot if isinstance(bot, Bot) else None for bot in self.bots]
        return _Simulation(self.setup, bots, self.rotate, self.shuffle_packets)

    def links(self) -> list[Links]:
        """The links of the bots that look for one, each once."""
        bots = [bot for bot in self.bots if isinstance(bot, Bot) and bot.level != "random"]
        language = self.setup["deck"].language
        return list(dict.fromkeys(bot.links or Links(language) for bot in bots))

    def differences(self, other: Settings) -> list[str]:
        """The names of the settings that are not the same in both."""
        ours, theirs = self._by_name(), other._by_name()
        return [name for name in ours | theirs if ours.get(name) != theirs.get(name)]

    def _by_name(self) -> dict[str, Any]:
        return self.setup | {name: value for name, value in vars(self).items() if name != "setup"}


def read_settings(
    bots: object,
    links: object,
    rotate: bool,
    setup: Mapping[str, object],
    shuffle_packets: bool = False,
) -> tuple[Settings, _Simulation, list[Player | None]]:
    """The settings with nothing left to chance, their simulation, and the Python players."""
    if links is not None and not isinstance(links, Links):
        raise expected("links", "a Links", "un objet Links", links)
    if not isinstance(bots, Iterable) or isinstance(bots, str | bytes | Mapping | set | frozenset):
        raise expected("bots", "a list, one for each seat", "une liste, un par place", bots)
    entries = [
        _read_entry(bot, f"bots[{entry}]", links)
        for entry, bot in enumerate(islice(bots, MOST_ENTRIES_READ))
    ]
    if len(entries) == MOST_ENTRIES_READ:
        english, french = "Give one entry for each seat.", "Il faut une entrée par place."
        raise invalid("bots", english, french, "invalid_setup")
    if setup.get("players") is None:
        setup = {**setup, "players": len(entries)}
    native = [one if isinstance(one, Bot) else None for one in entries]
    if flag(shuffle_packets, "shuffle_packets") and setup.get("first_packets"):
        english = "The colours cannot be both chosen by first_packets and shuffled."
        french = "Les couleurs ne peuvent être à la fois choisies par first_packets et mélangées."
        raise invalid("shuffle_packets", english, french, "invalid_setup")
    simulation = _Simulation(dict(setup), native, rotate, shuffle_packets)
    names = tuple(one if isinstance(one, Bot) else type(one).__name__ for one in entries)
    players = [None if isinstance(one, Bot) else one for one in entries]
    settings = Settings(simulation.setup(), names, bool(rotate), shuffle_packets=shuffle_packets)
    return settings, simulation, players


def _read_entry(bot: Any, place: str, links: Links | None) -> Bot | Player:
    if isinstance(bot, str):
        try:
            return Bot(bot, links=links)
        except DomimoError as error:
            english, french = (
                text.split(": ", 1)[-1] for text in (error.message, error.message_fr)
            )
            raise invalid(place, english, french) from None
    if isinstance(bot, Bot):
        if bot.links is not None:
            return bot
        return Bot(
            bot.level, bot.seed, links=links, strict=bot.strict, lenient=bot.lenient, deck=bot.deck
        )
    if isinstance(bot, type) or not callable(getattr(bot, "decide", None)):
        raise expected(
            place,
            "a level, a Bot or an instance with decide(view)",
            "un niveau, un Bot ou une instance dotée de decide(view)",
            bot,
        )
    if (delay := getattr(bot, "delay", None)) is not None and not callable(delay):
        raise expected(f"{place}.delay", "a method", "une méthode", delay)
    player: Player = bot
    return player
