"""Scoring Palace. Nothing here sees a card, so it also serves a game with a real deck."""

from dataclasses import dataclass
from typing import Final, NamedTuple

from ...engine.options import one_of, switch
from ...engine.sheet import Item
from ...engine.zones import Seat

LOWEST_CARD: Final = "lowest_card"
CHOSEN: Final = "chosen"


@dataclass(frozen=True)
class Options:
    first_player: str = one_of(LOWEST_CARD, (LOWEST_CARD, CHOSEN))
    voluntary_pickup: bool = switch(False)


class Entry(NamedTuple):
    """The only row of the score sheet: who went out, in order, and what each seat still held."""

    went_out: tuple[Seat, ...]
    cards_left: tuple[int, ...]


def places(entry: Entry) -> list[int]:
    """Each seat's place, from 1. Those who never went out rank by fewest cards, and may tie."""
    ranked = []
    for seat, held in enumerate(entry.cards_left):
        if seat in entry.went_out:
            ranked.append(entry.went_out.index(seat) + 1)
        else:
            ranked.append(len([other for other in entry.cards_left if other < held]) + 1)
    return ranked


def score(entry: Entry) -> list[Item]:
    """A point for each player who finished behind."""
    ranked, last = places(entry), losers(entry)
    items = []
    for seat, place in enumerate(ranked):
        if seat in last:
            items.append(Item(seat, 0, "palace.item.loser", entry.cards_left[seat]))
        else:
            behind = len([other for other in ranked if other > place])
            items.append(Item(seat, behind, "palace.item.place", place))
    return items


def winners(entry: Entry) -> list[Seat]:
    return [seat for seat, place in enumerate(places(entry)) if place == 1]


def losers(entry: Entry) -> list[Seat]:
    """Nobody loses if everyone ties."""
    ranked = places(entry)
    return [seat for seat, place in enumerate(ranked) if place == max(ranked) and place > 1]


def next_dealer(entry: Entry, dealer: Seat) -> Seat:
    """The loser deals the next game."""
    last = losers(entry)
    return last[0] if last else dealer
