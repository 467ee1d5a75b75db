"""Cards packed in a machine word, four bits to a rank, for the quick models of shedding games.

A rank's `step` is its place in the game's own order, from 0. Its four bits are one for each suit,
or, in a *tally*, how many are held. Tallies add and subtract as numbers.
"""

from __future__ import annotations

from typing import Final

from mypy_extensions import i64

ONE_OF_EACH: Final = 0x11111111111111  # Thirteen ranks, and the joker.


def total(tally: i64) -> i64:
    tally = (tally & 0x0F0F0F0F0F0F0F) + ((tally >> 4) & 0x0F0F0F0F0F0F0F)
    tally += tally >> 32
    tally += tally >> 16
    return (tally + (tally >> 8)) & 0xFF


def count(cards: i64) -> i64:
    """How many cards there are, given a bit for each."""
    cards -= (cards >> 1) & 0x55555555555555
    return total((cards & 0x33333333333333) + ((cards >> 2) & 0x33333333333333))


def at_step(packed: i64, step: i64) -> i64:
    return (packed >> 4 * step) & 15


def lowest_step(packed: i64) -> i64:
    return count((packed & -packed) - 1) >> 2


def whole_ranks(packed: i64) -> i64:
    """All four bits of each rank that has any."""
    return ((packed | packed >> 1 | packed >> 2 | packed >> 3) & ONE_OF_EACH) * 15


def ranks_with(tally: i64, size: i64) -> i64:
    """A tally of one for each rank that has at least `size` cards."""
    return ((tally + ONE_OF_EACH * (8 - size)) >> 3) & ONE_OF_EACH
