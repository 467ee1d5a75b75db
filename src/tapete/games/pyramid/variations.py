"""Turns one deal into another that is exactly as winnable."""

from __future__ import annotations

from ...engine.cards import DECK, Card
from ...engine.chance import Chance
from .scoring import PYRAMID_CARDS
from .shape import ROW_OF, TOTAL


def varied(deck: list[Card], chance: Chance) -> list[Card]:
    """The six pairs of ranks trade places, suits are dealt afresh, and it may be mirrored."""
    lows = list(range(1, 7))
    becomes = {TOTAL: TOTAL}
    for number in range(1, 7):
        low = lows.pop(chance.below(len(lows)))
        becomes[number] = low if chance.below(2) else TOTAL - low
        becomes[TOTAL - number] = TOTAL - becomes[number]
    fresh = DECK.listed()
    chance.shuffle(fresh)
    by_number = {number: [card for card in fresh if card.number == number] for number in becomes}
    cards = [by_number[becomes[card.number]].pop() for card in deck]
    if chance.below(2):
        return cards
    return [cards[row * (row + 2) - at] for at, row in enumerate(ROW_OF)] + cards[PYRAMID_CARDS:]
