"""The ways to write a value as numbers from -1 to 1. `None` is always written as zeros."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from typing import Any, Protocol, TypeAlias

import numpy as np
from numpy.typing import NDArray

from ..engine.cards import FACES, JOKER, NO_SUIT, RANKS, SUITS, Card, Cards, Rank
from ..engine.zones import Seat

Vector: TypeAlias = NDArray[np.float32]

CARD_NAMES = tuple(card.name for card in FACES[: JOKER.index + 1])
SCALES = (2, 20, 200)


def number_of(card: Card) -> int:
    """Its place in `CARD_NAMES`. A card without a suit takes the place of the club."""
    return card.index if card.index <= JOKER.index else card.rank - Rank.TWO


class Feature(Protocol):
    size: int

    def write(self, out: Vector, at: int, value: Any, observer: Seat) -> None:
        """Fill `size` places from `at`, which hold zeros. The value is not `None`."""


class Share:
    """A flag, or a number that is already from 0 to 1."""

    size = 1

    def write(self, out: Vector, at: int, value: float, observer: Seat) -> None:
        out[at] = value


class Number:
    """At three scales, since nothing says whether it counts tricks or chips."""

    size = len(SCALES)

    def write(self, out: Vector, at: int, value: float, observer: Seat) -> None:
        if value:
            for place, scale in enumerate(SCALES, at):
                out[place] = value / (abs(value) + scale)


class OneOf:
    def __init__(self, values: Sequence[object]) -> None:
        self.size = len(values)
        self._places = {value: place for place, value in enumerate(values)}

    def write(self, out: Vector, at: int, value: Any, observer: Seat) -> None:
        if value in self._places:
            out[at + self._places[value]] = 1


class AnyOf(OneOf):
    def write(self, out: Vector, at: int, value: Iterable[object], observer: Seat) -> None:
        for each in value:
            out[at + self._places[each]] = 1


class OneSeat:
    """Like all seats, it is counted clockwise from the observer."""

    def __init__(self, players: int) -> None:
        self.size = players

    def write(self, out: Vector, at: int, value: Seat, observer: Seat) -> None:
        out[at + (value - observer) % self.size] = 1


class Seats:
    def __init__(self, players: int) -> None:
        self.size = players

    def write(self, out: Vector, at: int, value: Iterable[Seat], observer: Seat) -> None:
        for seat in value:
            out[at + (seat - observer) % self.size] = 1


class SeatsInOrder(Seats):
    """The first has 1, the second 1/2, and so on."""

    def write(self, out: Vector, at: int, value: Iterable[Seat], observer: Seat) -> None:
        for place, seat in enumerate(value, 1):
            out[at + (seat - observer) % self.size] = 1 / place


class OneCard:
    """Its rank, from the two to the ace and the joker, and then its suit."""

    size = len(RANKS) + 1 + len(SUITS)

    def write(self, out: Vector, at: int, value: Card, observer: Seat) -> None:
        out[at + value.rank - Rank.TWO] = 1
        if value.suit is not NO_SUIT:
            out[at + len(RANKS) + 1 + value.suit.index] = 1


class SomeCards:
    """For each face, the share of the deck's copies that these are."""

    size = len(CARD_NAMES)

    def __init__(self, deck: Cards) -> None:
        self._deck = deck

    def write(self, out: Vector, at: int, value: Card | Cards, observer: Seat) -> None:
        cards = value.alone if isinstance(value, Card) else value
        for card in cards.distinct():
            out[at + number_of(card)] = cards.count(card) / self._deck.count(card)


class RememberedCards:
    """`SomeCards`, given as the bits in which a `Memory` holds them."""

    size = len(CARD_NAMES)

    def __init__(self, deck: Cards) -> None:
        self._faces = np.array([number_of(card) for card in deck])
        self._copies = np.bincount(self._faces, minlength=self.size).clip(min=1)

    def write(self, out: Vector, at: int, value: int, observer: Seat) -> None:
        if value:
            count = len(self._faces)
            packed = np.frombuffer(value.to_bytes(count // 8 + 1, "little"), np.uint8)
            bits = np.unpackbits(packed, count=count, bitorder="little")
            out[at : at + self.size] = np.bincount(self._faces, bits, self.size) / self._copies


class Fields:
    """The items of a tuple, each in its own way. Any beyond the last feature are left out."""

    def __init__(self, features: Sequence[Feature]) -> None:
        self.size = sum(feature.size for feature in features)
        self._features = features

    def write(self, out: Vector, at: int, value: Sequence[Any], observer: Seat) -> None:
        for feature, item in zip(self._features, value, strict=False):
            if item is not None:
                feature.write(out, at, item, observer)
            at += feature.size


class Series(Fields):
    def __init__(self, length: int, feature: Feature) -> None:
        super().__init__([feature] * length)


class BySeat(Series):
    """A value for each seat, with the observer's first."""

    def write(self, out: Vector, at: int, value: Sequence[Any], observer: Seat) -> None:
        super().write(out, at, [*value[observer:], *value[:observer]], observer)


class Maybe(Fields):
    """A flag for there being a value, and then the value, where `None` must differ from 0."""

    def __init__(self, feature: Feature) -> None:
        super().__init__([Share(), feature])

    def write(self, out: Vector, at: int, value: Any, observer: Seat) -> None:
        super().write(out, at, (True, value), observer)
