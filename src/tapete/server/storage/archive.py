"""Reads a room's stored steps back, as the pictures that the table went through."""

from __future__ import annotations

from collections.abc import AsyncIterator, Iterator, Sequence
from typing import Any, NamedTuple

import msgspec
from sqlalchemy import select

from ...engine.events import Event, unpack_event
from .schema import steps
from .store import Store

BATCH = 200  # Every room's moves wait for the store's one thread, so a read must be short.


class StoredStep(NamedTuple):
    seq: int
    events: str
    positions: str | None


class Picture(NamedTuple):
    """`events` keep their secrets. A step stored with no positions has round 0 and no `changes`."""

    seq: int
    round: int
    events: list[Event]
    milliseconds: int
    changes: dict[str, Any] | None


async def read_steps(
    store: Store, room: str, seqs: range, newest_first: bool = False
) -> AsyncIterator[Sequence[StoredStep]]:
    """The steps in batches. Each batch is oldest first."""
    starts = seqs[::BATCH]
    for start in reversed(starts) if newest_first else starts:
        yield await _read(store, room, start, min(start + BATCH, seqs.stop))


async def _read(store: Store, room: str, start: int, stop: int) -> list[StoredStep]:
    query = (
        select(steps.c.seq, steps.c.events, steps.c.positions)
        .where(steps.c.room == room, steps.c.seq >= start, steps.c.seq < stop)
        .order_by(steps.c.seq)
    )
    rows = await store.run(lambda connection: connection.execute(query).all())
    return [StoredStep(*row) for row in rows]


def pictures_in(batch: Sequence[StoredStep]) -> Iterator[Picture]:
    for step in batch:
        events = [unpack_event(event) for event in msgspec.json.decode(step.events)]
        positions = msgspec.json.decode(step.positions or "[]")
        if events and not positions:
            yield Picture(step.seq, 0, events, 0, None)
        for number, count, milliseconds, changes in positions:
            yield Picture(step.seq, number, events[:count], milliseconds, changes)
            events = events[count:]
