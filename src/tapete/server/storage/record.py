"""All that is kept of a room. It is stored as JSON; `docs/saves.md` describes the format."""

from __future__ import annotations

import hashlib
from typing import Any, Literal, TypeAlias

from msgspec import Struct, field

from ...engine.zones import Seat
from ...sheets.model import OptionValues as OptionValues

FORMAT = 2

Pace: TypeAlias = Literal["slow", "normal", "fast"]


def digest(secret: str) -> str:
    return hashlib.sha256(secret.encode(errors="replace")).hexdigest()


class Person(Struct):
    id: int
    name: str
    token_digests: list[str]  # One for each of their devices.
    code: str  # It brings them back from another device. They are shown it, so it is not hashed.
    requests: list[str] = []  # Digests of the ids of their latest moves.
    shares_with: int | None = None  # Whose phone they play on, if they have none.
    lent_to: int | None = None  # Who is holding their phone.
    program: bool = False  # Whether it came through `tapete.connect`, and so is shown as a bot.

    @property
    def phone(self) -> int:
        """The id of the person whose phone they use."""
        return self.id if self.shares_with is None else self.shares_with


class Chair(Struct):
    """A place in the next match: a person's id, or below zero a bot's, with its level."""

    id: int
    level: str | None = None


class Player(Struct):
    """Whoever sits in a seat: a person, a bot of some level, or a bot covering for a person."""

    name: str
    tint: int  # The id of their chair.
    person: int | None = None
    level: str | None = None
    bot_seed: int = 0
    moved_at: int = 0  # The `seq` at which this seat last moved or changed hands.
    seated_at: int = 0  # The `seq` at which this person took it over, if they came late.
    dismissed: int = 0  # How many rounds' scores they have put away.
    closed: bool = False  # Its person was removed, so nobody may take it and see their cards.


class Sitting(Struct):
    """Who is playing the present match."""

    players: list[Player]
    began_at: int
    cue_at: int  # The `seq` of the last play that made earlier moves stale.
    company: list[int] = []  # The people who were in the room at the deal.
    hurried: int = 0  # Play does not wait for anyone to read the scores of so many rounds.


class Setup(Struct):
    """What the next match will be. House rules are remembered for each game."""

    game: str
    options: dict[str, OptionValues] = {}
    chairs: list[Chair] = []  # In order round the table. A person without one watches.
    pace: Pace = "normal"
    turn_seconds: int = 0
    hints: bool = True
    locked: bool = False  # If so, nobody new may join or watch.


class Evening(Struct):
    """The tally of the matches played in one go."""

    matches: int = 0
    wins: dict[int, int] = {}  # By chair.
    ended_at: int = 0  # When the last of them did, in seconds since the epoch.


class Record(Struct, kw_only=True):
    format: int = FORMAT
    people: list[Person] = []
    arrivals: int = 0
    screens: list[str] = []  # Digests of the passes by which shared screens watch a locked room.
    setup: Setup
    evening: Evening = field(default_factory=Evening)
    sitting: Sitting | None = None
    match: dict[str, Any] | None = None

    def find(self, person: int | None) -> Person | None:
        for each in self.people:
            if each.id == person:
                return each
        return None

    def on_phone_of(self, owner: int) -> list[Person]:
        return [person for person in self.people if person.phone == owner]

    def seat_of(self, person: int | None) -> Seat | None:
        if self.sitting is not None and person is not None:
            for seat, player in enumerate(self.sitting.players):
                if player.person == person:
                    return seat
        return None
