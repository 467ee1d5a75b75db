"""The database. One thread talks to it, and commits together the steps that queued meanwhile."""

from __future__ import annotations

import asyncio
import time
from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import Any, NamedTuple, TypeVar

from alembic import command
from alembic.config import Config
from sqlalchemy import (
    URL,
    Connection,
    Executable,
    create_engine,
    event,
    false,
    insert,
    select,
    update,
)
from sqlalchemy.exc import IntegrityError

from .schema import rooms, steps

T = TypeVar("T")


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


def sqlite_in(folder: Path) -> URL:
    """The folder is private, as saved matches hold every hand."""
    folder.mkdir(mode=0o700, parents=True, exist_ok=True)
    return URL.create("sqlite", database=str(folder / "tapete.sqlite3"))


class Store:
    def __init__(self, url: URL | str) -> None:
        """Open the database and bring its tables up to date."""
        self._engine = create_engine(url, hide_parameters=True)
        if self._engine.dialect.name == "sqlite":
            event.listen(self._engine, "connect", _configure_sqlite)
            event.listen(self._engine, "begin", lambda opened: opened.exec_driver_sql("BEGIN"))
        self._thread = ThreadPoolExecutor(1, thread_name_prefix="store")
        self._queue: list[_Write] = []
        self._writer: asyncio.Task[None] | None = None
        self._thread.submit(self._in_transaction, _migrate).result()

    def close(self) -> None:
        self._thread.submit(self._engine.dispose)
        self._thread.shutdown()

    async def check(self) -> None:
        await self.run(lambda connection: connection.execute(select(rooms.c.seq).limit(1)).all())

    async def load(self, code: str) -> Stored | None:
        query = select(rooms.c.seq, rooms.c.snapshot).where(rooms.c.code == code)
        row = await self.run(lambda connection: connection.execute(query).first())
        return None if row is None else Stored(code, row.seq, row.snapshot)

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
            batch, self._queue = self._queue, []
            await self._write(batch)

    async def _write(self, batch: list[_Write]) -> None:
        try:
            await self.run(lambda connection: _append_all(connection, batch))
        except IntegrityError as error:
            if len(batch) == 1:
                batch[0].done.set_exception(error)
                return
            for write in batch:  # One room's conflict must not fail the others.
                await self._write([write])
        except Exception as error:
            for write in batch:
                write.done.set_exception(error)
        else:
            for write in batch:
                write.done.set_result(None)

    async def run(self, work: Callable[[Connection], T]) -> T:
        """Do some work in one transaction, on the store's thread."""
        loop = asyncio.get_running_loop()
        return await loop.run_in_executor(self._thread, self._in_transaction, work)

    def _in_transaction(self, work: Callable[[Connection], T]) -> T:
        with self._engine.begin() as connection:
            return work(connection)


def _append_all(connection: Connection, batch: list[_Write]) -> None:
    for room, (events, positions, also), _ in batch:
        step = {"room": room.code, "seq": room.seq, "events": events, "positions": positions}
        connection.execute(insert(steps), step)
        for statement in also:
            connection.execute(statement)
        changes = {"seq": room.seq, "snapshot": room.snapshot, "changed_at": int(time.time())}
        connection.execute(update(rooms).where(rooms.c.code == room.code), changes)


def _configure_sqlite(connection: Any, _record: object) -> None:
    # The driver would leave migrations outside the transaction, so SQLAlchemy begins them itself.
    connection.isolation_level = None
    for pragma in ("journal_mode=WAL", "synchronous=FULL", "foreign_keys=ON"):
        connection.execute(f"PRAGMA {pragma}")


def _migrate(connection: Connection) -> None:
    config = Config(attributes={"connection": connection})
    scripts = str(Path(__file__).parent / "migrations")
    config.set_main_option("script_location", scripts.replace("%", "%%"))
    command.upgrade(config, "head")
    # A database that can only be read must fail now, and not at the first move.
    connection.execute(update(rooms).where(false()).values(seq=0))
