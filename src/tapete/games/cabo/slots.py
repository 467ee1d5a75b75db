"""The places in Cabo's rows. Moves name your own as `1`, `2`... and a rival's as `<seat>.<n>`."""

from __future__ import annotations

from typing import NamedTuple

from ...engine.zones import Seat


class Slot(NamedTuple):
    """A place in the row of `seat`. `at` counts from 0, where players count from 1."""

    seat: int
    at: int


def word_for(slot: Slot, speaker: Seat | None) -> str:
    """
    >>> word_for(Slot(1, 2), speaker=1), word_for(Slot(1, 2), speaker=0)
    ('3', '1.3')
    """
    return str(slot.at + 1) if slot.seat == speaker else f"{slot.seat}.{slot.at + 1}"


def slot_named(word: str, speaker: Seat) -> Slot:
    """The inverse of `word_for`."""
    seat, _, number = word.rpartition(".")
    return Slot(int(seat) if seat else speaker, int(number) - 1)
