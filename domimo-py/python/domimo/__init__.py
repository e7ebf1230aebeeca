"""The rules of Domimo, a word-association card game.

A `Game` takes commands (`PlaceCard`, `Challenge`, `Vote`, `EndRound`, `Timeout`) and returns
events. Each seat has a `View` of what it may know. Every refusal is a `DomimoError`.
A `Room` hosts a game for people and bots.
"""

from ._error import DomimoError
from ._native import (
    HOST,
    Bot,
    Card,
    Cell,
    Command,
    Deck,
    DeckNote,
    DeckReport,
    Event,
    Game,
    Hint,
    Host,
    Links,
    Messages,
    Room,
    View,
    __version__,
    same_family,
    same_word,
)

# isort: off
# begin generated imports
from ._native import (
    Ballot,
    CardForfeited,
    CardPlaced,
    CardReturned,
    CardsDrawn,
    Challenge,
    Challenged,
    Doubt,
    EndRound,
    GameEnded,
    LinkUpheld,
    Opinion,
    Pace,
    PassTurn,
    PlaceCard,
    Placement,
    RoomStatus,
    RoundClosing,
    RoundEnded,
    RoundResumed,
    RoundStarted,
    Rules,
    SeatStatus,
    ThemeReplaced,
    Timeout,
    TurnStarted,
    Updates,
    Vote,
    VoteCast,
    Waive,
)
# end generated
# isort: on

__all__ = [  # noqa: RUF022
    "HOST",
    "Bot",
    "Card",
    "Cell",
    "Command",
    "Comparison",
    "Deck",
    "DeckNote",
    "DeckReport",
    "DomimoError",
    "Event",
    "Game",
    "Hint",
    "Host",
    "Links",
    "Messages",
    "Room",
    "Report",
    "View",
    "__version__",
    "compare",
    "same_family",
    "same_word",
    "simulate",
    # begin generated names
    "Ballot",
    "CardForfeited",
    "CardPlaced",
    "CardReturned",
    "CardsDrawn",
    "Challenge",
    "Challenged",
    "Doubt",
    "EndRound",
    "GameEnded",
    "LinkUpheld",
    "Opinion",
    "Pace",
    "PassTurn",
    "PlaceCard",
    "Placement",
    "RoomStatus",
    "RoundClosing",
    "RoundEnded",
    "RoundResumed",
    "RoundStarted",
    "Rules",
    "SeatStatus",
    "ThemeReplaced",
    "Timeout",
    "TurnStarted",
    "Updates",
    "Vote",
    "VoteCast",
    "Waive",
    # end generated
]

TYPE_CHECKING = False  # as in `typing`, which is slow to import
if TYPE_CHECKING:
    from ._simulation import Comparison, Report, compare, simulate
else:

    def __getattr__(name: str) -> object:
        """Loads the simulation on first use, since it is slower to import than all the rest."""
        if name not in ("Comparison", "Report", "compare", "simulate"):
            raise AttributeError(f"module 'domimo' has no attribute {name!r}")
        from . import _simulation

        return getattr(_simulation, name)

    def __dir__() -> list[str]:
        return sorted({*globals(), *__all__} - {"TYPE_CHECKING"})
