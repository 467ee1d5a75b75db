"""What a scene can show beside cards. Widgets only display: none of them makes a move."""

from __future__ import annotations

from collections.abc import Sequence
from enum import StrEnum, auto

from msgspec import Struct

from ..engine.text import Text
from ..engine.zones import Seat


class Icon(StrEnum):
    CHIP = auto()
    LIFE = auto()
    STAR = auto()
    SHIELD = auto()
    SWORD = auto()
    NONE = ""


class Badge(Struct, tag_field="kind", tag="badge"):
    text: Text
    light: bool = False


class Clock(Struct, tag_field="kind", tag="clock"):
    """The time left on a named timer, or with no name, the time that the match has run."""

    timer: str = ""
    countdown: bool = False  # Large, and in seconds alone.


class Meter(Struct, tag_field="kind", tag="meter"):
    title: Text
    note: Text
    fraction: float
    clock: Clock | None = None


class Counter(Struct, tag_field="kind", tag="counter"):
    """A labelled figure on a plate: a pot, the lives left, a side's tricks."""

    label: Text
    value: Text
    icon: Icon = Icon.NONE
    lit: bool = False
    large: bool = False  # A square plate that stands beside piles.


class Speech(Struct, tag_field="kind", tag="speech"):
    """Something said aloud, in a bubble."""

    note: Text
    quote: Text


class Tally(Struct, tag_field="kind", tag="tally"):
    """A short count on paper: what each line is for, and its figure. The last line stands out."""

    lines: Sequence[tuple[Text, Text]]


class Pegs(Struct):
    seat: Seat
    front: int
    back: int


class PegBoard(Struct, tag_field="kind", tag="pegboard"):
    tracks: Sequence[Pegs]
    target: int
