"""Scoring Trio. Nothing here sees a card, so it also serves a game with a real deck."""

from dataclasses import dataclass
from typing import Final, NamedTuple

from ...engine.options import switch
from ...engine.sheet import Item
from ...engine.zones import Seat

SEVENS: Final = 7
HIGHEST: Final = 12
TRIOS_TO_WIN: Final = 3


@dataclass(frozen=True)
class Options:
    spicy: bool = switch(False)
    teams: bool = switch(False)


class Entry(NamedTuple):
    """The only row of the score sheet: the values, from 1 to 12, of each seat's trios."""

    trios: tuple[tuple[int, ...], ...]


def side_of(seat: Seat, players: int, options: Options) -> list[Seat]:
    """A seat, with the partner who sits opposite if there are teams."""
    return sorted([seat, (seat + players // 2) % players]) if options.teams else [seat]


def pooled(entry: Entry, seat: Seat, options: Options) -> list[int]:
    side = side_of(seat, len(entry.trios), options)
    return sorted([value for each in side for value in entry.trios[each]])


def wins(values: list[int], options: Options) -> bool:
    """The sevens; or else three trios, or in a spicy game two neighbours. 12 is next to 1."""
    if SEVENS in values:
        return True
    if options.spicy:
        return any(value % HIGHEST + 1 in values for value in values)
    return len(values) >= TRIOS_TO_WIN


def score(entry: Entry, options: Options) -> list[Item]:
    counts = [len(pooled(entry, seat, options)) for seat in range(len(entry.trios))]
    return [Item(seat, n, "trio.item.trios", n) for seat, n in enumerate(counts) if n]


def winners(entry: Entry, options: Options) -> list[Seat]:
    return [seat for seat in range(len(entry.trios)) if wins(pooled(entry, seat, options), options)]
