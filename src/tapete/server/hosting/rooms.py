"""The rooms in memory. Each is loaded when someone asks for it, and dropped once deserted."""

from __future__ import annotations

import asyncio
import logging

import msgspec

from ...engine.errors import Refusal
from ...engine.text import Text
from ...games.catalogue import find
from .. import limits
from ..clock import Clock
from ..live import people
from ..live.room import Room
from ..problems import NotFound, Unavailable
from ..storage import codes
from ..storage.record import Record, Setup
from ..storage.snapshots import sheet_format
from ..storage.store import Store, Stored
from .host import Host
from .thinking import Thinkers

log = logging.getLogger("tapete")

_JUST_NOW_MS = 2000


class Rooms:
    def __init__(self, store: Store, clock: Clock, thinkers: Thinkers, public: bool) -> None:
        self.store = store
        self.closing = False
        self.clock = clock
        self.thinkers = thinkers
        self._hosts: dict[str, Host] = {}
        self._tasks: dict[Host, asyncio.Task[None]] = {}
        self._public = public

    async def create(self, name: str, game: str) -> tuple[str, str]:
        """The code of a new room, and the token of the person who opened it."""
        record = Record(setup=Setup(find(game).id))
        _, token = people.admit(record, name)
        snapshot = msgspec.json.encode(record).decode()
        code = await codes.store_under_a_new_code(self.store, snapshot, self._public)
        log.info("A room was opened, for %s", record.setup.game)
        return code, token

    async def find(self, typed: str) -> Host:
        code = typed if typed in self._hosts else codes.spelling(typed)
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
        if len(self._hosts) >= limits.MOST_LIVE_ROOMS:
            self._make_room()
        try:
            room = Room(stored, self.store, self.clock)
        except (Refusal, msgspec.DecodeError) as error:
            if isinstance(error, Refusal) and error.reason.key == "refusal.save_too_new":
                raise Unavailable(error.reason) from error
            log.error("Room %s cannot be opened: %s", stored.code, error)
            raise Unavailable(Text("room.refusal.damaged", code=stored.code)) from error
        host = self._hosts[stored.code] = Host(room, self.thinkers)
        self._tasks[host] = asyncio.create_task(self._keep(host))
        self._tasks[host].add_done_callback(lambda _: self._tasks.pop(host))

    def _make_room(self) -> None:
        """One that was asked for just now has a request on its way to it."""
        lately = self.clock.now() - _JUST_NOW_MS * self.clock.speed
        idle = (host for host in self._hosts.values() if host.room.used_at < lately and host.idle)
        if (host := next(idle, None)) is None:
            raise Unavailable(Text("room.refusal.server_full"))
        self.unload(host.room)

    def unload(self, room: Room) -> None:
        """Its streams end. The next request for it loads it afresh."""
        host = self._hosts.get(room.code)
        if host is not None and host.room is room:
            del self._hosts[room.code]
            room.notify()
            if self._tasks[host] is not asyncio.current_task():
                self._tasks[host].cancel()

    async def _keep(self, host: Host) -> None:
        try:
            await host.run()
        except Exception:
            log.exception("The host of room %s failed; the room will be reloaded", host.room.code)
        finally:
            self.unload(host.room)

    @property
    def count(self) -> int:
        return len(self._hosts)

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
        for task in self._tasks.values():
            task.cancel()
        await asyncio.gather(*self._tasks.values(), return_exceptions=True)
        for room in rooms:
            async with room.lock:  # A step that is being saved holds it.
                pass
        self.thinkers.close()
        self.store.close()
