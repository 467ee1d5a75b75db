"""A room's Server-Sent Events. A slow reader skips states, and so holds nobody up."""

from __future__ import annotations

import asyncio
from collections.abc import AsyncIterator

from .clock import Clock
from .rooms import Rooms
from .visitors import Visitor

HEARTBEAT_MS = 10_000
SKIPPING_MS = 200  # Between states, while bots play faster than a screen can draw.


async def events(rooms: Rooms, visitor: Visitor, since: int | None) -> AsyncIterator[bytes]:
    room, changed = visitor.room, asyncio.Event()
    room.listeners.add(changed)
    try:
        with room.presence.streaming(visitor.phone):
            while rooms.is_live(visitor.host):
                async with room.lock:
                    changed.clear()
                    state, since = visitor.state_now(since), room.seq
                yield b"event: state\nid: %d\ndata: %s\n\n" % (since, state)
                if room.skipping:
                    await room.clock.wait(asyncio.Event(), room.clock.after_real(SKIPPING_MS))
                while not await _within_a_heartbeat(changed, room.clock):
                    yield b"event: heartbeat\ndata: {}\n\n"  # Scripts cannot see comments.
    finally:
        room.listeners.discard(changed)


async def _within_a_heartbeat(event: asyncio.Event, clock: Clock) -> bool:
    await clock.wait(event, clock.after_real(HEARTBEAT_MS))
    return event.is_set()
