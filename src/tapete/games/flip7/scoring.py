"""Scoring Flip 7. Nothing here sees a card, so it also serves a game with a real deck."""

from dataclasses import dataclass
from typing import Final, NamedTuple

from ...engine.options import AUTO, number, switch
from ...engine.sheet import Item, seats_with
from ...engine.zones import Seat

SEVEN: Final = 7
SEVEN_BONUS: Final = 15
TARGET: Final = 200
BIG_TABLE: Final = 6
BIG_TABLE_TARGET: Final = 150


@dataclass(frozen=True)
class Options:
    action_mode: bool = switch(True)
    queens_double: bool = switch(False)
    target_score: int | str = number(AUTO, least=1, most=1000, usual=(AUTO, 100, 150, 200, 300))


class Entry(NamedTuple):
    """One row of the score sheet: each seat's sum of numbers, and the seats for the rest."""

    sums: tuple[int, ...]
    busted: tuple[int, ...] = ()
    doubled: tuple[int, ...] = ()
    made_seven: int | None = None


def score(entry: Entry) -> list[Item]:
    """The bonus for seven is never doubled."""
    items = []
    for seat, held in enumerate(entry.sums):
        if seat in entry.busted:
            items.append(Item(seat, 0, "flip7.item.bust"))
            continue
        items.append(Item(seat, held, "flip7.item.cards"))
        if seat in entry.doubled:
            items.append(Item(seat, held, "flip7.item.doubled"))
        if seat == entry.made_seven:
            items.append(Item(seat, SEVEN_BONUS, "flip7.item.seven"))
    return items


def target(players: int, options: Options) -> int:
    chosen = options.target_score
    if isinstance(chosen, int):
        return chosen
    return BIG_TABLE_TARGET if players >= BIG_TABLE else TARGET


def winners(totals: tuple[int, ...], options: Options) -> list[Seat]:
    """The highest total wins once it reaches the target. A tie at the top plays on."""
    highest = seats_with(max(totals), totals)
    return highest if len(highest) == 1 and max(totals) >= target(len(totals), options) else []
