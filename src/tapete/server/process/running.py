"""Listens on a port and serves until told to stop."""

from __future__ import annotations

import asyncio
import logging
import os
import socket
import sys
import threading
import time
from collections.abc import Callable
from contextlib import suppress
from types import FrameType

import uvicorn
from fastapi import FastAPI

from .. import limits
from ..transport.connections import Connection
from .collector import Collector

log = logging.getLogger("tapete")

KEEP_ALIVE_SECONDS = 75  # Longer than a turn, so that a move need not open a connection first.
GRACE_SECONDS = 1  # On stopping: enough for a race to be settled and answered.
STOPS_WITHIN_SECONDS = 1.7
BACKLOG = 2048
_TICKS_A_SECOND = 10
_FILES_BESIDE_CONNECTIONS = 256
# The store's thread waits this long for the interpreter after each call to the database.
_THREAD_TURN_SECONDS = 0.0005


def listen(host: str, port: int) -> socket.socket:
    """Raises `OSError` if the port is busy or the address is not this machine's."""
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    # asyncio turns Nagle's 40 ms delays off only on a socket that names its protocol.
    listener = socket.socket(family, socket.SOCK_STREAM, socket.IPPROTO_TCP)
    try:
        if os.name == "posix":  # On Windows this would let two servers share the port.
            listener.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, 1)
        if host == "::":  # Guests are given an IPv4 address, which Windows would leave out.
            listener.setsockopt(socket.IPPROTO_IPV6, socket.IPV6_V6ONLY, 0)
        listener.bind((host, port))
        listener.listen(BACKLOG)
    except OSError:
        listener.close()
        raise
    return listener


def allow_many_connections() -> None:
    """A process may usually open 1,024 files, or 256 on macOS, unless it asks for more."""
    if sys.platform != "win32":
        import resource

        now, most = resource.getrlimit(resource.RLIMIT_NOFILE)
        wanted = limits.MOST_CONNECTIONS + _FILES_BESIDE_CONNECTIONS
        allowed = wanted if most == resource.RLIM_INFINITY else min(wanted, most)
        if now != resource.RLIM_INFINITY and now < allowed:
            with suppress(ValueError, OSError):
                resource.setrlimit(resource.RLIMIT_NOFILE, (allowed, most))


def new_event_loop() -> asyncio.AbstractEventLoop:
    if sys.platform == "win32":
        return asyncio.new_event_loop()
    import uvloop

    return uvloop.new_event_loop()


class Server(uvicorn.Server):
    def __init__(self, app: FastAPI, when_ready: Callable[[], None], proxies: str = "") -> None:
        """Forwarding headers are believed from this machine, and from `proxies`."""
        super().__init__(
            uvicorn.Config(
                app,
                http=Connection,
                ws="none",
                log_config=None,
                log_level="warning",
                access_log=False,
                server_header=False,
                backlog=BACKLOG,
                forwarded_allow_ips=",".join(["127.0.0.1", "::1", *filter(None, [proxies])]),
                timeout_keep_alive=KEEP_ALIVE_SECONDS,
            )
        )
        self._app = app
        self._when_ready = when_ready
        self._collector: Collector | None = None
        self._last_resort = threading.Timer(STOPS_WITHIN_SECONDS, _stop_now)
        self._last_resort.daemon = True

    def run(self, sockets: list[socket.socket] | None = None) -> None:
        """Take over this process."""
        allow_many_connections()
        sys.setswitchinterval(_THREAD_TURN_SECONDS)
        self._collector = Collector()
        self.serve_on(sockets)

    def serve_on(self, sockets: list[socket.socket] | None) -> None:
        with asyncio.Runner(loop_factory=new_event_loop) as runner:
            runner.run(self.serve(sockets))

    async def startup(self, sockets: list[socket.socket] | None = None) -> None:
        await super().startup(sockets)
        self._when_ready()

    async def on_tick(self, counter: int) -> bool:
        if self._collector is not None:
            self._collector.sweep()
        if counter % _TICKS_A_SECOND == 0:
            now = time.monotonic()
            for connection in list(self.server_state.connections):
                if isinstance(connection, Connection):
                    connection.hang_up_if_overdue(now)
        return await super().on_tick(counter)

    def handle_exit(self, sig: int, frame: FrameType | None) -> None:
        """Stopping is quick, and a second Ctrl-C would only cut it short with a traceback."""
        if not self.should_exit:
            super().handle_exit(sig, frame)
            self._last_resort.start()

    async def shutdown(self, sockets: list[socket.socket] | None = None) -> None:
        self._app.state.rooms.end_streams()
        self._app.state.sheets.end_streams()
        asyncio.get_running_loop().call_later(GRACE_SECONDS, self._hang_up)
        await super().shutdown(sockets)

    def _hang_up(self) -> None:
        """A phone that fell asleep in mid-request will never finish it."""
        for connection in list(self.server_state.connections):
            connection.transport.abort()


def _stop_now() -> None:
    """The database or a bot has not answered. All that was acknowledged is on disk already."""
    log.warning("Stopped without waiting any longer for work that was under way")
    os._exit(0)
