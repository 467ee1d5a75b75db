"""What a score sheet asks about a round. A question's `name` is stored, so it never changes."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from enum import StrEnum, auto
from typing import NamedTuple

from ..engine.text import Text
from ..engine.zones import Seat


class Kind(StrEnum):
    NUMBER = auto()  # One tap on a choice, or typed on a keypad.
    TALLY = auto()  # A list of choices, with repeats: the cards left in a hand.
    PLAYER = auto()
    PLAYERS = auto()  # Any of them, or none.
    ORDER = auto()  # All of them, in order.
    SWITCH = auto()


class Choice(NamedTuple):
    value: int | str
    label: Text | None = None  # A number needs none.


@dataclass(frozen=True, kw_only=True)
class Question:
    name: str
    kind: Kind
    label: Text
    each: Sequence[Seat] | None = None  # It is asked of these seats, in this order.
    choices: Sequence[Choice] = ()  # The likely answers. Any other number can still be typed.
    negative: bool = False  # Whether a number may be.
    total: int | None = None  # What the seats' numbers add up to, so that the last is not asked.
    one_empty: bool = False  # Whether one seat's tally is empty, so that the last may not be asked.
    default: int | None = None
    barred: Mapping[Seat, int] = field(default_factory=dict)  # Shown struck out, yet allowed.
    nobody: Text | None = None  # The label of that answer, if there is one.
    needs: str = ""  # It is asked only once that question's answer is a player, or is on.
    worth: Callable[[Sequence[str]], int] | None = None  # What a tally is shown to add up to.


def numbers(values: Iterable[int]) -> list[Choice]:
    return [Choice(value) for value in values]


def counts(name: str, label: Text, each: Iterable[Seat], total: int) -> Question:
    """How so many things, such as tricks, were shared out."""
    choices = numbers(range(total + 1))
    return Question(
        name=name, kind=Kind.NUMBER, label=label, each=list(each), choices=choices, total=total
    )


def figures(name: str, label: Text, each: Iterable[Seat], *, negative: bool = False) -> Question:
    """A number for each seat, typed on the keypad."""
    return Question(name=name, kind=Kind.NUMBER, label=label, each=list(each), negative=negative)


def tallies(
    name: str,
    label: Text,
    each: Iterable[Seat],
    choices: Sequence[Choice],
    worth: Callable[[Sequence[str]], int] | None = None,
) -> Question:
    """The hands that are left when somebody has gone out."""
    return Question(
        name=name,
        kind=Kind.TALLY,
        label=label,
        each=list(each),
        choices=choices,
        worth=worth,
        one_empty=True,
    )


def one_player(name: str, label: Text, nobody: Text | None = None) -> Question:
    return Question(name=name, kind=Kind.PLAYER, label=label, nobody=nobody)


def players(name: str, label: Text) -> Question:
    return Question(name=name, kind=Kind.PLAYERS, label=label)


def order(name: str, label: Text) -> Question:
    return Question(name=name, kind=Kind.ORDER, label=label)


def switch(name: str, label: Text, needs: str = "") -> Question:
    return Question(name=name, kind=Kind.SWITCH, label=label, needs=needs)
