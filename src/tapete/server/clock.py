"""The host's sense of time. It is injected, so that tests of long waits are quick."""

from __future__ import annotations

import asyncio
import time


class Clock:
    """Milliseconds, running `speed` times as fast as real ones."""

    def __init__(self, speed: float = 1) -> None:
        self.speed = speed

    def now(self) -> int:
        return int(time.monotonic() * 1000 * self.speed)

    def after_real(self, milliseconds: int) -> int:
        """The time at which these will have passed for phones, however fast this clock runs."""
        return self.now() + int(milliseconds * self.speed)

    async def wait(self, event: asyncio.Event, until: int) -> None:
        """Return when `event` is set, or at the time `until`, which may set it too."""
        seconds = max(1, until - self.now()) / 1000 / self.speed
        alarm = asyncio.get_running_loop().call_later(seconds, event.set)
        try:
            await event.wait()
        finally:
            alarm.cancel()
