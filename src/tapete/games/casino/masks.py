"""Casino's cards as bit masks: four bits for each number, with its dearest card lowest."""

from __future__ import annotations

from typing import Final

from mypy_extensions import i64

from ...engine.cards import DECK, DIAMONDS, SPADES, Card, Cards
from .rules import TEN_OF_DIAMONDS, TWO_OF_SPADES
from .scoring import ACE_POINTS, TEN_POINTS, TWO_POINTS
from .sums import HIGHEST


def _bit(card: Card) -> int:
    first = DIAMONDS if card.number == TEN_OF_DIAMONDS.number else SPADES
    return 1 << 4 * card.number + (card.suit.index - first.index) % 4


_BITS: Final = {card: _bit(card) for card in DECK}


def mask_of(cards: Cards) -> int:
    return sum([_BITS[card] for card in cards])


def cards_in(mask: int) -> Cards:
    return Cards.collect([card for card, bit in _BITS.items() if bit & mask])


EVERY_CARD: Final = 0xFFFFFFFFFFFFF0
COURTS: Final = 0xFFF00000000000
_SPADES: Final[i64] = mask_of(SPADES.cards)
_TEN: Final[i64] = _BITS[TEN_OF_DIAMONDS]
_TWO: Final[i64] = _BITS[TWO_OF_SPADES]


def size(cards: i64) -> i64:
    count: i64 = 0
    while cards:
        cards &= cards - 1
        count += 1
    return count


def numbered(cards: i64, number: i64) -> i64:
    return cards & 15 << 4 * number


def number_of(card: i64) -> i64:
    number: i64 = 0
    if card >> 32:
        number, card = 8, card >> 32
    if card >> 16:
        number, card = number + 4, card >> 16
    if card >> 8:
        number, card = number + 2, card >> 8
    return number + 1 if card >> 4 else number


def total(cards: i64) -> i64:
    summed: i64 = 0
    while cards:
        summed += number_of(cards & -cards)
        cards &= cards - 1
    return summed


def spades_in(cards: i64) -> i64:
    return size(cards & _SPADES)


def points_in(cards: i64) -> i64:
    """For the cards that score by themselves."""
    points = ACE_POINTS * size(numbered(cards, 1))
    return points + (TEN_POINTS if cards & _TEN else 0) + (TWO_POINTS if cards & _TWO else 0)


def sums_of(cards: i64) -> i64:
    """A bit for each number that some of the cards add up to."""
    sums: i64 = 1
    cards &= ~COURTS
    while cards:
        sums = (sums | sums << number_of(cards & -cards)) & (2 << HIGHEST) - 1
        cards &= cards - 1
    return sums


def add_groups(found: list[int], cards: i64, target: i64, most: i64, so_far: i64 = 0) -> None:
    """Each way to make `target` from numbers up to `most`, with the dearest cards of each."""
    number = most if most < target else target
    while number:
        alike = numbered(cards, number)
        card = alike & -alike
        if card and number == target:
            found.append(so_far | card)
        elif card:
            add_groups(found, cards ^ card, target - number, number, so_far | card)
        number -= 1
