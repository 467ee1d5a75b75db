"""Scoring Cabo. Nothing here sees a card, so it also serves a game with a real deck."""

from dataclasses import dataclass
from typing import Final, NamedTuple

from ...engine.options import switch
from ...engine.sheet import Item, add_items, seats_with
from ...engine.zones import Seat

WRONG_CALL_POINTS: Final = 10
HALVED_TOTALS: Final = (50, 100)
LIMIT: Final = 100
MAX_ROUNDS: Final = 100


@dataclass(frozen=True)
class Options:
    halve_on_exact: bool = switch(True)
    red_king_has_power: bool = switch(True)


class Entry(NamedTuple):
    """One row of the score sheet: what each row of cards added up to, and who called Cabo."""

    sums: tuple[int, ...]
    caller: int | None = None


def score(entry: Entry, totals: tuple[int, ...], options: Options) -> list[Item]:
    """What a round adds to `totals`. A total that did not move is not halved."""
    items, lowest = [], min(entry.sums)
    for seat, held in enumerate(entry.sums):
        if held == lowest:
            items.append(Item(seat, 0, "cabo.item.lowest", held))
            continue
        items.append(Item(seat, held, "cabo.item.cards"))
        if seat == entry.caller:
            items.append(Item(seat, WRONG_CALL_POINTS, "cabo.item.wrong_call"))
    if options.halve_on_exact:
        for seat, total in enumerate(add_items(totals, items)):
            if total in HALVED_TOTALS and total != totals[seat]:
                items.append(Item(seat, -total // 2, "cabo.item.halved", total))
    return items


def winners(totals: tuple[int, ...], rounds: int) -> list[Seat]:
    """The lowest total wins once anyone is past the limit. A tie shares the win."""
    ended = max(totals) > LIMIT or rounds >= MAX_ROUNDS
    return seats_with(min(totals), totals) if ended else []
