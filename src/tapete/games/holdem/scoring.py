"""Paying a hand of Hold'em. Nothing here sees a card, so it also serves a game with a real deck."""

from dataclasses import dataclass
from typing import Final, NamedTuple

from ...engine.errors import Refusal
from ...engine.options import number, one_of, switch
from ...engine.sheet import Item, Row, seats_with
from ...engine.text import Text
from ...engine.zones import Seat
from ...mechanics.pots import pots, shares, unmatched

MAX_HANDS: Final = 1000
MOST_CHIPS: Final = 1_000_000_000
NOT_IN: Final = 0  # The place of someone who folded, or was not dealt in.


@dataclass(frozen=True)
class Options:
    rising_blinds: bool = switch(False)
    time_limit_minutes: int = number(0, least=0, most=600, usual=(0, 15, 30, 60))
    min_raise: str = one_of("double", ("double", "standard"))
    small_blind: int = number(1, least=1, most=MOST_CHIPS, usual=(1, 2, 5))
    big_blind: int = number(2, least=1, most=MOST_CHIPS, usual=(2, 4, 10))
    stacks: int | tuple[int, ...] = number(
        100, least=1, most=MOST_CHIPS, usual=(50, 100, 200, 500), per_seat=True
    )


class Entry(NamedTuple):
    """One row of the score sheet. The best hand has place 1, and equal hands share a place."""

    staked: tuple[int, ...]
    places: tuple[int, ...]
    button: Seat


class Award(NamedTuple):
    """Who takes a pot, from the left of the button, and how much each."""

    takers: tuple[Seat, ...]
    chips: tuple[int, ...]


def starting_stacks(players: int, options: Options) -> tuple[int, ...]:
    stacks = options.stacks
    if isinstance(stacks, int):
        return (stacks,) * players
    if len(stacks) != players:
        raise Refusal(Text("holdem.refusal.stacks", n=players, given=len(stacks)))
    return stacks


def awards(entry: Entry) -> list[Award]:
    """The main pot, then each side pot. Each goes to the best hand that paid into all of it."""
    players, back = len(entry.staked), unmatched(entry.staked)
    stakes = tuple([stake - back[seat] for seat, stake in enumerate(entry.staked)])
    seats = [(entry.button + steps) % players for steps in range(1, players + 1)]
    awarded = []
    for pot in pots(stakes, [seat for seat in seats if entry.places[seat] != NOT_IN]):
        best = min([entry.places[seat] for seat in pot.contenders])
        takers = [seat for seat in pot.contenders if entry.places[seat] == best]
        awarded.append(Award(tuple(takers), tuple(shares(pot.chips, len(takers)))))
    return awarded


def score(entry: Entry) -> list[Item]:
    items = [Item(seat, -n, "holdem.item.staked", n) for seat, n in enumerate(entry.staked) if n]
    for seat, chips in enumerate(unmatched(entry.staked)):
        if chips:
            items.append(Item(seat, chips, "holdem.item.unmatched"))
    awarded = awards(entry)
    for index, award in enumerate(awarded):
        pot = "side_pot" if index else "main_pot" if len(awarded) > 1 else "pot"
        label = f"holdem.item.{pot}_shared" if len(award.takers) > 1 else f"holdem.item.{pot}"
        for turn, seat in enumerate(award.takers):
            items.append(Item(seat, award.chips[turn], label, index))
    return items


def winners(stacks: tuple[int, ...], hands: int, time_is_up: bool) -> list[Seat]:
    """The last one with chips, or the largest stacks if play stops before that."""
    decided = max(stacks) == sum(stacks)
    return seats_with(max(stacks), stacks) if decided or time_is_up or hands >= MAX_HANDS else []


def finishing_place(seat: Seat, sheet: tuple[Row, ...]) -> int:
    """The place of a seat that is out. Those out in one hand rank by what they brought to it."""
    for row in sheet:
        if row.totals[seat] == 0:
            entry: Entry = row.entry
            brought = entry.staked
            above = [s for s, left in enumerate(row.totals) if left or brought[s] > brought[seat]]
            return len(above) + 1
    raise ValueError(f"seat {seat} still has chips")
