"""Scoring Durak. Nothing here sees a card, so it also serves a game with a real deck."""

from dataclasses import dataclass
from typing import NamedTuple

from ...engine.options import AUTO, one_of, switch
from ...engine.sheet import Item
from ...engine.zones import Seat


@dataclass(frozen=True)
class Options:
    transfer: bool = switch(False)
    deck_size: int | str = one_of(AUTO, (AUTO, 36, 52))


class Entry(NamedTuple):
    """The only row of the score sheet: who was left holding cards. In a draw, nobody was."""

    durak: Seat | None


def score(entry: Entry, players: int) -> list[Item]:
    items = [Item(seat, 1, "durak.item.safe") for seat in winners(entry, players)]
    if entry.durak is not None:
        items.append(Item(entry.durak, 0, "durak.item.durak"))
    return items


def winners(entry: Entry, players: int) -> list[Seat]:
    """The game has only a loser, so everyone else shares the win."""
    return [seat for seat in range(players) if seat != entry.durak]


def next_dealer(entry: Entry, dealer: Seat) -> Seat:
    """The durak deals the next game. After a draw, the same dealer does."""
    return dealer if entry.durak is None else entry.durak
