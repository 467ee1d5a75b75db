"""The streams that follow one room or sheet."""

from __future__ import annotations

import asyncio
from collections.abc import Iterator
from contextlib import contextmanager

from ...engine.text import Text
from .. import limits
from ..clock import Clock
from ..problems import TooMany


class Listener:
    def __init__(self, person: int | None) -> None:
        self.person = person
        self.replaced = False
        self._has_news = False
        self._woken = asyncio.Event()

    def tell(self) -> None:
        self._has_news = True
        self._woken.set()

    def clear(self) -> None:
        self._has_news = False

    async def hears_news(self, clock: Clock, until: int) -> bool:
        """Wait for some, unless it has come since `clear`."""
        if not self._has_news:
            self._woken.clear()
            await clock.wait(self._woken, until)
        return self._has_news


class Audience:
    def __init__(self) -> None:
        self._listeners: list[Listener] = []

    def notify(self) -> None:
        for listener in self._listeners:
            listener.tell()

    def has_anyone(self) -> bool:
        return bool(self._listeners)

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
            alike[0].tell()
        self._listeners.append(listener := Listener(person))
        try:
            yield listener
        finally:
            self._listeners.remove(listener)
