"""What a scene can show beside cards. Widgets only display: none of them makes a move."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, field
from enum import StrEnum, auto

from ..engine.text import Text
from ..engine.zones import Seat


class Icon(StrEnum):
    CHIP = auto()
    LIFE = auto()
    STAR = auto()
    SHIELD = auto()
    SWORD = auto()
    NONE = ""


@dataclass(slots=True)
class Badge:
    text: Text
    light: bool = False
    kind: str = field(default="badge", init=False)


@dataclass(slots=True)
class Clock:
    """The time left on a named timer, or with no name, the time that the match has run."""

    timer: str = ""
    countdown: bool = False  # Large, and in seconds alone.
    kind: str = field(default="clock", init=False)


@dataclass(slots=True)
class Meter:
    title: Text
    note: Text
    fraction: float
    clock: Clock | None = None
    kind: str = field(default="meter", init=False)


@dataclass(slots=True)
class Counter:
    """A labelled figure on a plate: a pot, the lives left, a side's tricks."""

    label: Text
    value: Text
    icon: Icon = Icon.NONE
    lit: bool = False
    large: bool = False  # A square plate that stands beside piles.
    kind: str = field(default="counter", init=False)


@dataclass(slots=True)
class Speech:
    """Something said aloud, in a bubble."""

    note: Text
    quote: Text
    kind: str = field(default="speech", init=False)


@dataclass(slots=True)
class Tally:
    """A short count on paper: what each line is for, and its figure. The last line stands out."""

    lines: Sequence[tuple[Text, Text]]
    kind: str = field(default="tally", init=False)


@dataclass(slots=True)
class Pegs:
    seat: Seat
    front: int
    back: int


@dataclass(slots=True)
class PegBoard:
    tracks: Sequence[Pegs]
    target: int
    kind: str = field(default="pegboard", init=False)
