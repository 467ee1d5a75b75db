"""Token buckets: how much more each address or person may do just now."""

from __future__ import annotations

import math
from collections import OrderedDict
from collections.abc import Hashable
from typing import Generic, TypeVar

from ...engine.text import Text
from ..clock import Clock
from ..limits import Rate
from ..problems import TooMany

T = TypeVar("T")

MOST_REMEMBERED = 50_000


class Latest(Generic[T]):
    """A mapping that forgets the oldest, so that no flood can fill the memory with it."""

    def __init__(self) -> None:
        self._values: OrderedDict[Hashable, T] = OrderedDict()

    def get(self, key: Hashable) -> T | None:
        return self._values.get(key)

    def put(self, key: Hashable, value: T) -> None:
        self._values[key] = value
        self._values.move_to_end(key)
        if len(self._values) > MOST_REMEMBERED:
            self._values.popitem(last=False)


class Allowance:
    def __init__(self, rate: Rate, clock: Clock, refusal: str) -> None:
        """`refusal` is the key of a text, which may mention the `n` seconds to wait."""
        self._clock = clock
        self._refusal = refusal
        self._each_ms = 60_000 * clock.speed / rate.per_minute
        self._burst_ms = rate.burst * self._each_ms
        self._full_again_at: Latest[float] = Latest()

    def spend(self, who: Hashable) -> None:
        """Raises `TooMany` if nothing is left."""
        now = self._clock.now()
        full_again_at = max(self._full_again_at.get(who) or now, now) + self._each_ms
        if (too_soon := full_again_at - now - self._burst_ms) > 1e-3:
            seconds = math.ceil(too_soon / self._clock.speed / 1000)
            raise TooMany(Text(self._refusal, n=seconds), seconds)
        self._full_again_at.put(who, full_again_at)

    def refund(self, who: Hashable) -> None:
        """A guess is paid for before it is checked, so that many at once cannot all slip by."""
        self._full_again_at.put(who, (self._full_again_at.get(who) or 0) - self._each_ms)
