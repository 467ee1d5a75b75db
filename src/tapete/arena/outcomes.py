"""How one match of an arena ended."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Literal, NamedTuple, TypeAlias

Cause: TypeAlias = Literal["unloadable", "raised", "illegal", "stalled", "crashed", "endless"]


class Result(NamedTuple):
    number: int
    scores: Sequence[int]
    winners: Sequence[int]


class Failure(NamedTuple):
    number: int
    cause: Cause
    seat: int | None  # Of the bot at fault, if it was a bot's.
    traceback: str


Outcome: TypeAlias = Result | Failure
