"""What each card is worth in Cabo, and the power that it has when it is drawn and discarded."""

from __future__ import annotations

from enum import Enum, auto
from typing import Final

from ...engine.cards import Card, Rank

RED_KING_VALUE: Final = -1


class Power(Enum):
    PEEK = auto()  # See one of your own cards.
    SPY = auto()  # See one of a rival's.
    TRADE = auto()  # Exchange one of yours for a rival's, unseen.
    SPY_AND_TRADE = auto()


_POWERS: Final = {
    Rank.SEVEN: Power.PEEK,
    Rank.EIGHT: Power.PEEK,
    Rank.NINE: Power.SPY,
    Rank.TEN: Power.SPY,
    Rank.JACK: Power.TRADE,
    Rank.QUEEN: Power.TRADE,
    Rank.KING: Power.SPY_AND_TRADE,
}


def is_red_king(card: Card) -> bool:
    return card.rank is Rank.KING and card.suit.red


def value(card: Card) -> int:
    return RED_KING_VALUE if is_red_king(card) else card.number


def power_of(card: Card, red_king_has_power: bool) -> Power | None:
    return None if is_red_king(card) and not red_king_has_power else _POWERS.get(card.rank)
