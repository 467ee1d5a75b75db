"""Scoring Spades. Nothing here sees a card, so it also serves a game with a real deck."""

from dataclasses import dataclass
from typing import Final, NamedTuple

from ...engine.options import number, switch
from ...engine.sheet import Item, seats_with
from ...engine.zones import Seat
from ...mechanics.partners import SIDES, Side, for_both

TRICKS: Final = 13
NIL_BID: Final = 0
TRICK_POINTS: Final = 10
NIL_POINTS: Final = 100
BLIND_NIL_POINTS: Final = 200
BAG_LIMIT: Final = 10
BAG_PENALTY: Final = -100
MAX_ROUNDS: Final = 100


@dataclass(frozen=True)
class Options:
    target_score: int = number(500, least=1, most=2000, usual=(200, 300, 500))
    blind_nil: bool = switch(True)


class Entry(NamedTuple):
    """One row of the score sheet, by seat. A bid of 0 is Nil, and a blind one if in `blind`."""

    bids: tuple[int, ...]
    tricks: tuple[int, ...]
    blind: tuple[Seat, ...] = ()


def contract(entry: Entry, side: Side) -> int:
    return entry.bids[side[0]] + entry.bids[side[1]]


def tricks_for_contract(entry: Entry, side: Side) -> int:
    """The tricks of a failed Nil never help the partner."""
    return _helping(entry, side[0]) + _helping(entry, side[1])


def _helping(entry: Entry, seat: Seat) -> int:
    return 0 if entry.bids[seat] == NIL_BID else entry.tricks[seat]


def bags(entry: Entry, side: Side) -> int:
    """The tricks beyond the contract, and every trick of a failed Nil."""
    counted = tricks_for_contract(entry, side)
    of_nils = entry.tricks[side[0]] + entry.tricks[side[1]] - counted
    return max(0, counted - contract(entry, side)) + of_nils


def bags_carried(entries: list[Entry], side: Side) -> int:
    return sum([bags(entry, side) for entry in entries]) % BAG_LIMIT


def bags_in(total: int) -> int:
    """All else scores in tens, so the last digit of a total that nobody adjusted is its bags."""
    return total % BAG_LIMIT


def score(entry: Entry, bags_before: list[int]) -> list[Item]:
    items: list[Item] = []
    for at, side in enumerate(SIDES):
        bid = contract(entry, side)
        if tricks_for_contract(entry, side) < bid:
            items += for_both(side, -TRICK_POINTS * bid, "spades.item.failed", bid)
        elif bid:
            items += for_both(side, TRICK_POINTS * bid, "spades.item.made", bid)
        for seat in side:
            if entry.bids[seat] == NIL_BID:
                items += _nil(side, seat in entry.blind, entry.tricks[seat] == 0)
        new = bags(entry, side)
        if new:
            items += for_both(side, new, "spades.item.bags", new)
        penalties = (bags_before[at] + new) // BAG_LIMIT
        if penalties:
            full = penalties * BAG_LIMIT
            items += for_both(side, penalties * BAG_PENALTY, "spades.item.bag_penalty", full)
    return items


def _nil(side: Side, blind: bool, made: bool) -> list[Item]:
    if blind:
        label = "spades.item.blind_nil_made" if made else "spades.item.blind_nil_failed"
    else:
        label = "spades.item.nil_made" if made else "spades.item.nil_failed"
    stake = BLIND_NIL_POINTS if blind else NIL_POINTS
    return for_both(side, stake if made else -stake, label)


def winners(totals: tuple[int, ...], rounds: int, options: Options) -> list[Seat]:
    """The higher side wins once either reaches the target. Level sides play on."""
    decided = max(totals[0], totals[1]) >= options.target_score and totals[0] != totals[1]
    return seats_with(max(totals), totals) if decided or rounds >= MAX_ROUNDS else []
