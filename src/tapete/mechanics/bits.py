"""Sets of up to 62 things as the bits of a machine word, for games with a fast model."""

from __future__ import annotations

from mypy_extensions import i64

from ..engine.cards import count_bits as count

__all__ = ["count", "first", "only"]


def first(bits: i64) -> i64:
    """The index of the lowest bit."""
    return count((bits & -bits) - 1)


def only(index: i64) -> i64:
    one: i64 = 1
    return one << index
