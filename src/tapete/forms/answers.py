"""The answers about one round, by seat."""

from __future__ import annotations

from collections.abc import Mapping
from typing import Any, TypeAlias

from ..engine.zones import Seat

NOBODY = -1

Answer: TypeAlias = bool | int | str | list[int] | list[str]
Asked: TypeAlias = tuple[str, Seat | None]  # A question's name, and whom it is about.


class Answers:
    """When `Scorer.entry` gets them, every question has one of the right kind."""

    def __init__(self, given: Mapping[Asked, Answer], seats: int) -> None:
        self._given: Mapping[Asked, Any] = given
        self._seats = range(seats)

    def given(self, name: str, seat: Seat | None = None) -> Answer | None:
        """`None` is a blank, which is not the same as 0."""
        return self._given.get((name, seat))

    def number(self, name: str, seat: Seat | None = None) -> int:
        """A question that was not asked, or was answered with a word, counts as 0."""
        answer = self.given(name, seat)
        return answer if isinstance(answer, int) else 0

    def numbers(self, name: str) -> tuple[int, ...]:
        return tuple(self.number(name, seat) for seat in self._seats)

    def tally(self, name: str, seat: Seat | None = None) -> list[str]:
        return list(self._given.get((name, seat), ()))

    def player(self, name: str) -> Seat | None:
        seat: Seat = self._given.get((name, None), NOBODY)
        return None if seat == NOBODY else seat

    def players(self, name: str) -> tuple[Seat, ...]:
        return tuple(self._given.get((name, None), ()))

    def switch(self, name: str) -> bool:
        return self.given(name) is True
