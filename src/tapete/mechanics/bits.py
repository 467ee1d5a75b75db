"""Sets of up to 62 things as the bits of a machine word, for games with a fast model."""

from __future__ import annotations

from mypy_extensions import i64

from ..engine.cards import COMPILED


def count(bits: i64) -> i64:
    """mypyc has no native `bit_count`, so compiled it adds the bits in parallel."""
    if not COMPILED:
        return int(bits).bit_count()
    bits -= (bits >> 1) & 0x5555555555555555
    bits = (bits & 0x3333333333333333) + ((bits >> 2) & 0x3333333333333333)
    bits = (bits + (bits >> 4)) & 0x0F0F0F0F0F0F0F0F
    return (bits * 0x0101010101010101) >> 56


def first(bits: i64) -> i64:
    """The index of the lowest bit."""
    return count((bits & -bits) - 1)


def only(index: i64) -> i64:
    one: i64 = 1
    return one << index
