"""Strategy mode as a PettingZoo environment. Needs `pip install 'domimo[pettingzoo]'`."""

from __future__ import annotations

import random
from collections.abc import Mapping, Sequence
from typing import Any, ClassVar, SupportsIndex

from ._native import (
    HOST,
    Bot,
    Challenge,
    Deck,
    EndRound,
    Game,
    Links,
    PlaceCard,
    Rules,
    Timeout,
    View,
    Vote,
)
from ._simulation.arguments import expected, invalid, whole_number
from ._simulation.settings import read_settings

try:
    import numpy as np
    from gymnasium import spaces
    from numpy.typing import ArrayLike, NDArray
    from pettingzoo import AECEnv, utils  # type: ignore[import-untyped, unused-ignore]
except ImportError as _missing:
    raise ImportError(
        "domimo.pettingzoo needs PettingZoo. Install it with: pip install 'domimo[pettingzoo]'",
        name=_missing.name,
    ) from _missing

__all__ = ["StrategyEnv", "env", "raw_env"]

_ARMS = ((1, 0), (0, 1), (-1, 0), (0, -1))
_STRENGTHS = {"loose": 1, "strong": 2}


class StrategyEnv(AECEnv):  # type: ignore[misc, unused-ignore]
    """Each agent in turn picks a card and a cell. The links supply the word, and judge it.

    Action `slot * len(cells) + cell` lays the hand's card at `slot` on `cells[cell]`. Where the
    links have no word they bluff, and the opponents vote the card down. The last step rewards each
    winner with its share of the win. `game` is the `Game` being played.

    `bots` gives some seats to a `Bot` or a level's name, as a mapping by seat or as a list with
    `None` for each agent. Their moves are made within `reset` and `step`.
    """

    metadata: ClassVar[dict[str, Any]] = {  # type: ignore[misc, unused-ignore]
        "name": "domimo_strategy_v0",
        "render_modes": ["ansi", "human"],
        "is_parallelizable": False,
    }

    def __init__(
        self,
        players: SupportsIndex = 4,
        *,
        deck: Deck | str | Mapping[str, object] = "fr",
        rules: Rules | Mapping[str, object] | None = None,
        links: Links | None = None,
        render_mode: str | None = None,
        bots: Mapping[int, Bot | str] | Sequence[Bot | str | None] | None = None,
    ) -> None:
        super().__init__()
        if render_mode not in (None, *self.metadata["render_modes"]):
            raise expected("render_mode", "ansi or human", "ansi ou human", render_mode)
        self.render_mode = render_mode
        self.game = Game("strategy", players, seed=0, deck=deck, rules=rules)
        table, deck = self.game.view(), self.game.deck
        seated = _by_seat(bots, table.players)
        # An agent's words come from the links, which must cover the deck as a hard bot's would.
        entries = [seated.get(seat, "hard") for seat in range(table.players)]
        settings, _, _ = read_settings(entries, links, True, self._setup(table))
        ready = enumerate(settings.bots)
        self._bots = {seat: bot for seat, bot in ready if seat in seated and isinstance(bot, Bot)}
        self._links = links or Links(deck.language)
        self._seeds = random.Random()

        self._slots = table.rules.hand_size
        cards_each = table.rules.cards_per_player or self._slots
        reach = table.players * cards_each
        self.cells = [(x * far, y * far) for x, y in _ARMS for far in range(1, reach + 1)]
        self._cell_numbers = {cell: number for number, cell in enumerate(self.cells)}
        self._actions = self._slots * len(self.cells)

        free = (seat for seat in range(table.players) if seat not in seated)
        self._seats = {f"player_{seat}": seat for seat in free}
        self.possible_agents = list(self._seats)
        card_count = len(deck.cards) + len(deck.themes)
        highest_on_table = [
            np.full(len(self.cells), card_count),
            np.full(len(self.cells), table.players),
            np.full(table.players, self._slots),
            np.full(table.players, reach * cards_each),
        ]
        self.state_space = _box(
            np.full(1 + table.players * self._slots, card_count), *highest_on_table, [table.players]
        )
        strongest = np.full(self._actions, max(_STRENGTHS.values()))
        self.action_spaces = {name: spaces.Discrete(self._actions) for name in self.possible_agents}
        self.observation_spaces = {
            name: spaces.Dict(
                observation=_box(
                    np.full(1 + self._slots, card_count), *highest_on_table, strongest
                ),
                action_mask=spaces.Box(0, 1, (self._actions,), dtype=np.int8),
            )
            for name in self.possible_agents
        }

    def action_space(self, agent: str) -> spaces.Space[Any]:
        return self.action_spaces[agent]

    def observation_space(self, agent: str) -> spaces.Space[Any]:
        return self.observation_spaces[agent]

    def reset(self, seed: int | None = None, options: dict[str, Any] | None = None) -> None:
        """Deals as `Game` does from that seed, which also decides the deals after it."""
        deal = self._seeds.getrandbits(64) if seed is None else seed
        self.game = Game(**self._setup(self.game.view()), seed=deal)
        if seed is not None:
            self._seeds.seed(self.game.seed)
        self.agents = list(self.possible_agents)
        self.rewards = dict.fromkeys(self.agents, 0.0)
        self._cumulative_rewards = dict.fromkeys(self.agents, 0.0)
        self.terminations = dict.fromkeys(self.agents, False)
        self.truncations = dict.fromkeys(self.agents, False)
        self.infos: dict[str, dict[str, Any]] = {name: {} for name in self.agents}
        self._move_on()

    def observe(self, agent: str) -> dict[str, NDArray[Any]]:
        seat = self._seats[agent]
        view = self.game.view(seat)
        hand = [card.id for card in view.hand]
        strengths = np.zeros((self._slots, len(self.cells)))
        for hint in self._links.hints(view):
            cell = self._cell_numbers[hint.x, hint.y]
            strengths[hand.index(hint.card.id), cell] = _STRENGTHS[hint.strength]
        seen = _vector(
            [view.theme.id + 1], self._hand(view), *self._table(view, seat), strengths.ravel()
        )
        return {"observation": seen, "action_mask": self._mask(view)}

    def state(self) -> NDArray[np.int32]:
        """The table and every hand, for a critic that may see what the agents do not."""
        table = self.game.view()
        hands = (self._hand(self.game.view(seat)) for seat in range(table.players))
        turn = 0 if table.turn is None else table.turn + 1
        return _vector([table.theme.id + 1], *hands, *self._table(table, 0), [turn])

    def step(self, action: SupportsIndex | None) -> None:
        agent = self.agent_selection
        if self.terminations[agent] or self.truncations[agent]:
            self._was_dead_step(action)
            return
        seat = self._seats[agent]
        view = self.game.view(seat)
        number = whole_number(action, "action", 0, self._actions - 1)
        if not self._mask(view)[number]:
            raise invalid(
                "action",
                f"Action {number} is masked out for {agent}.",
                f"L'action {number} est masquée pour {agent}.",
            )
        slot, cell = divmod(number, len(self.cells))
        card, (x, y) = view.hand[slot].id, self.cells[cell]
        word = self._links.best_word(view, card, x, y)
        self.game.apply(seat, PlaceCard(card, x, y, word))
        self.infos[agent] = {"word": word, "accepted": self._judge_latest()}
        self._move_on()
        if self.render_mode == "human":
            self.render()

    def render(self) -> str | None:
        """The table as a spectator sees it: printed in `human` mode, and otherwise returned."""
        if self.render_mode != "human":
            return str(self.game.view())
        print(self.game.view())
        return None

    def close(self) -> None:
        """There is nothing to release."""

    def _setup(self, table: View) -> dict[str, Any]:
        deck = self.game.deck
        return {"mode": "strategy", "players": table.players, "deck": deck, "rules": table.rules}

    def _hand(self, view: View) -> list[int]:
        return [card.id + 1 for card in view.hand] + [0] * (self._slots - len(view.hand))

    def _table(self, view: View, first: int) -> list[ArrayLike]:
        """The top cards, their owners, the hands' sizes and the scores, from seat `first` on."""
        cards, owners = np.zeros((2, len(self.cells)))
        for placement in view.board:
            if not placement.covered:
                cell = self._cell_numbers[placement.x, placement.y]
                cards[cell] = placement.card.id + 1
                owners[cell] = (placement.player - first) % view.players + 1
        return [cards, owners, np.roll(view.hand_sizes, -first), np.roll(view.scores, -first)]

    def _mask(self, view: View) -> NDArray[np.int8]:
        mask = np.zeros((self._slots, len(self.cells)), dtype=np.int8)
        if view.turn == view.viewer:
            cells = [self._cell_numbers[cell.x, cell.y] for cell in view.cells]
            mask[: len(view.hand), cells] = 1
        return mask.ravel()

    def _judge_latest(self) -> bool:
        """Whether the latest link stands. If the links reject it, every opponent refuses it."""
        table = self.game.view()
        latest = table.board[-1]
        if self._links.judge(latest.word, [latest.card, *latest.linked]) == "accept":
            return True
        challenger, *voters = (seat for seat in range(table.players) if seat != latest.player)
        self.game.apply(challenger, Challenge(latest.placement))
        for voter in voters:
            if self.game.view().ballot:
                self.game.apply(voter, Vote(latest.placement, accept=False))
        return latest.placement in (placement.placement for placement in self.game.view().board)

    def _play_bot(self, seat: int) -> None:
        """A bot with links of its own may first object to a card that the table has let pass."""
        command = self._bots[seat].decide(self.game.view(seat))
        if command is not None:
            self.game.apply(seat, command)
        if isinstance(command, PlaceCard):
            self._judge_latest()
        elif command is None or self.game.view().ballot:
            self.game.apply(HOST, Timeout())

    def _move_on(self) -> None:
        while (table := self.game.view()).phase == "playing" and table.turn in self._bots:
            self._play_bot(table.turn)
        turn = f"player_{table.turn}"
        self.agent_selection = turn if turn in self._seats else self.agents[0]
        if table.phase != "closing":
            return
        self.game.apply(HOST, EndRound())
        table = self.game.view()
        for agent, seat in self._seats.items():
            self.rewards[agent] = (seat in table.winners) / len(table.winners)
            self.terminations[agent] = True
            self.infos[agent] = {**self.infos[agent], "score": table.scores[seat]}
        self._accumulate_rewards()


def _by_seat(bots: object, players: int) -> dict[int, Bot | str]:
    if isinstance(bots, Sequence) and not isinstance(bots, str) and len(bots) == players:
        bots = dict(enumerate(bots))
    if not isinstance(bots, Mapping | None):
        english = f"a mapping by seat, or a list for the {players} seats"
        french = f"un dictionnaire par place, ou une liste pour les {players} places"
        raise expected("bots", english, french, bots)
    seated = {}
    for key, bot in (bots or {}).items():
        seat = whole_number(key, "bots", 0, players - 1)
        if isinstance(bot, Bot | str):
            seated[seat] = bot
        elif bot is not None:
            raise expected(f"bots[{seat}]", "a level or a Bot", "un niveau ou un Bot", bot)
    if len(seated) == players:
        raise invalid("bots", "Leave a seat for an agent.", "Laissez une place à un agent.")
    return seated


def _vector(*parts: ArrayLike) -> NDArray[np.int32]:
    return np.concatenate(parts).astype(np.int32)


def _box(*highest: ArrayLike) -> spaces.Box:
    high = _vector(*highest)
    return spaces.Box(np.zeros_like(high), high, dtype=np.int32)


raw_env = StrategyEnv


def env(players: SupportsIndex = 4, **options: Any) -> AECEnv:
    """A `StrategyEnv` in PettingZoo's wrapper that checks the order of calls."""
    return utils.OrderEnforcingWrapper(StrategyEnv(players, **options))
