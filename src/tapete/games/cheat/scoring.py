"""Scoring Cheat. Nothing here sees a card, so it also serves a game with a real deck."""

from dataclasses import dataclass
from typing import NamedTuple

from ...engine.options import switch
from ...engine.sheet import Item, seats_with
from ...engine.zones import Seat


@dataclass(frozen=True)
class Options:
    free_rank: bool = switch(False)
    jokers_wild: bool = switch(False)
    discard_four_of_a_kind: bool = switch(False)
    two_decks: bool = switch(False)


class Entry(NamedTuple):
    """The only row of the score sheet: the size of each hand at the end."""

    cards_held: tuple[int, ...]


def score(entry: Entry) -> list[Item]:
    return [Item(seat, n, "pile.cards", n) for seat, n in enumerate(entry.cards_held) if n]


def winners(entry: Entry) -> list[Seat]:
    """The fewest cards win. That is none at all, unless play was stopped."""
    return seats_with(min(entry.cards_held), entry.cards_held)
