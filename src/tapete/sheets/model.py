"""What is written on a score sheet: facts, and never points. `docs/saves.md` has the format."""

from __future__ import annotations

from typing import Annotated, TypeAlias

from msgspec import Meta, Struct, field

FORMAT = 1
MOST_ROWS = 2000
MOST_PLAYERS = 40  # Those who have left included.
MOST_FACTS = 120
MOST_TAPS = 600
LARGEST = 10**12
LONGEST_NOTE = 60
DEALER = "dealer"  # Among a round's facts, if the table said who dealt it.

Number: TypeAlias = Annotated[int, Meta(ge=-LARGEST, le=LARGEST)]
Count: TypeAlias = Annotated[int, Meta(ge=0, le=2**53)]
Word: TypeAlias = Annotated[str, Meta(pattern=r"^[A-Za-z0-9_. -]{1,40}\Z")]
Fact: TypeAlias = bool | Number | Word | Annotated[list[Number | Word], Meta(max_length=60)]
Facts: TypeAlias = Annotated[dict[Word, Fact], Meta(max_length=MOST_FACTS)]
OptionValues: TypeAlias = dict[str, bool | int | str | list[int]]


class Player(Struct, forbid_unknown_fields=True):
    id: Count
    name: str


class _Row(Struct, tag_field="kind", omit_defaults=True, forbid_unknown_fields=True):
    id: Word


class Round(_Row, tag="round"):
    """`facts` are by question, with `.<player's id>` for those that are asked of each."""

    facts: Facts = {}
    taps: Annotated[list[Word], Meta(max_length=MOST_TAPS)] = []  # On the game's live aid.
    disputed: Facts = {}  # What somebody else had written, where two wrote at once.
    began_ms: Count | None = None  # On the sheet's clock.
    ended_ms: Count = 0


class Adjustment(_Row, tag="adjustment"):
    player: Count
    points: Number
    note: str = ""


class Joining(_Row, tag="joining"):
    player: Count
    points: Number = 0  # To start with.


class Leaving(_Row, tag="leaving"):
    player: Count


class Rematch(_Row, tag="rematch"):
    """The totals start again."""


Row: TypeAlias = Round | Adjustment | Joining | Leaving | Rematch


class Clock(Struct, forbid_unknown_fields=True):
    elapsed_ms: Count = 0
    running_since: Count | None = None  # In milliseconds since the epoch.

    def reading(self, now_ms: int) -> int:
        running = 0 if self.running_since is None else max(0, now_ms - self.running_since)
        return self.elapsed_ms + running


class Sheet(Struct, kw_only=True, forbid_unknown_fields=True):
    format: int = FORMAT
    game: str
    options: OptionValues = {}
    players: Annotated[list[Player], Meta(max_length=MOST_PLAYERS)]  # In order round the table.
    starters: list[Count]  # Those who were there from the first row.
    rows: Annotated[list[Row], Meta(max_length=MOST_ROWS)] = []
    draft: Round = field(default_factory=lambda: Round("1"))  # Rounds' ids are 1, 2, 3...
    clock: Clock = field(default_factory=Clock)

    def name_of(self, player: int) -> str:
        return next(each.name for each in self.players if each.id == player)
