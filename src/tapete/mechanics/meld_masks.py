"""Melds found by bit arithmetic, for when there are millions of hands to count.

A mask has sixteen bits for each suit, ace first. The three spare ones keep runs within a suit.
"""

from __future__ import annotations

from typing import Final

from mypy_extensions import i64

from ..engine.cards import Card, Cards, count_bits

COURT_PIPS: Final = 10

_SUIT: Final = 0x1FFF
_IN_EVERY_SUIT: Final = 0x0001000100010001  # Times some ranks, it gives all their cards.
EVERY_CARD: Final = 0x1FFF1FFF1FFF1FFF


def _sums(values: list[int]) -> bytes:
    """For each mask of one suit, what the values of its ranks add up to."""
    sums = [0]
    for value in values:
        sums += [total + value for total in sums]
    return bytes(sums)


_PIPS: Final = _sums([min(number, COURT_PIPS) for number in range(1, 14)])


def bit_of(card: Card) -> i64:
    return 1 << (16 * card.suit.index + card.number - 1)


def mask_of(cards: Cards) -> i64:
    mask: i64 = 0
    for index in range(len(cards)):
        mask |= bit_of(cards[index])
    return mask


def size(cards: i64) -> i64:
    return count_bits(cards)


def pips_in(cards: i64) -> i64:
    low: i64 = _PIPS[cards & _SUIT] + _PIPS[cards >> 16 & _SUIT]
    high: i64 = _PIPS[cards >> 32 & _SUIT] + _PIPS[cards >> 48]
    return low + high


def pips_of(card: i64) -> i64:
    return _PIPS[_ranks(card)]


def highest(cards: i64) -> i64:
    """One card of the highest rank, if there is any card."""
    ranks = _ranks(cards)
    while ranks & (ranks - 1):
        ranks &= ranks - 1
    alike = cards & ranks * _IN_EVERY_SUIT
    return alike & -alike


def unmelded(hand: i64) -> i64:
    """The cards left over by a melding with the least deadwood."""
    runs, ranks = _in_runs(hand), _ranks_thrice(hand)
    sets = hand & ranks * _IN_EVERY_SUIT
    return _unmelded_with_sets_of(ranks, hand) if runs & sets else hand & ~(runs | sets)


def completing(cards: i64) -> i64:
    """The other cards that would make a meld with two of these."""
    runs = (cards << 1 & cards << 2) | (cards >> 1 & cards >> 2) | (cards << 1 & cards >> 1)
    clubs, diamonds, hearts, spades = cards, cards >> 16, cards >> 32, cards >> 48
    twice = (clubs & diamonds) | (hearts & spades) | ((clubs | diamonds) & (hearts | spades))
    return (runs | (twice & _SUIT) * _IN_EVERY_SUIT) & EVERY_CARD & ~cards


def same_rank(cards: i64) -> i64:
    return _ranks(cards) * _IN_EVERY_SUIT


def next_in_suit(cards: i64) -> i64:
    return (cards << 1 | cards >> 1) & EVERY_CARD


def not_laid_off(loose: i64, melded: i64) -> i64:
    """The `loose` cards that fit none of the melds. No meld is broken up to lay off more."""
    runs = _in_runs(melded)
    while next_in_suit(runs) & loose & ~runs:
        runs |= next_in_suit(runs) & loose
    return loose & ~runs & ~(_ranks_thrice(melded) * _IN_EVERY_SUIT)


def _ranks(cards: i64) -> i64:
    return (cards | cards >> 16 | cards >> 32 | cards >> 48) & _SUIT


def _ranks_thrice(cards: i64) -> i64:
    clubs, diamonds, hearts, spades = cards, cards >> 16, cards >> 32, cards >> 48
    return (clubs & diamonds & (hearts | spades) | hearts & spades & (clubs | diamonds)) & _SUIT


def _in_runs(cards: i64) -> i64:
    starts = cards & cards >> 1 & cards >> 2
    return starts | starts << 1 | starts << 2


def _unmelded_with_sets_of(ranks: i64, hand: i64) -> i64:
    """Each of `ranks` may make no set, a whole one, or one that spares a card for a run."""
    if not ranks:
        return hand & ~_in_runs(hand)
    alike, others = hand & (ranks & -ranks) * _IN_EVERY_SUIT, ranks & (ranks - 1)
    best = _lesser(
        _unmelded_with_sets_of(others, hand ^ alike), _unmelded_with_sets_of(others, hand)
    )
    spare = alike & _in_runs(hand) if alike == same_rank(alike) else 0
    while spare:
        best = _lesser(best, _unmelded_with_sets_of(others, hand ^ alike | spare & -spare))
        spare &= spare - 1
    return best


def _lesser(one: i64, other: i64) -> i64:
    return other if pips_in(other) < pips_in(one) else one
