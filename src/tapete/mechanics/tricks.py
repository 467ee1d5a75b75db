"""What trick-taking games share.

A game states each limit on play once, as an obligation. The legal cards, the reason for a
refusal and what the table learns from a play are all derived from it, so they cannot disagree.
"""

from __future__ import annotations

from typing import Final, final

from ..engine.cards import DECK, NO_CARDS, SUITS, Card, Cards, Suit
from ..engine.text import Text


@final
class Obligation:
    """Play one of `cards` if you can. A hand that cannot is bound by `otherwise`, or is free."""

    def __init__(self, cards: Cards, reason: Text, otherwise: Obligation | None = None) -> None:
        self._cards: Final = cards
        self._reason: Final = reason
        self._otherwise: Final = otherwise

    def failing_that(self, otherwise: Obligation) -> Obligation:
        if self._otherwise is not None:
            otherwise = self._otherwise.failing_that(otherwise)
        return Obligation(self._cards, self._reason, otherwise)

    def playable(self, hand: Cards) -> Cards:
        if compliant := hand & self._cards:
            return compliant
        return hand if self._otherwise is None else self._otherwise.playable(hand)

    def reason_binding(self, hand: Cards) -> Text:
        """Why the other cards of `hand` are not playable."""
        if hand & self._cards or self._otherwise is None:
            return self._reason
        return self._otherwise.reason_binding(hand)

    def ruled_out_by(self, card: Card) -> Cards:
        """The cards that someone who legally played `card` cannot hold."""
        if self._cards.has(card):
            return NO_CARDS
        if self._otherwise is None:
            return self._cards
        return self._cards | self._otherwise.ruled_out_by(card)


def must_play(cards: Cards, reason: Text) -> Obligation:
    return Obligation(cards, reason)


def must_avoid(cards: Cards, reason: Text) -> Obligation:
    return Obligation(DECK - cards, reason)


def must_follow(suit: Suit) -> Obligation:
    return _FOLLOW[suit.index]


def winning_position(trick: list[Card], trumps: Suit | None = None) -> int:
    """Where the best trump lies, or failing that the best card of the suit led. The lead is 0."""
    winning, best = 0, trick[0]
    for position, card in enumerate(trick):
        if card.outranks(best) or (card.suit is trumps and best.suit is not trumps):
            winning, best = position, card
    return winning


ANY_CARD: Final = must_play(DECK, Text("refusal.not_in_hand"))
_FOLLOW: Final = [must_play(suit.cards, Text("refusal.follow_suit", suit=suit)) for suit in SUITS]
