"""Server-Sent Events. A slow reader skips states, and so holds nobody up."""

from __future__ import annotations

import asyncio
import re
from collections.abc import AsyncGenerator
from contextlib import ExitStack, aclosing

from fastapi import Request
from fastapi.responses import StreamingResponse
from starlette.types import Receive, Scope, Send

from ..access.gate import gate_of
from ..access.visitors import Visitor, rooms_of
from ..clock import Clock
from ..hosting.rooms import Rooms
from ..live.audience import Listener

HEARTBEAT_MS = 10_000
HEARTBEAT = b"event: heartbeat\ndata: {}\n\n"  # Scripts cannot see comments.
SKIPPING_MS = 200  # Between states, while bots play faster than a screen can draw.
_A_SEQ = re.compile(r"[0-9]{1,10}")

Events = AsyncGenerator[bytes, None]


class EventStream(StreamingResponse):
    """It lets go of what it `holds` as it ends. Starlette would leave that to the collector."""

    def __init__(self, events: Events, holds: ExitStack) -> None:
        super().__init__(
            events, media_type="text/event-stream", headers={"X-Accel-Buffering": "no"}
        )
        self._events = events
        self._holds = holds

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        with self._holds:
            async with aclosing(self._events):
                await super().__call__(scope, receive, send)

    async def stream_response(self, send: Send) -> None:
        """Starlette's would keep each event until the next, in each of thousands of streams."""
        await send({"type": "http.response.start", "status": 200, "headers": self.raw_headers})
        async for event in self._events:
            await send({"type": "http.response.body", "body": event, "more_body": True})
            del event
        await send({"type": "http.response.body"})


def of_room(request: Request, visitor: Visitor, since: int | None) -> EventStream:
    """A standard client reconnects to the same address, and names the last event that it had."""
    room, last_event = visitor.room, request.headers.get("last-event-id", "")
    since = int(last_event) if _A_SEQ.fullmatch(last_event) else since
    with ExitStack() as holds:
        holds.enter_context(gate_of(request).streaming(request))
        listener = holds.enter_context(room.audience.joined_by(visitor.phone))
        if listener.person is not None:
            holds.enter_context(room.presence.streaming(listener.person))
        return EventStream(_states(rooms_of(request), visitor, listener, since), holds.pop_all())


async def _states(rooms: Rooms, visitor: Visitor, listener: Listener, since: int | None) -> Events:
    room = visitor.room
    while rooms.is_live(visitor.host) and not listener.replaced:
        async with room.lock:
            listener.clear()
            event, since = state_event(room.seq, visitor.state_to_push(since)), room.seq
        yield event
        del event
        if room.skipping:
            await room.clock.wait(asyncio.Event(), room.clock.after_real(SKIPPING_MS))
        while await falls_silent(listener, room.clock):
            yield HEARTBEAT


def state_event(seq: int, state: bytes) -> bytes:
    """JSON has no raw line break, so one `data` line holds it all."""
    return b"event: state\nid: %d\ndata: %s\n\n" % (seq, state)


async def falls_silent(listener: Listener, clock: Clock) -> bool:
    """Wait for news. True if a heartbeat is due first."""
    return not await listener.hears_news(clock, clock.after_real(HEARTBEAT_MS))
