"""All that is kept of a room. It is stored as JSON; `docs/saves.md` describes the format."""

from __future__ import annotations

import hashlib
from typing import Any, TypeAlias

from msgspec import Struct

from ..engine.zones import Seat

FORMAT = 1

OptionValues: TypeAlias = dict[str, bool | int | str | list[int]]


def digest(secret: str) -> str:
    return hashlib.sha256(secret.encode(errors="replace")).hexdigest()


class Person(Struct):
    id: int
    name: str
    token_digest: str
    requests: list[str] = []  # Digests of the ids of their latest moves.


class Player(Struct):
    """Whoever sits in a seat: a person, or else a bot of some level."""

    name: str
    tint: int
    person: int | None = None
    level: str | None = None
    bot_seed: int = 0
    moved_at: int = 0  # The `seq` of this seat's last move.
    dismissed: int = 0  # How many rounds' scores they have put away.


class Sitting(Struct):
    """Who is playing the present match."""

    players: list[Player]
    began_at: int
    cue_at: int  # The `seq` of the last play that made earlier moves stale.


class Setup(Struct):
    """What the next match will be. House rules are remembered for each game."""

    game: str
    options: dict[str, OptionValues] = {}
    bots: list[str] = []


class Record(Struct, kw_only=True):
    format: int = FORMAT
    people: list[Person] = []
    arrivals: int = 0
    setup: Setup
    sitting: Sitting | None = None
    match: dict[str, Any] | None = None

    def seat_of(self, person: int | None) -> Seat | None:
        if self.sitting is not None and person is not None:
            for seat, player in enumerate(self.sitting.players):
                if player.person == person:
                    return seat
        return None
