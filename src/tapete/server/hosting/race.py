"""Puts racing moves in order of reaction, so that a slow connection does not lose the race."""

from __future__ import annotations

import asyncio
from dataclasses import dataclass, field

from ...engine.errors import Refusal
from ...engine.moves import Move
from ..live.play import Turn
from ..live.presence import MOST_LAG_MS

SHORTEST_COLLECTION_MS = 250
_JITTER_MS = 100


@dataclass
class Entrant:
    turn: Turn
    move: Move
    reaction_ms: int
    outcome: asyncio.Future[Refusal | None] = field(default_factory=asyncio.Future)


class Race:
    """It opens with the first racing move, and collects others for as long as lag warrants."""

    def __init__(self, now: int, worst_lag_ms: int) -> None:
        collect = min(max(worst_lag_ms + _JITTER_MS, SHORTEST_COLLECTION_MS), MOST_LAG_MS)
        self.closes_at = now + collect
        self.entrants: list[Entrant] = []
        self.settled = asyncio.Event()

    def unanswered(self) -> list[Entrant]:
        """The quickest first."""
        waiting = [entrant for entrant in self.entrants if not entrant.outcome.done()]
        return sorted(waiting, key=lambda entrant: entrant.reaction_ms)

    def call_off(self, reason: Refusal) -> None:
        for entrant in self.unanswered():
            entrant.outcome.set_result(reason)
        self.settled.set()


def believable(claimed_ms: int | None, elapsed_ms: int) -> int:
    """A reaction is no longer than the time that the host saw pass, nor much shorter."""
    if claimed_ms is None:
        return elapsed_ms
    return min(max(claimed_ms, elapsed_ms - MOST_LAG_MS), elapsed_ms)
