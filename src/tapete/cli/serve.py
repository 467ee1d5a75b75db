"""`tapete serve`: the web table. The server's libraries load only once it is asked for."""

from __future__ import annotations

import errno
import logging
import os
import re
import socket
import sys
import threading
import webbrowser
from contextlib import ExitStack, suppress
from enum import StrEnum
from functools import partial
from ipaddress import ip_network
from typing import TYPE_CHECKING, Annotated, Any
from urllib.parse import urlsplit

import typer

from ..engine.text import Text
from ..engine.wording import Reader
from .speech import LanguageOption, fail, reader_for, say
from .storage import DatabaseOption, DataOption, Storage
from .welcome import Welcome

if TYPE_CHECKING:
    from fastapi import FastAPI

DEFAULT_PORT = 8052

_HOST_AND_PORT = re.compile(r"[\w.:\[\]-]{1,260}")


class LogLevel(StrEnum):
    error = "error"
    warning = "warning"
    info = "info"


def _setting(name: str, **limits: Any) -> Any:
    return typer.Option(envvar=f"TAPETE_{name.upper()}", help=say(f"cli.help.{name}"), **limits)


def serve(
    host: Annotated[str, _setting("host")] = "0.0.0.0",
    port: Annotated[int, _setting("port", min=0, max=65535)] = DEFAULT_PORT,
    data: DataOption = None,
    database: DatabaseOption = None,
    public_url: Annotated[str | None, _setting("public_url")] = None,
    password: Annotated[str | None, _setting("password")] = None,
    proxies: Annotated[str, _setting("proxies")] = "",
    expire_days: Annotated[int | None, _setting("expire_days", min=1, max=36_500)] = None,
    metrics: Annotated[str | None, _setting("metrics", metavar="[HOST:]PORT")] = None,
    log_level: Annotated[LogLevel, _setting("log_level")] = LogLevel.warning,
    browser: Annotated[bool, _setting("browser")] = True,
    language: LanguageOption = None,
) -> None:
    from ..server.access.addresses import Whereabouts
    from ..server.access.devices import host_keys
    from ..server.app import create_app
    from ..server.process.alongside import run_alongside
    from ..server.process.awake import stay_awake_during_play
    from ..server.process.running import Server
    from ..server.process.upkeep import expire_old_rooms
    from ..server.storage.data_lock import sole_use
    from ..server.storage.store import Store

    logging.basicConfig(format="%(asctime)s %(levelname)s %(message)s", level=logging.WARNING)
    logging.getLogger("tapete").setLevel(log_level.upper())
    reader = reader_for(language)
    origin = _origin(public_url, reader) if public_url else None
    _check_proxies(proxies, reader)
    if password is not None and not password.strip():
        fail(reader, Text("cli.serve.blank_password"), 2)
    listener, storage = _listen(host, port, reader), Storage(data, database, reader)
    with ExitStack() as held:
        with storage.explaining("cli.serve.cannot_store"):
            held.enter_context(sole_use(url := storage.url()))
            store = Store(url)
        whereabouts = Whereabouts(host, listener.getsockname()[1], origin)
        app = create_app(store, whereabouts, password_to_open=password)
        keys, live = host_keys(app), (app.state.rooms, app.state.sheets)
        welcome = Welcome(reader, whereabouts, keys, storage.folder, at_a_desktop())
        run_alongside(app, welcome.follow_the_address, partial(stay_awake_during_play, *live))
        if expire_days:
            run_alongside(app, partial(expire_old_rooms, *live, expire_days))
        if metrics:
            _serve_metrics(app, metrics, reader)

        def when_ready() -> None:
            welcome.show()
            if browser and at_a_desktop():
                here = f"{whereabouts.for_the_host()}/#key={keys.issue()}"
                threading.Thread(target=webbrowser.open, args=(here,), daemon=True).start()

        with suppress(KeyboardInterrupt):
            Server(app, when_ready, proxies).run([listener])


def at_a_desktop() -> bool:
    if not sys.stdout.isatty() or "SSH_CONNECTION" in os.environ:
        return False
    displays = map(os.environ.get, ("DISPLAY", "WAYLAND_DISPLAY"))
    return sys.platform in ("win32", "darwin") or any(displays)


def _origin(url: str, reader: Reader) -> str:
    with suppress(ValueError):  # Reading a port that is no number raises it too.
        parts = urlsplit(url)
        bare = parts.path in ("", "/") and not (parts.query or parts.fragment)
        named = parts.hostname and parts.port != 0 and _HOST_AND_PORT.fullmatch(parts.netloc)
        if parts.scheme in ("http", "https") and named and bare and url.isprintable():
            return f"{parts.scheme}://{parts.netloc}"
    fail(reader, Text("cli.serve.bad_public_url", url=url), 2)


def _listen(host: str, port: int, reader: Reader) -> socket.socket:
    from ..server.process.running import listen

    try:
        return listen(host, port)
    except (OSError, TypeError) as error:
        if getattr(error, "errno", None) == errno.EADDRINUSE:
            fail(reader, Text("cli.serve.port_busy", port=port, other=port % 65535 + 1), 1)
        cause = getattr(error, "strerror", None) or str(error)
        fail(reader, Text("cli.serve.cannot_listen", host=host, port=port, cause=cause), 1)


def _check_proxies(proxies: str, reader: Reader) -> None:
    for each in filter(None, proxies.split(",")):
        try:
            ip_network(each.strip())
        except ValueError:
            fail(reader, Text("cli.serve.bad_proxy", name=each), 2)


def _serve_metrics(app: FastAPI, address: str, reader: Reader) -> None:
    try:
        from ..server.process.metrics import serve_metrics
    except ImportError:
        fail(reader, Text("cli.needs_extra", what="--metrics", extra="metrics"), 1)
    host, _, port = address.rpartition(":")
    try:
        serve_metrics(app, host.strip("[]") or "127.0.0.1", int(port))
    except (OSError, ValueError, OverflowError) as error:
        cause = getattr(error, "strerror", None) or str(error)
        fail(reader, Text("cli.serve.cannot_serve_metrics", address=address, cause=cause), 1)
