"""Four players in two sides, with partners opposite."""

from __future__ import annotations

from typing import Final, TypeAlias

from ..engine.sheet import Item
from ..engine.zones import Seat

Side: TypeAlias = tuple[Seat, Seat]

SIDES: Final[list[Side]] = [(0, 2), (1, 3)]


def partner_of(seat: Seat) -> Seat:
    return (seat + 2) % 4


def side_of(seat: Seat) -> Side:
    return SIDES[seat % 2]


def rivals_of(seat: Seat) -> Side:
    return side_of(seat + 1)


def for_both(side: Side, points: int, label: str, n: int = 1) -> list[Item]:
    """Partners score alike."""
    return [Item(side[0], points, label, n), Item(side[1], points, label, n)]
