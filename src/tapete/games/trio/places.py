"""The places that a card can be revealed from, and the words that name them in a move."""

from __future__ import annotations

from typing import Final, NamedTuple

LOW: Final = "low"
HIGH: Final = "high"
CENTRE: Final = "centre"


class Place(NamedTuple):
    """An end of the hand of seat `number`, or the centre spot `number`, counted from 1."""

    kind: str
    number: int


def word_for(place: Place) -> str:
    """
    >>> word_for(Place(LOW, 2)), word_for(Place(CENTRE, 5))
    ('low.2', 'centre.5')
    """
    return f"{place.kind}.{place.number}"


def place_named(word: str) -> Place:
    """The inverse of `word_for`."""
    kind, _, number = word.partition(".")
    return Place(kind, int(number))


def places_at(players: int, spots: int) -> dict[str, Place]:
    """Every place at a table, by its word."""
    places = [Place(end, seat) for seat in range(players) for end in (LOW, HIGH)]
    places.extend([Place(CENTRE, number) for number in range(1, spots + 1)])
    return {word_for(place): place for place in places}
