"""What happens at a table. Events name zones and do not hold them, so they lead to no secret."""

from __future__ import annotations

from typing import Any, Final, final

from mypy_extensions import mypyc_attr

from .cards import NO_CARDS, Cards
from .moves import Move, OthersSee
from .text import Text
from .values import Kinds, pack, unpack
from .zones import Audience, Seat, includes


@mypyc_attr(acyclic=True)
class Event:
    def as_seen_by(self, seat: Seat | None) -> Event | None:
        """This event without what `seat` may not know, if it may know of it at all."""
        return self

    def pack(self) -> list[Any]:
        """JSON data, which `unpack_event` reads. The first item is the kind of event."""
        raise NotImplementedError

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Event) and self.pack() == other.pack()

    def __hash__(self) -> int:
        return hash(repr(self))

    def __reduce__(self) -> tuple[object, ...]:
        return unpack_event, (self.pack(),)

    def __repr__(self) -> str:
        return f"<{' '.join([str(item) for item in self.pack()])}>"


@final
@mypyc_attr(acyclic=True)
class Gathered(Event):
    """A round began: every card is back in the shuffled stock."""

    def pack(self) -> list[Any]:
        return ["gathered"]


@final
@mypyc_attr(acyclic=True)
class Played(Event):
    """`seat` made a move."""

    def __init__(self, seat: Seat, move: Move, others_see: OthersSee) -> None:
        self.seat: Final = seat
        self.move: Final = move
        self.others_see: Final = others_see

    def as_seen_by(self, seat: Seat | None) -> Event | None:
        if seat == self.seat or self.others_see is OthersSee.ALL:
            return self
        if self.others_see is OthersSee.VERB:
            return Played(self.seat, Move(self.move.verb), self.others_see)
        return None

    def pack(self) -> list[Any]:
        return ["played", self.seat, repr(self.move), self.others_see._name_.lower()]


@final
@mypyc_attr(acyclic=True)
class Moved(Event):
    """`count` cards left `source` from position `at` up, and joined `target` at position `to`."""

    def __init__(
        self,
        cards: Cards,
        count: int,
        source: str,
        at: int,
        target: str,
        to: int,
        audience: Audience,
    ) -> None:
        self.cards: Final = cards
        self.count: Final = count
        self.source: Final = source
        self.at: Final = at
        self.target: Final = target
        self.to: Final = to
        self.audience: Final = audience

    def as_seen_by(self, seat: Seat | None) -> Event | None:
        if includes(self.audience, seat):
            return self
        return Moved(
            NO_CARDS, self.count, self.source, self.at, self.target, self.to, self.audience
        )

    def pack(self) -> list[Any]:
        route = [self.source, self.at, self.target, self.to]
        return ["moved", repr(self.cards), self.count, *route, self.audience]


@final
@mypyc_attr(acyclic=True)
class Shown(Event):
    """The card at position `at` of `zone` was shown where it lies."""

    def __init__(self, cards: Cards, zone: str, at: int, audience: Audience) -> None:
        self.cards: Final = cards
        self.zone: Final = zone
        self.at: Final = at
        self.audience: Final = audience

    def as_seen_by(self, seat: Seat | None) -> Event | None:
        if includes(self.audience, seat):
            return self
        return Shown(NO_CARDS, self.zone, self.at, self.audience)

    def pack(self) -> list[Any]:
        return ["shown", repr(self.cards), self.zone, self.at, self.audience]


@final
@mypyc_attr(acyclic=True)
class Lacks(Event):
    """Everyone can deduce that `zone` holds none of `cards`."""

    def __init__(self, zone: str, cards: Cards) -> None:
        self.zone: Final = zone
        self.cards: Final = cards

    def pack(self) -> list[Any]:
        return ["lacks", self.zone, repr(self.cards)]


@final
@mypyc_attr(acyclic=True)
class Shuffled(Event):
    def __init__(self, zone: str) -> None:
        self.zone: Final = zone

    def pack(self) -> list[Any]:
        return ["shuffled", self.zone]


@final
@mypyc_attr(acyclic=True)
class Announced(Event):
    """Something that the table would say aloud. `key` names its text."""

    def __init__(self, key: str, facts: dict[str, object]) -> None:
        self.key: Final = key
        self.facts: Final = facts

    @property
    def text(self) -> Text:
        return Text(self.key, **self.facts)

    def pack(self) -> list[Any]:
        return ["announced", self.key, {name: pack(fact) for name, fact in self.facts.items()}]


@final
@mypyc_attr(acyclic=True)
class Undone(Event):
    """The last move was taken back."""

    def pack(self) -> list[Any]:
        return ["undone"]


def unpack_event(data: list[Any]) -> Event:
    kind = data[0]
    if kind == "moved":
        return Moved(Cards.parse(data[1]), data[2], data[3], data[4], data[5], data[6], data[7])
    if kind == "played":
        return Played(data[1], Move.parse(data[2]), OthersSee[data[3].upper()])
    if kind == "shown":
        return Shown(Cards.parse(data[1]), data[2], data[3], data[4])
    if kind == "lacks":
        return Lacks(data[1], Cards.parse(data[2]))
    if kind == "shuffled":
        return Shuffled(data[1])
    if kind == "announced":
        plain: Kinds = {}
        return Announced(data[1], {name: unpack(fact, plain) for name, fact in data[2].items()})
    if kind == "gathered":
        return Gathered()
    if kind == "undone":
        return Undone()
    raise ValueError(f"{kind!r} is not a kind of event")
