"""What an arena plays. A match is known by its number, whichever process plays it, and whenever."""

from __future__ import annotations

import math
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from ..bots.levels import bot
from ..engine.errors import Refusal
from ..engine.text import Text
from ..games.catalogue import find
from .entrants import is_a_users

LONGEST_MOVE_SECONDS = 86_400

Seating = Sequence[str]


@dataclass(frozen=True)
class Plan:
    game: str
    options: Mapping[str, Any]
    seatings: Sequence[Seating]  # Each deal is played once with each.
    seed: int
    effort: float
    move_seconds: float  # A user's bot that takes longer has stalled.

    @property
    def bots(self) -> list[str]:
        return list(dict.fromkeys(name for seating in self.seatings for name in seating))

    def deals_for(self, matches: int) -> int:
        return math.ceil(matches / len(self.seatings))

    def seating(self, number: int) -> Seating:
        return self.seatings[number % len(self.seatings)]

    def luck(self, number: int, purpose: object) -> str:
        """A seed. The matches of one deal share it, so that only who sits where differs."""
        return f"arena {self.seed} {number // len(self.seatings)} {purpose}"


def plan_for(
    game: str,
    bots: Sequence[str],
    players: int | None,
    options: Mapping[str, Any],
    *,
    seed: int = 0,
    effort: float = 1,
    move_seconds: float = 10,
) -> Plan:
    """Too few bots are repeated round the table, which makes partners of the same bot."""
    listing = find(game)
    rivals = listing.players[-1] > 1 and not listing.cooperative
    if players is None:
        enough = rivals and len(bots) >= listing.players[0]
        players = len(bots) if enough else listing.usual_players
    listing.check_table(players, listing.read_options(options))
    for name in bots:
        bot("random" if is_a_users(name) else name, effort=effort)
    if not 0 < move_seconds <= LONGEST_MOVE_SECONDS:
        raise Refusal(Text("arena.refusal.move_seconds", most=LONGEST_MOVE_SECONDS))
    if rivals and len(bots) > players:
        raise Refusal(Text("arena.refusal.too_many_bots", n=len(bots), players=players))
    if rivals:
        table = [bots[seat % len(bots)] for seat in range(players)]
        seatings = [(*table[-turns:], *table[:-turns]) for turns in range(players)]
    else:
        seatings = [(name,) * players for name in bots]
    return Plan(listing.id, options, list(dict.fromkeys(seatings)), seed, effort, move_seconds)
