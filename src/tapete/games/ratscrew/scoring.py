"""Scoring Ratscrew. Nothing here sees a card, so it also serves a game with a real deck."""

from dataclasses import dataclass
from typing import NamedTuple

from ...engine.options import number, switch
from ...engine.sheet import Item, seats_with
from ...engine.zones import Seat


@dataclass(frozen=True)
class Options:
    slap_tens: bool = switch(False)
    slap_runs: bool = switch(False)
    slap_marriage: bool = switch(False)
    time_limit_minutes: int = number(15, least=0, most=120, usual=(5, 10, 15, 0))  # 0: no clock.


class Entry(NamedTuple):
    """The only row of the score sheet: the size of each stack at the end."""

    cards_held: tuple[int, ...]
    eliminated: tuple[Seat, ...] = ()


def score(entry: Entry) -> list[Item]:
    return [Item(seat, n, "pile.cards", n) for seat, n in enumerate(entry.cards_held) if n]


def winners(entry: Entry) -> list[Seat]:
    """The biggest stacks. The eliminated share no win, even if every card is on the pile."""
    most = seats_with(max(entry.cards_held), entry.cards_held)
    return [seat for seat in most if seat not in entry.eliminated]
