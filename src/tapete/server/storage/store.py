"""The database. One thread talks to it, and commits together the steps that queued meanwhile."""

from __future__ import annotations

import asyncio
import math
import time
from collections.abc import Callable, Collection, Sequence
from concurrent.futures import ThreadPoolExecutor
from itertools import chain
from typing import NamedTuple, TypeVar

from sqlalchemy import URL, Connection, Executable, insert, select
from sqlalchemy.exc import DataError, IntegrityError, OperationalError

from .databases import engine_for
from .schema import rooms
from .upgrades import upgrade

T = TypeVar("T")

_LARGEST_BATCH = 200  # Each step takes four of the 999 values that an old SQLite allows.
_HELD_UP_SECONDS = 1


class Stored(NamedTuple):
    code: str
    seq: int
    snapshot: str


class Happened(NamedTuple):
    """What a step leaves beside the snapshot. `also` is written in the same transaction."""

    events: str
    positions: str | None = None
    also: Sequence[Executable] = ()


class _Write(NamedTuple):
    room: Stored
    happened: Happened
    done: asyncio.Future[None]


class Store:
    # A commit costs much the same for one step or ten, so a busy store leaves this between them.
    gathers_for_seconds = 0.02

    def __init__(self, url: URL | str) -> None:
        """Open the database and bring its tables up to date."""
        self._engine = engine_for(url)
        self.shared = self._engine.dialect.name != "sqlite"  # Other servers may be using it.
        self.steps_saved = self.commits = self.failures = 0
        self.commit_seconds = 0.0
        self._thread = ThreadPoolExecutor(1, thread_name_prefix="store")
        self._queue: list[_Write] = []
        self._writer: asyncio.Task[None] | None = None
        self._last_commit = -math.inf, ""  # When it began, and its first room.
        self._last_hold_up: tuple[float, OperationalError] | None = None
        try:
            self._thread.submit(upgrade, self._engine).result()
        except BaseException:
            self.close()
            raise

    def close(self) -> None:
        self._thread.submit(self._engine.dispose)
        self._thread.shutdown()

    async def check(self) -> None:
        await self.run(lambda connection: connection.execute(select(rooms.c.seq).limit(1)).all())

    async def load(self, code: str) -> Stored | None:
        query = select(rooms.c.seq, rooms.c.snapshot).where(rooms.c.code == code)
        row = await self.run(lambda connection: connection.execute(query).first())
        return None if row is None else Stored(code, row.seq, row.snapshot)

    async def seqs(self, codes: Collection[str]) -> dict[str, int]:
        """Of those that exist."""
        query = select(rooms.c.code, rooms.c.seq).where(rooms.c.code.in_(codes))
        rows = await self.run(lambda connection: connection.execute(query).all())
        return {row.code: row.seq for row in rows}

    async def create(self, room: Stored) -> bool:
        """False if the code is taken."""
        statement = insert(rooms).values(**room._asdict(), changed_at=int(time.time()))
        try:
            await self.run(lambda connection: connection.execute(statement))
        except IntegrityError:
            return False
        return True

    async def append(self, room: Stored, happened: Happened) -> None:
        """Add a step and replace the snapshot. When it returns, they are on disk."""
        write = _Write(room, happened, asyncio.get_running_loop().create_future())
        self._queue.append(write)
        if self._writer is None or self._writer.done():
            self._writer = asyncio.create_task(self._write_queued())
        await asyncio.shield(write.done)

    async def _write_queued(self) -> None:
        while self._queue:
            await self._gather()
            batch, self._queue = self._queue[:_LARGEST_BATCH], self._queue[_LARGEST_BATCH:]
            await self._write(batch)

    async def _gather(self) -> None:
        """A room that has the store to itself never waits."""
        began, room = self._last_commit
        left = began + self.gathers_for_seconds - time.monotonic()
        if left > 0 and self._queue[0].room.code != room:
            await asyncio.sleep(left)
        self._last_commit = time.monotonic(), self._queue[0].room.code

    async def _write(self, batch: list[_Write]) -> None:
        start = time.monotonic()
        try:
            await self.run(lambda connection: _append_all(connection, batch))
        except Exception as error:
            if len(batch) > 1 and isinstance(error, IntegrityError | DataError):
                for write in batch:  # One room's conflict must not fail the others.
                    await self._write([write])
                return
            self.failures += len(batch)
            for write in batch:
                write.done.set_exception(error)
        else:
            self.steps_saved, self.commits = self.steps_saved + len(batch), self.commits + 1
            self.commit_seconds += time.monotonic() - start
            for write in batch:
                write.done.set_result(None)

    async def run(self, work: Callable[[Connection], T]) -> T:
        """Do some work in one transaction, on the store's thread."""
        loop = asyncio.get_running_loop()
        return await loop.run_in_executor(self._thread, self._in_turn, work, time.monotonic())

    def _in_turn(self, work: Callable[[Connection], T], asked_at: float) -> T:
        """Work that queued behind a long failure shares it, or each would wait as long again."""
        if self._last_hold_up is not None and asked_at < self._last_hold_up[0]:
            cause = self._last_hold_up[1].orig
            raise OperationalError(None, None, cause or TimeoutError())
        start = time.monotonic()
        try:
            return self._in_transaction(work)
        except OperationalError as error:
            if time.monotonic() - start > _HELD_UP_SECONDS:
                self._last_hold_up = time.monotonic(), error
            raise

    def _in_transaction(self, work: Callable[[Connection], T]) -> T:
        with self._engine.begin() as connection:
            return work(connection)


def _append_all(connection: Connection, batch: list[_Write]) -> None:
    """Two statements, however many steps: after each, this thread waits for the interpreter."""
    now, mark = int(time.time()), "?" if connection.dialect.paramstyle == "qmark" else "%s"
    values = ", ".join([f"({mark}, {mark}, {mark}, {mark})"] * len(batch))
    # In one order, so that two servers cannot each hold a room that the other is waiting for.
    in_order = sorted(batch, key=lambda write: write.room[:2])
    steps = [(room.code, room.seq, was.events, was.positions) for room, was, _ in in_order]
    connection.exec_driver_sql(
        f"INSERT INTO steps (room, seq, events, positions) VALUES {values}", (*chain(*steps),)
    )
    connection.exec_driver_sql(
        f"INSERT INTO rooms (code, seq, snapshot, changed_at) VALUES {values} ON CONFLICT (code)"
        " DO UPDATE SET seq = excluded.seq, snapshot = excluded.snapshot,"
        " changed_at = excluded.changed_at",
        (*chain(*[(*write.room, now) for write in in_order]),),
    )
    for write in batch:
        for statement in write.happened.also:
            connection.execute(statement)
