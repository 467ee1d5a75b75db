"""What the server does to its store between requests."""

from __future__ import annotations

import asyncio
import logging
import time
from collections.abc import Collection
from contextlib import suppress

from sqlalchemy import Connection, bindparam, delete, select
from sqlalchemy.exc import SQLAlchemyError

from ...engine.errors import Refusal
from ..hosting.rooms import Rooms
from ..sheets.keeper import Sheets
from ..storage import schema
from ..storage.databases import cause_of

log = logging.getLogger("tapete")

COMPARE_EVERY_MS = 1000
EXPIRE_EVERY_MS = 3_600_000
_EXPIRED_AT_A_TIME = 5  # Every room's moves wait for the store's one thread.
_SECONDS_IN_A_DAY = 86_400


async def yield_to_other_servers(rooms: Rooms, sheets: Sheets) -> None:
    """A room that another server has moved on is theirs. Its screens reconnect, and find them."""
    while True:
        await rooms.clock.wait(asyncio.Event(), rooms.clock.after_real(COMPARE_EVERY_MS))
        live_rooms, live_sheets = rooms.live(), sheets.live()
        codes = [room.code for room in live_rooms] + [sheet.code for sheet in live_sheets]
        with suppress(SQLAlchemyError, Refusal):  # The requests that fail will say why.
            stored = await rooms.store.seqs(codes) if codes else {}
            for room in live_rooms:
                # While it is locked, the newer step may be its own, whose answer is on its way.
                if stored.get(room.code, 0) > room.seq and not room.lock.locked():
                    rooms.unload(room)
            for sheet in live_sheets:
                if stored.get(sheet.code, 0) > sheet.seq:
                    await sheet.catch_up()
        del live_rooms, live_sheets  # Holding a sheet keeps it in memory.


async def expire_old_rooms(rooms: Rooms, sheets: Sheets, days: int) -> None:
    """Delete the rooms and sheets that nobody has changed for so long, unless they are open."""
    while True:
        before, deleted = int(time.time()) - days * _SECONDS_IN_A_DAY, 0
        try:
            while count := await _expire_some(rooms, sheets, before):
                deleted += count
        except SQLAlchemyError as error:
            log.error("Old rooms could not be deleted: %s", cause_of(error))
        if deleted:
            log.info("Deleted %d rooms and sheets, unchanged for %d days", deleted, days)
        await rooms.clock.wait(asyncio.Event(), rooms.clock.now() + EXPIRE_EVERY_MS)


async def _expire_some(rooms: Rooms, sheets: Sheets, before: int) -> int:
    in_use = [room.code for room in rooms.live()] + [sheet.code for sheet in sheets.live()]
    return await rooms.store.run(lambda connection: _delete_some(connection, before, in_use))


def _delete_some(connection: Connection, before: int, in_use: Collection[str]) -> int:
    code = schema.rooms.c.code
    # Written into the statement, as there may be more than the 999 values of an old SQLite.
    spared = bindparam("spared", list(in_use), code.type, expanding=True, literal_execute=True)
    old = select(code).where(schema.rooms.c.changed_at < before, code.not_in(spared))
    codes = connection.scalars(old.limit(_EXPIRED_AT_A_TIME).with_for_update()).all()
    for table in (schema.steps, schema.visits, schema.solitaires) if codes else ():
        connection.execute(delete(table).where(table.c.room.in_(codes)))
    connection.execute(delete(schema.rooms).where(code.in_(codes)))
    return len(codes)
