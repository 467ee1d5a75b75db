"""Scoring Oh Hell. Nothing here sees a card, so it also serves a game with a real deck."""

from dataclasses import dataclass
from typing import Final, NamedTuple

from ...engine.errors import Refusal
from ...engine.options import AUTO, number, switch
from ...engine.sheet import Item, seats_with
from ...engine.text import Text
from ...engine.zones import Seat

EXACT_POINTS: Final = 10
MISS_POINTS: Final = -10
USUAL_PEAK: Final = 10
MOST_CARDS: Final = 18


@dataclass(frozen=True)
class Options:
    max_cards: int | str = number(AUTO, least=1, most=MOST_CARDS, usual=(AUTO, 3, 5, 7, 10))
    min_cards: int = number(1, least=1, most=MOST_CARDS, usual=(1, 2, 3, 5))
    wizards: bool = switch(True)
    dealer_hook: bool = switch(True)
    soft_scoring: bool = switch(False)


class Entry(NamedTuple):
    """One row of the score sheet, by seat."""

    bids: tuple[int, ...]
    tricks: tuple[int, ...]


def deck_size(options: Options) -> int:
    return 54 if options.wizards else 52


def schedule(players: int, options: Options) -> list[int]:
    """The size of each hand of the match: up to the peak, which is played once, and back down."""
    room, asked = deck_size(options) // players, options.max_cards
    peak = asked if isinstance(asked, int) else min(USUAL_PEAK, room)
    if peak > room:
        raise Refusal(Text("oh_hell.refusal.too_many_cards", players=players, n=room))
    if options.min_cards > peak:
        raise Refusal(Text("oh_hell.refusal.start_above_peak", start=options.min_cards, n=peak))
    climb = list(range(options.min_cards, peak))
    return [*climb, peak, *climb[::-1]]


def points(bid: int, tricks: int, soft_scoring: bool) -> int:
    if tricks == bid:
        return EXACT_POINTS + tricks
    return 0 if soft_scoring else MISS_POINTS * abs(tricks - bid)


def score(entry: Entry, options: Options) -> list[Item]:
    items = []
    for seat, bid in enumerate(entry.bids):
        tricks = entry.tricks[seat]
        scored = points(bid, tricks, options.soft_scoring)
        if tricks == bid:
            items.append(Item(seat, scored, "oh_hell.item.exact", bid))
        else:
            label = "oh_hell.item.over" if tricks > bid else "oh_hell.item.under"
            items.append(Item(seat, scored, label, abs(tricks - bid)))
    return items


def winners(totals: tuple[int, ...], rounds: int, hands: list[int]) -> list[Seat]:
    """The highest total after the last hand. A tie shares the win."""
    return seats_with(max(totals), totals) if rounds >= len(hands) else []


def barred_bid(hand_size: int, others_bid: int, options: Options) -> int | None:
    """The dealer may not make the bids add up to the tricks, so that someone must miss."""
    return hand_size - others_bid if options.dealer_hook and others_bid <= hand_size else None
