"""The sheets in use. As in a room, a change is committed before anyone can see it."""

from __future__ import annotations

import asyncio
import logging
import time
from collections.abc import Sequence
from weakref import WeakValueDictionary

import msgspec

from ...engine.errors import Refusal
from ...engine.text import Text
from ...sheets.journal import Change, Journal, changed
from ...sheets.model import FORMAT, Sheet
from ..live.audience import Audience
from ..problems import NotFound, Unavailable
from ..storage import codes
from ..storage.databases import cause_of, trouble_in
from ..storage.snapshots import sheet_format
from ..storage.store import Happened, Store, Stored

log = logging.getLogger("tapete")


def wall_ms() -> int:
    return time.time_ns() // 1_000_000


class LiveSheet:
    def __init__(self, stored: Stored, store: Store) -> None:
        self.code = stored.code
        self.audience = Audience()
        self._store = store
        self._lock = asyncio.Lock()
        self._take(stored)

    def _take(self, stored: Stored) -> None:
        found = sheet_format(stored.snapshot)
        if found is None:
            raise NotFound(Text("sheet.refusal.no_such_sheet", code=stored.code))
        if found > FORMAT:
            raise Unavailable(Text("refusal.save_too_new", found=found, known=FORMAT))
        try:
            self.journal, self.seq = msgspec.json.decode(stored.snapshot, type=Journal), stored.seq
        except msgspec.DecodeError as error:
            log.error("Sheet %s cannot be opened: %s", stored.code, error)
            raise Unavailable(Text("room.refusal.damaged", code=stored.code)) from error

    async def catch_up(self) -> None:
        """Take in what another server has stored meanwhile."""
        async with self._lock:
            if found := await self._store.load(self.code):
                self._take(found)
                self.audience.notify()

    async def change(self, changes: Sequence[Change]) -> list[Text]:
        """Make those that can be made, as one step. Returns why each of the others was refused."""
        return await asyncio.shield(self._change(changes))

    async def _change(self, changes: Sequence[Change]) -> list[Text]:
        async with self._lock:
            journal, refusals = await asyncio.to_thread(_after, self.journal, changes)
            if journal is not self.journal:
                await self._save(journal, msgspec.json.encode(changes).decode())
            return refusals

    async def _save(self, journal: Journal, events: str) -> None:
        stored = Stored(self.code, self.seq + 1, msgspec.json.encode(journal).decode())
        try:
            await self._store.append(stored, Happened(events))
        except Exception as error:
            log.error(
                "Step %d of sheet %s was not confirmed: %s", stored.seq, self.code, cause_of(error)
            )
            # It may have landed all the same. Either way, sending the changes again is safe.
            if found := await self._store.load(self.code):
                self._take(found)
            raise Unavailable(trouble_in(error)) from error
        else:
            self.journal, self.seq = journal, stored.seq
        finally:
            self.audience.notify()


def _after(journal: Journal, changes: Sequence[Change]) -> tuple[Journal, list[Text]]:
    refusals = []
    for change in changes:
        try:
            journal = changed(journal, change, wall_ms())
        except Refusal as refusal:
            refusals.append(refusal.reason)
        except Exception:
            log.exception("A sheet of %s failed at %s", journal.sheet.game, change)
            refusals.append(Text("room.refusal.fault"))
    return journal, refusals


class Sheets:
    """A sheet stays in memory for as long as a request or a stream is using it."""

    def __init__(self, store: Store, public: bool) -> None:
        self._public = public
        self.closing = False
        self.writes = 0  # It grows while anybody is keeping score.
        self._store = store
        self._live: WeakValueDictionary[str, LiveSheet] = WeakValueDictionary()

    async def create(self, sheet: Sheet) -> str:
        snapshot = msgspec.json.encode(Journal(sheet)).decode()
        return await codes.store_under_a_new_code(self._store, snapshot, self._public)

    def live(self) -> list[LiveSheet]:
        return list(self._live.values())

    async def find(self, typed: str) -> LiveSheet:
        code = codes.spelling(typed)
        if (live := self._live.get(code)) is not None:
            return live
        stored = await self._store.load(code)
        if stored is None:
            raise NotFound(Text("sheet.refusal.no_such_sheet", code=code))
        return self._live.setdefault(code, LiveSheet(stored, self._store))

    def end_streams(self) -> None:
        self.closing = True
        for live in self._live.values():
            live.audience.notify()
