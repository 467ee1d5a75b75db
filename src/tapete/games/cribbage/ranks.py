"""Cribbage without suits, in whole numbers, for the searches of `hard`.

A hand has three bits for how many it holds of each `Card.number`. A pile is the cards of the
present count, four bits each with the latest lowest, above five bits for the count itself.
"""

from __future__ import annotations

from typing import Final

from mypy_extensions import i64

from ...engine.cards import DECK, Card, Cards
from .counting import FIFTEEN, FIFTEEN_POINTS, LIMIT, PAIR_POINTS, SHORTEST_RUN, show, total

KING: Final = 13
COPIES: Final = 4
_TEN: Final = 10

_CARD_OF: Final = {(card.number, card.suit.index): card for card in DECK}
_POINTS: Final[dict[int, int]] = {}
_MEANS: Final[dict[int, float]] = {}


def one(number: i64) -> i64:
    return 1 << 3 * number


def copies(hand: i64, number: i64) -> i64:
    return hand >> 3 * number & 7


def hand_of(cards: list[Card]) -> i64:
    hand: i64 = 0
    for card in cards:
        hand += one(card.number)
    return hand


def numbers_in(hand: i64) -> list[int]:
    return [number for number in range(1, KING + 1) for _ in range(copies(hand, number))]


def points(with_starter: int) -> int:
    """The fifteens, pairs and runs of a show."""
    if with_starter not in _POINTS:
        numbers = numbers_in(with_starter)
        cards = [_CARD_OF[number, at % COPIES] for at, number in enumerate(numbers)]
        made = show(Cards.collect(cards[1:]), cards[0], crib=True, nobs=False)
        _POINTS[with_starter] = total(made)
    return _POINTS[with_starter]


def mean_points(hand: int) -> float:
    """Over every starter."""
    if hand not in _MEANS:
        summed = starters = 0
        for number in range(1, KING + 1):
            left: int = COPIES - copies(hand, number)
            if left:
                summed += left * points(hand + one(number))
                starters += left
        _MEANS[hand] = summed / starters
    return _MEANS[hand]


def count(pile: i64) -> i64:
    return pile & 31


def latest(pile: i64, back: i64 = 0) -> i64:
    """The number of a card near the top, or 0 if there is none."""
    return pile >> 5 + 4 * back & 15


def fits(pile: i64, number: i64) -> bool:
    return count(pile) + (number if number < _TEN else _TEN) <= LIMIT


def laid(pile: i64, number: i64) -> i64:
    return (pile >> 5 << 4 | number) << 5 | count(pile) + (number if number < _TEN else _TEN)


def pegs(pile: i64) -> i64:
    """What the latest card scores, but for a go."""
    made: i64 = FIFTEEN_POINTS if count(pile) == FIFTEEN or count(pile) == LIMIT else 0
    back: i64 = 1
    while latest(pile, back) == latest(pile):
        made += back * PAIR_POINTS
        back += 1
    seen: i64 = 0
    run: i64 = 0
    back = 0
    while latest(pile, back) and not seen >> latest(pile, back) & 1:
        seen |= 1 << latest(pile, back)
        back += 1
        if back >= SHORTEST_RUN and seen == (seen & -seen) * ((1 << back) - 1):
            run = back
    return made + run
