"""The places where cards lie, and who may see them there."""

from __future__ import annotations

from enum import Enum, auto
from typing import Final, TypeAlias, final

from .cards import NO_CARDS, Card

Seat: TypeAlias = int

# Those who see something: one bit for each seat. Only `EVERYONE` includes spectators.
Audience: TypeAlias = int
EVERYONE: Final = -1
NOBODY: Final = 0

ANYWHERE: Final = -1  # The position of a card in a zone that has no order.


def only(seat: Seat) -> Audience:
    return 1 << seat


def includes(audience: Audience, seat: Seat | None) -> bool:
    return audience == EVERYONE or (seat is not None and audience & (1 << seat) != 0)


def zone_id(name: str, index: object = None) -> str:
    """`trick`, or for one of a family of zones, `hand:2`."""
    return name if index is None else f"{name}:{index}"


class SeenBy(Enum):
    EVERYONE = auto()
    OWNER = auto()
    NOBODY = auto()


@final
class Zone:
    """The cards in a place. If it is `ordered`, `order` also lists them from the bottom up.

    In an ordered zone that not everyone sees, `shown` says who else sees each card. In a pile
    with a `depth`, cards are seen as they arrive, and only so many at the top stay in view.
    """

    def __init__(self, name: str, audience: Audience, ordered: bool, depth: int) -> None:
        self.name: Final = name
        self.audience: Final = audience
        self.ordered: Final = ordered
        self.face_down: Final[bool] = ordered and audience != EVERYONE
        self.depth: Final = depth
        self.cards = NO_CARDS
        self.order: list[Card] = []
        self.shown: list[Audience] = []

    @property
    def top(self) -> Card:
        return self.order[-1]

    def is_face_up(self, position: int) -> bool:
        return self.audience_at(position) == EVERYONE

    def audience_at(self, position: int) -> Audience:
        return self.audience | self.shown[position] if self.face_down else self.audience

    def seen_by(self, seat: Seat | None) -> tuple[Card | None, ...]:
        """The cards from the bottom up, with `None` for each that `seat` cannot see."""
        seen: list[Card | None] = [None] * len(self.cards)
        if includes(self.audience, seat):
            cards = self.order if self.ordered else self.cards.listed()
            for position in range(max(0, len(cards) - self.depth) if self.depth else 0, len(cards)):
                seen[position] = cards[position]
        else:
            for position, audience in enumerate(self.shown):
                if includes(audience, seat):
                    seen[position] = self.order[position]
        return tuple(seen)

    def clear(self) -> None:
        self.cards = NO_CARDS
        if self.order:
            self.order.clear()
            self.shown.clear()

    def __len__(self) -> int:
        return len(self.order) if self.ordered else len(self.cards)


def holder(card: Card, zones: list[Zone]) -> Seat:
    """The seat whose zone holds `card`."""
    for seat, zone in enumerate(zones):
        if zone.cards.has(card):
            return seat
    raise LookupError(f"nobody holds {card}")
