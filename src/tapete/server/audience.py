"""The streams that follow one room or sheet."""

from __future__ import annotations

import asyncio
from collections.abc import Iterator
from contextlib import contextmanager

from ..engine.text import Text
from . import limits
from .problems import TooMany


class Listener(asyncio.Event):
    """It is set when there is news."""

    def __init__(self, person: int | None) -> None:
        super().__init__()
        self.person = person
        self.replaced = False


class Audience:
    def __init__(self) -> None:
        self._listeners: list[Listener] = []

    def notify(self) -> None:
        for listener in self._listeners:
            listener.set()

    def has_strangers(self) -> bool:
        return any(listener.person is None for listener in self._listeners)

    @contextmanager
    def joined_by(self, person: int | None) -> Iterator[Listener]:
        """A phone that slept leaves dead streams, so a person's newest replaces their oldest."""
        alike = [each for each in self._listeners if each.person == person and not each.replaced]
        if person is None and len(alike) >= limits.MOST_SPECTATORS:
            raise TooMany(Text("room.refusal.too_many_spectators", n=limits.MOST_SPECTATORS))
        if person is not None and len(alike) >= limits.MOST_STREAMS_OF_A_PERSON:
            alike[0].replaced = True
            alike[0].set()
        self._listeners.append(listener := Listener(person))
        try:
            yield listener
        finally:
            self._listeners.remove(listener)
