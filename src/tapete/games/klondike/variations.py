"""Turns one deal into another that is exactly as winnable."""

from __future__ import annotations

from typing import Final

from ...engine.cards import Card
from ...engine.chance import Chance

_DEALT: Final = 28
# What clubs, diamonds, hearts and spades may become, if suits of one colour are to stay so.
_SUITS: Final = ["cdhs", "chds", "sdhc", "shdc", "dcsh", "dsch", "hcsd", "hscd"]


def varied(deck: list[Card], draw_count: int, chance: Chance) -> list[Card]:
    """Suits trade places. Drawing one, all the stock is in reach, so it is shuffled too."""
    suits = _SUITS[chance.below(len(_SUITS))]
    cards = [Card.parse(card.name[0] + suits[card.suit.index]) for card in deck]
    stock = cards[_DEALT:]
    if draw_count == 1:
        chance.shuffle(stock)
    return cards[:_DEALT] + stock
