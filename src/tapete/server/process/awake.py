"""Keeps this machine from going to sleep while people play. Nobody touches it, so it would."""

from __future__ import annotations

import asyncio
import logging
import threading

from ..clock import Clock
from ..hosting.rooms import Rooms
from ..sheets.keeper import Sheets

log = logging.getLogger("tapete")

LOOK_AGAIN_MS = 10_000
# An idle machine may sleep the moment that it is let go, so a break must not be enough.
LONGEST_BREAK_MS = 15 * 60_000


async def stay_awake_during_play(rooms: Rooms, sheets: Sheets, clock: Clock | None = None) -> None:
    """Play means moves, or writing on a sheet. A forgotten tab does not count."""
    clock = clock or Clock()
    seen: set[tuple[str, int]] = set()
    until, writes = clock.now(), sheets.writes
    let_go: threading.Event | None = None
    try:
        while True:
            await clock.wait(asyncio.Event(), clock.now() + LOOK_AGAIN_MS)
            tables = [room for room in rooms.live() if room.hosted is not None]
            steps = {(room.code, room.seq) for room in tables}
            moved = any(room.present() for room in tables if (room.code, room.seq) not in seen)
            if moved or sheets.writes != writes:
                until = clock.now() + LONGEST_BREAK_MS
            seen, writes = steps, sheets.writes
            if clock.now() < until and let_go is None:
                let_go = threading.Event()
                threading.Thread(target=_hold, args=(let_go,), name="awake", daemon=True).start()
            elif clock.now() >= until and let_go is not None:
                let_go.set()
                let_go = None
    finally:
        if let_go is not None:
            let_go.set()


def _hold(let_go: threading.Event) -> None:
    """wakepy can block on the desktop's bus, and must enter and leave a mode on one thread."""
    try:
        from wakepy import keep

        with keep.running(on_fail="pass"):
            let_go.wait()
    except Exception as error:
        log.info("This machine cannot be kept awake: %s", error)
