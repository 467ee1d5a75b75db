"""What the bots of one table mean to do next."""

from __future__ import annotations

import asyncio
from collections.abc import Callable
from typing import NamedTuple

from ...engine.match import Match
from ...engine.moves import Move, Verb
from ...engine.view import View
from ...engine.zones import Seat
from ..live.play import BotsTurn
from ..storage.record import Player, Sitting
from .thinking import Thinkers


class Intention(NamedTuple):
    turn: BotsTurn
    move: Move
    verb: Verb
    reaction_ms: int


class Plans:
    def __init__(
        self,
        thinkers: Thinkers,
        when_ready: Callable[[], None],
        when_failing: Callable[[Seat], None],
    ) -> None:
        self.faults = 0  # How many bots' moves have broken the rules' code at this step.
        self._thinkers = thinkers
        self._when_ready = when_ready
        self._when_failing = when_failing
        self._thoughts: dict[Seat, asyncio.Task[Intention | None]] = {}

    def make(self, match: Match, sitting: Sitting, seq: int, seconds: float) -> None:
        self.drop_all()
        for seat, player in enumerate(sitting.players):
            if player.level and match.moves(seat):
                thinking = self._think(player, BotsTurn(seat, seq), match.view(seat), seconds)
                self._thoughts[seat] = asyncio.create_task(thinking)
                self._thoughts[seat].add_done_callback(lambda _: self._when_ready())

    @property
    def all_made(self) -> bool:
        return all(thought.done() for thought in self._thoughts.values())

    def intentions(self) -> list[Intention]:
        made = [thought.result() for thought in self._thoughts.values() if thought.done()]
        return [intention for intention in made if intention is not None]

    def drop(self, seat: Seat) -> None:
        self._thoughts.pop(seat, None)

    def drop_all(self) -> None:
        for thought in self._thoughts.values():
            thought.cancel()
        self._thoughts = {}

    async def _think(
        self, player: Player, turn: BotsTurn, view: View, seconds: float
    ) -> Intention | None:
        """A move that broke the rules' code would do so for ever, so others are tried."""
        level = player.level if player.level and not self.faults else "random"
        seed = player.bot_seed + self.faults
        move, reaction_ms, _, failed = await self._thinkers.decide(level, seed, view, seconds)
        if failed and move is not None:
            self._when_failing(turn.seat)
        verb = None if move is None else view.moves.verb_of(move)
        return None if move is None or verb is None else Intention(turn, move, verb, reaction_ms)
