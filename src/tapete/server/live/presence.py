"""Who is at the table right now. None of this is stored."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass

from ..clock import Clock

PRESENT_FOR_MS = 15_000  # A page reports every five seconds.
RELOAD_MS = 4000
MOST_LAG_MS = 750


@dataclass
class _Signs:
    until: int = 0
    streams: int = 0
    on_a_screen: bool = False
    lag_ms: int = 0


class Presence:
    def __init__(self, clock: Clock) -> None:
        self._clock = clock
        self._signs: dict[int, _Signs] = {}

    def heard_from(self, person: int) -> bool:
        """Whether they had not been heard from lately."""
        signs = self._signs.setdefault(person, _Signs())
        lapsed = signs.until <= self._clock.now()
        signs.until = self._clock.after_real(PRESENT_FOR_MS)
        return lapsed

    def forget(self, person: int) -> None:
        self._signs.pop(person, None)

    def pulse(self, person: int, lag_ms: int) -> None:
        """A page reports that it is on screen, and its last round trip."""
        self.heard_from(person)
        signs = self._signs[person]
        signs.on_a_screen, signs.lag_ms = True, min(lag_ms, MOST_LAG_MS)

    @contextmanager
    def streaming(self, person: int) -> Iterator[None]:
        signs = self._signs.setdefault(person, _Signs())
        signs.streams += 1
        try:
            yield
        finally:
            signs.streams -= 1
            if not signs.streams:
                signs.until = self._clock.after_real(RELOAD_MS)

    def present(self) -> set[int]:
        """A sleeping phone's stream can look open for minutes, so pages count by their pulse."""
        now = self._clock.now()
        return {
            person
            for person, signs in self._signs.items()
            if now < signs.until or (signs.streams and not signs.on_a_screen)
        }

    def on_screens(self) -> set[int]:
        return {person for person in self.present() if self._signs[person].on_a_screen}

    def signs(self) -> object:
        """It differs whenever `present` or `on_screens` does."""
        now = self._clock.now()
        return [(now < s.until, s.streams > 0, s.on_a_screen) for s in self._signs.values()]

    def worst_lag(self) -> int:
        return max((self._signs[person].lag_ms for person in self.present()), default=0)
