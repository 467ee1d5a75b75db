"""A room's Server-Sent Events. A slow reader skips states, and so holds nobody up."""

from __future__ import annotations

import asyncio
from collections.abc import AsyncIterator

from fastapi.responses import StreamingResponse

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
                yield state_event(since, state)
                if room.skipping:
                    await room.clock.wait(asyncio.Event(), room.clock.after_real(SKIPPING_MS))
                async for heartbeat in heartbeats_until(changed, room.clock):
                    yield heartbeat
    finally:
        room.listeners.discard(changed)


def response(events: AsyncIterator[bytes]) -> StreamingResponse:
    headers = {"X-Accel-Buffering": "no"}
    return StreamingResponse(events, media_type="text/event-stream", headers=headers)


def state_event(seq: int, state: bytes) -> bytes:
    return b"event: state\nid: %d\ndata: %s\n\n" % (seq, state)


async def heartbeats_until(event: asyncio.Event, clock: Clock) -> AsyncIterator[bytes]:
    while True:
        await clock.wait(event, clock.after_real(HEARTBEAT_MS))
        if event.is_set():
            return
        yield b"event: heartbeat\ndata: {}\n\n"  # Scripts cannot see comments.
