"""A live aid: what follows a round tap by tap, where a form filled in at its end is not enough."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple, TypeAlias

from ..engine.cards import Card
from ..engine.text import Text
from ..engine.zones import Seat
from ..layout import Badge, Counter, Meter, Panel, PegBoard, Style
from .answers import Answer, Asked


@dataclass(slots=True)
class Key:
    """Its tap is stored as its `word`, or with an `amount` as `word 12`."""

    word: str
    label: Text
    note: Text | None = None
    style: Style = Style.PLAIN
    amount: tuple[int, int] | None = None  # The least and the most.
    enabled: bool = True  # One that is not keeps its place, so that none moves under a finger.
    pressed: bool | None = None  # For a key that stays down.
    repeats: bool = False  # Whether two quick taps on it are meant as two.

    def takes(self, tap: str) -> bool:
        if not self.enabled:
            return False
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
class Seats:
    panels: Sequence[Panel]
    turn: Seat | None = None
    kind: str = field(default="seats", init=False)


@dataclass(slots=True)
class Picture:
    card: Card | None  # `None` is a card face down.
    kind: str = field(default="picture", init=False)


@dataclass(slots=True)
class Referee:
    """A link to the game's referee."""

    label: Text
    kind: str = field(default="referee", init=False)


Shown: TypeAlias = Badge | Counter | Meter | PegBoard | Picture | Referee | Seats


@dataclass(slots=True)
class Aid:
    status: Text
    pieces: Sequence[Shown] = ()
    keys: Sequence[Keys] = ()
    answers: Mapping[Asked, Answer] = field(default_factory=dict)  # Those that the taps settle.
    in_turns: bool = False  # If so, a tap made without seeing the last one is refused.


class Countdown(NamedTuple):
    label: Text
    ends_at_ms: int  # On the sheet's clock.
    over: Text  # What the table is told then.
