"""What each card is worth in Crazy Eights, and what may follow it."""

from __future__ import annotations

from typing import Final

from ...engine.cards import JOKER, Card, Cards, Rank, Suit

WILD: Final = Cards.ranked(Rank.EIGHT) | JOKER.alone
TWOS: Final = Cards.ranked(Rank.TWO)
WILD_POINTS: Final = 50
COURT_POINTS: Final = 10

_OF_RANK: Final = {rank: Cards.ranked(rank) for rank in Rank}


def value(card: Card) -> int:
    return WILD_POINTS if card in WILD else min(card.number, COURT_POINTS)


def hand_value(hand: Cards) -> int:
    return sum([value(card) for card in hand.listed()])


def following(top: Card, suit: Suit) -> Cards:
    """The cards that may be played on `top` while `suit` is active and nobody owes cards."""
    return suit.cards | _OF_RANK[top.rank] | WILD
