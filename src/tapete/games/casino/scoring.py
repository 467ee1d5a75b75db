"""Scoring Casino. Nothing here sees a card, so it also serves a game with a real deck."""

from dataclasses import dataclass
from typing import Final, NamedTuple

from ...engine.options import number
from ...engine.sheet import Item, seats_with
from ...engine.zones import Seat

MOST_CARDS_POINTS: Final = 3
MOST_SPADES_POINTS: Final = 1
TEN_POINTS: Final = 2
TWO_POINTS: Final = 1
ACE_POINTS: Final = 1
SWEEP_POINTS: Final = 1
MAX_ROUNDS: Final = 100


@dataclass(frozen=True)
class Options:
    target_score: int = number(21, least=1, most=200, usual=(11, 21, 31, 51))


class Entry(NamedTuple):
    """One row of the score sheet. The 10♦ and the 2♠ are nobody's only if nobody captured."""

    cards_taken: tuple[int, ...]
    spades_taken: tuple[int, ...]
    aces_taken: tuple[int, ...]
    took_ten: Seat | None
    took_two: Seat | None
    sweeps: tuple[int, ...]


def score(entry: Entry) -> list[Item]:
    items = [
        *_for_most(entry.cards_taken, MOST_CARDS_POINTS, "casino.item.cards"),
        *_for_most(entry.spades_taken, MOST_SPADES_POINTS, "casino.item.spades"),
    ]
    if entry.took_ten is not None:
        items.append(Item(entry.took_ten, TEN_POINTS, "casino.item.ten"))
    if entry.took_two is not None:
        items.append(Item(entry.took_two, TWO_POINTS, "casino.item.two"))
    return [
        *items,
        *_for_each(entry.aces_taken, ACE_POINTS, "casino.item.aces"),
        *_for_each(entry.sweeps, SWEEP_POINTS, "casino.item.sweeps"),
    ]


def _for_most(counts: tuple[int, ...], points: int, label: str) -> list[Item]:
    """A tie for the most scores nothing."""
    leaders = seats_with(max(counts), counts)
    return [Item(leaders[0], points, label, max(counts))] if len(leaders) == 1 else []


def _for_each(counts: tuple[int, ...], points: int, label: str) -> list[Item]:
    return [Item(seat, n * points, label, n) for seat, n in enumerate(counts) if n]


def winners(totals: tuple[int, ...], rounds: int, options: Options) -> list[Seat]:
    """The highest total wins once it reaches the target. A tie for highest plays on."""
    highest = seats_with(max(totals), totals)
    decided = max(totals) >= options.target_score and len(highest) == 1
    return highest if decided or rounds >= MAX_ROUNDS else []
