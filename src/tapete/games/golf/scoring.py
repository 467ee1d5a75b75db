"""Scoring Golf. Nothing here sees a card, so it also serves a game with a real deck."""

from dataclasses import dataclass
from typing import Final, NamedTuple

from ...engine.options import number, switch
from ...engine.sheet import Item, seats_with
from ...engine.zones import Seat

CLOSER_PENALTY: Final = 10


@dataclass(frozen=True)
class Options:
    holes: int = number(9, least=1, most=18, usual=(3, 6, 9, 18))
    closer_penalty: bool = switch(False)
    use_jokers: bool = switch(True)
    joker_value: int = number(-2, least=-10, most=10, usual=(-5, -2, 0))
    two_value: int = number(-2, least=-10, most=10, usual=(-2, 2))


class Entry(NamedTuple):
    """One row of the score sheet: what each grid came to, and who closed the hole."""

    sums: tuple[int, ...]
    closer: int | None = None


def score(entry: Entry, options: Options) -> list[Item]:
    """With the penalty, the closer must be lower than everyone else: a tie is not enough."""
    items = [Item(seat, held, "golf.item.cards") for seat, held in enumerate(entry.sums)]
    closer, lowest = entry.closer, seats_with(min(entry.sums), entry.sums)
    if options.closer_penalty and closer is not None and lowest != [closer]:
        items.append(Item(closer, CLOSER_PENALTY, "golf.item.penalty"))
    return items


def winners(totals: tuple[int, ...], holes_played: int, options: Options) -> list[Seat]:
    return seats_with(min(totals), totals) if holes_played >= options.holes else []
