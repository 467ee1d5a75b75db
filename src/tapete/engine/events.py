"""What happens at a table. Events name zones and do not hold them, so they lead to no secret."""

from __future__ import annotations

from typing import Any, ClassVar, Final, Literal, TypeAlias, final

from mypy_extensions import mypyc_attr

from .cards import NO_CARDS, Cards
from .moves import Move, OthersSee
from .text import Text
from .values import Kinds, pack, unpack
from .zones import Audience, Seat, includes


@mypyc_attr(acyclic=True)
class Event:
    """Something that happened, as one seat saw it. Its `kind` says which fields it has.

    "played"     seat, move
    "moved"      cards, count, source, at, target, to
    "shown"      cards, zone, at
    "lacks"      zone, cards
    "shuffled"   zone
    "announced"  key, facts
    "gathered"   (a round began)
    "undone"     (a move was taken back)

    `cards` is empty where the seat did not see them. A type checker narrows an event by its `kind`.

    >>> import tapete
    >>> match = tapete.new("oh_hell", players=3, seed=1, dealer=2)
    >>> match.play(0, "bid 1")
    >>> [(event.seat, event.move) for event in match.view(1).history if event.kind == "played"]
    [(0, bid 1)]

    Any other attribute is internal.
    """

    kind: ClassVar[str] = ""
    _fields: ClassVar[tuple[str, ...]] = ()  # The public ones.

    def as_seen_by(self, seat: Seat | None) -> Event | None:
        """This event without what `seat` may not know, if it may know of it at all."""
        return self

    def pack(self) -> list[Any]:
        """JSON data, which `unpack_event` reads. The first item is the kind of event."""
        raise NotImplementedError

    def fingerprint(self) -> str:
        """Text that tells events apart. Bots draw their luck from it, so it must not change."""
        return f"<{' '.join([str(item) for item in self.pack()])}>"

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Event) and self.pack() == other.pack()

    def __hash__(self) -> int:
        return hash(self.fingerprint())

    def __dir__(self) -> list[str]:
        return ["kind", *self._fields]

    def __reduce__(self) -> tuple[object, ...]:
        return unpack_event, (self.pack(),)

    def __repr__(self) -> str:
        fields = ", ".join([f"{name}={getattr(self, name)!r}" for name in self._fields])
        return f"<{self.kind}: {fields}>" if fields else f"<{self.kind}>"


@final
@mypyc_attr(acyclic=True)
class Gathered(Event):
    """A round began: every card is back in the shuffled stock."""

    kind: ClassVar[Literal["gathered"]] = "gathered"

    def pack(self) -> list[Any]:
        return ["gathered"]


@final
@mypyc_attr(acyclic=True)
class Played(Event):
    """`seat` made a move."""

    kind: ClassVar[Literal["played"]] = "played"
    _fields: ClassVar[tuple[str, ...]] = ("seat", "move")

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

    kind: ClassVar[Literal["moved"]] = "moved"
    _fields: ClassVar[tuple[str, ...]] = ("cards", "count", "source", "at", "target", "to")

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
        return self if includes(self.audience, seat) else self.without_cards()

    def without_cards(self) -> Moved:
        return Moved(
            NO_CARDS, self.count, self.source, self.at, self.target, self.to, self.audience
        )

    def pack(self) -> list[Any]:
        route = [self.source, self.at, self.target, self.to]
        return ["moved", str(self.cards), self.count, *route, self.audience]


@final
@mypyc_attr(acyclic=True)
class Shown(Event):
    """The card at position `at` of `zone` was shown where it lies."""

    kind: ClassVar[Literal["shown"]] = "shown"
    _fields: ClassVar[tuple[str, ...]] = ("cards", "zone", "at")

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
        return ["shown", str(self.cards), self.zone, self.at, self.audience]


@final
@mypyc_attr(acyclic=True)
class Lacks(Event):
    """Everyone can deduce that `zone` holds none of `cards`."""

    kind: ClassVar[Literal["lacks"]] = "lacks"
    _fields: ClassVar[tuple[str, ...]] = ("zone", "cards")

    def __init__(self, zone: str, cards: Cards) -> None:
        self.zone: Final = zone
        self.cards: Final = cards

    def pack(self) -> list[Any]:
        return ["lacks", self.zone, str(self.cards)]


@final
@mypyc_attr(acyclic=True)
class Shuffled(Event):
    """Nobody knows the order of `zone` any more."""

    kind: ClassVar[Literal["shuffled"]] = "shuffled"
    _fields: ClassVar[tuple[str, ...]] = ("zone",)

    def __init__(self, zone: str) -> None:
        self.zone: Final = zone

    def pack(self) -> list[Any]:
        return ["shuffled", self.zone]


@final
@mypyc_attr(acyclic=True)
class Announced(Event):
    """Something that the table would say aloud. `key` names its text."""

    kind: ClassVar[Literal["announced"]] = "announced"
    _fields: ClassVar[tuple[str, ...]] = ("key", "facts")

    def __init__(self, key: str, facts: dict[str, object]) -> None:
        self.key: Final = key
        self._facts: Final = facts

    @property
    def facts(self) -> dict[str, Any]:
        """A copy, as every view and the match itself share this event."""
        return self._facts.copy()

    @property
    def text(self) -> Text:
        return Text(self.key, **self._facts)

    def pack(self) -> list[Any]:
        return ["announced", self.key, {name: pack(fact) for name, fact in self._facts.items()}]


@final
@mypyc_attr(acyclic=True)
class Undone(Event):
    """The last move was taken back."""

    kind: ClassVar[Literal["undone"]] = "undone"

    def pack(self) -> list[Any]:
        return ["undone"]


# What a history holds. Unlike the base class, a type checker can narrow it by `kind`.
AnyEvent: TypeAlias = Gathered | Played | Moved | Shown | Lacks | Shuffled | Announced | Undone


def fingerprint_of(events: tuple[Event, ...]) -> str:
    prints = [event.fingerprint() for event in events]
    return f"({prints[0]},)" if len(prints) == 1 else f"({', '.join(prints)})"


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
