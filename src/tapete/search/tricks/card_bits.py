"""Cards as the bits of a machine word, for the quick models of the trick games.

Each suit has thirteen bits from the two up, and then a spare one. The jokers come last, and
are alike: one joker is always the low bit, and two are both.
"""

from __future__ import annotations

from typing import Final

from mypy_extensions import i64

from ...engine.cards import JOKER, Cards, Suit

SUIT_WIDTH: Final = 14
CLUB_BITS: Final = 0x1FFF
DIAMOND_BITS: Final = CLUB_BITS << SUIT_WIDTH
HEART_BITS: Final = DIAMOND_BITS << SUIT_WIDTH
SPADE_BITS: Final = HEART_BITS << SUIT_WIDTH
SUITED_BITS: Final = CLUB_BITS | DIAMOND_BITS | HEART_BITS | SPADE_BITS
LOW_JOKER: Final = 1 << 4 * SUIT_WIDTH
HIGH_JOKER: Final = LOW_JOKER << 1
JOKER_BITS: Final = LOW_JOKER | HIGH_JOKER


def bits_of(cards: Cards) -> i64:
    bits: i64 = 0
    for card in cards.listed():
        if card is JOKER:
            bits |= HIGH_JOKER if bits & LOW_JOKER else LOW_JOKER
        else:
            bits |= 1 << (SUIT_WIDTH * card.suit.index + int(card.rank) - 2)
    return bits


def together(some: i64, others: i64) -> i64:
    return some | others | (some & others & LOW_JOKER) << 1


def without(cards: i64, gone: i64) -> i64:
    if gone & JOKER_BITS == LOW_JOKER and cards & HIGH_JOKER:
        gone ^= JOKER_BITS
    return cards & ~gone


def bits_of_suit(suit: Suit) -> i64:
    """`NO_SUIT` has none."""
    index: i64 = suit.index
    return CLUB_BITS << SUIT_WIDTH * index if index < 4 else 0


def suit_of(card: i64) -> i64:
    """All the bits of a card's suit."""
    if card <= DIAMOND_BITS:
        return CLUB_BITS if card <= CLUB_BITS else DIAMOND_BITS
    if card <= HEART_BITS:
        return HEART_BITS
    return SPADE_BITS if card <= SPADE_BITS else JOKER_BITS


def above(card: i64) -> i64:
    """The higher cards of its suit."""
    return suit_of(card) & -(card << 1)


def lowest(bits: i64) -> i64:
    return bits & -bits


def highest(bits: i64) -> i64:
    while bits & (bits - 1):
        bits &= bits - 1
    return bits


def each(bits: i64) -> list[int]:
    found: list[int] = []
    while bits:
        found.append(lowest(bits))
        bits &= bits - 1
    return found


def without_equals(cards: i64, others: i64) -> i64:
    """The lowest of each run of `cards` that none of `others` splits."""
    gone = SUITED_BITS & ~(cards | others)
    # Adding carries each card's bit up through the gone cards, to the next that is left.
    return cards & ~((cards << 1) + gone)


def cap(number: i64, most: i64) -> i64:
    return number if number < most else most


def clamp(number: i64, least: i64, most: i64) -> i64:
    return least if number < least else cap(number, most)


def flag(truth: bool) -> i64:
    return 1 if truth else 0
