"""A live aid: what follows a round tap by tap, where a form filled in at its end is not enough."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from ..engine.text import Text
from ..engine.zones import Seat
from ..layout import Piece, Style
from .answers import Answer, Asked


@dataclass(slots=True)
class Key:
    """Its tap is stored as its `word`, or with an `amount` as `word 12`."""

    word: str
    label: Text
    note: Text | None = None
    style: Style = Style.PLAIN
    amount: tuple[int, int] | None = None  # The least and the most.

    def takes(self, tap: str) -> bool:
        if self.amount is None:
            return tap == self.word
        word, _, number = tap.rpartition(" ")
        readable = word == self.word and number.isascii() and number.isdigit()
        return readable and self.amount[0] <= int(number) <= self.amount[1]


@dataclass(slots=True)
class Keys:
    keys: Sequence[Key]
    label: Text | None = None
    seat: Seat | None = None  # Whose they are.


@dataclass(slots=True)
class Aid:
    status: Text
    pieces: Sequence[Piece] = ()
    keys: Sequence[Keys] = ()
    answers: Mapping[Asked, Answer] = field(default_factory=dict)  # Those that the taps settle.
    asks: Sequence[str] = ()  # The questions to show under it now.
    in_turns: bool = False  # If so, a tap made without seeing the last one is refused.


class Countdown(NamedTuple):
    label: Text
    ends_at_ms: int  # On the sheet's clock.
