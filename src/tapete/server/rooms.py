"""The rooms in memory. Each is loaded when someone asks for it, and dropped once deserted."""

from __future__ import annotations

import asyncio
import logging

import msgspec

from ..engine.errors import Refusal
from ..engine.text import Text
from ..games.catalogue import find
from . import codes, people
from .clock import Clock
from .host import Host
from .problems import NotFound, Unavailable
from .record import Record, Setup
from .room import Room
from .snapshots import sheet_format
from .store import Store, Stored
from .thinking import Thinkers

log = logging.getLogger("tapete")


class Rooms:
    def __init__(self, store: Store, clock: Clock, thinkers: Thinkers) -> None:
        self.store = store
        self.closing = False
        self.clock = clock
        self._thinkers = thinkers
        self._hosts: dict[str, Host] = {}
        self._tasks: set[asyncio.Task[None]] = set()

    async def create(self, name: str, game: str) -> tuple[str, str]:
        """The code of a new room, and the token of the person who opened it."""
        record = Record(setup=Setup(find(game).id))
        _, token = people.admit(record, name)
        snapshot = msgspec.json.encode(record).decode()
        return await codes.store_under_a_new_code(self.store, snapshot), token

    async def find(self, typed: str) -> Host:
        code = codes.spelling(typed)
        if code not in self._hosts:
            stored = await self.store.load(code)
            if stored is None or sheet_format(stored.snapshot) is not None:
                raise NotFound(Text("room.refusal.no_such_room", code=code))
            if code not in self._hosts:  # Another request may have loaded it meanwhile.
                self._open(stored)
        host = self._hosts[code]
        host.room.used_at = self.clock.now()
        return host

    def _open(self, stored: Stored) -> None:
        try:
            room = Room(stored, self.store, self.clock)
        except (Refusal, msgspec.DecodeError) as error:
            if isinstance(error, Refusal) and error.reason.key == "refusal.save_too_new":
                raise Unavailable(error.reason) from error
            log.error("Room %s cannot be opened: %s", stored.code, error)
            raise Unavailable(Text("room.refusal.damaged", code=stored.code)) from error
        self._hosts[stored.code] = Host(room, self._thinkers)
        task = asyncio.create_task(self._keep(self._hosts[stored.code]))
        self._tasks.add(task)
        task.add_done_callback(self._tasks.discard)

    async def _keep(self, host: Host) -> None:
        try:
            await host.run()
        except Exception:
            log.exception("The host of room %s failed; the room will be reloaded", host.room.code)
        finally:
            del self._hosts[host.room.code]
            host.room.notify()

    def live(self) -> list[Room]:
        return [host.room for host in self._hosts.values()]

    def is_live(self, host: Host) -> bool:
        return not self.closing and self._hosts.get(host.room.code) is host

    def end_streams(self) -> None:
        """An open stream would keep the server from stopping."""
        self.closing = True
        for host in self._hosts.values():
            host.room.notify()

    async def close(self) -> None:
        self.end_streams()
        rooms = self.live()
        for task in self._tasks:
            task.cancel()
        await asyncio.gather(*self._tasks, return_exceptions=True)
        for room in rooms:
            async with room.lock:  # A step that is being saved holds it.
                pass
        self._thinkers.close()
        self.store.close()
