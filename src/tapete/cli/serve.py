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
from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Annotated
from urllib.parse import urlsplit

import platformdirs
import typer

from ..engine.text import Text
from ..engine.wording import Reader
from .terminal import LanguageOption, fail, reader_for, say
from .welcome import Welcome

if TYPE_CHECKING:
    from ..server.store import Store

DEFAULT_PORT = 8052

_HOST_AND_PORT = re.compile(r"[\w.:\[\]-]{1,260}")


def serve(
    host: Annotated[str, typer.Option(help=say("cli.help.host"))] = "0.0.0.0",
    port: Annotated[int, typer.Option(min=0, max=65535, help=say("cli.help.port"))] = DEFAULT_PORT,
    data: Annotated[Path | None, typer.Option(help=say("cli.help.data"))] = None,
    database: Annotated[str | None, typer.Option(help=say("cli.help.database"))] = None,
    public_url: Annotated[str | None, typer.Option(help=say("cli.help.public_url"))] = None,
    browser: Annotated[bool, typer.Option(help=say("cli.help.browser"))] = True,
    language: LanguageOption = None,
) -> None:
    from ..server.addresses import Whereabouts
    from ..server.alongside import run_alongside
    from ..server.app import create_app
    from ..server.awake import stay_awake_during_play
    from ..server.devices import host_keys
    from ..server.running import Server

    logging.basicConfig(format="%(asctime)s %(levelname)s %(message)s", level=logging.WARNING)
    reader = reader_for(language)
    origin = _origin(public_url, reader) if public_url else None
    listener = _listen(host, port, reader)
    folder = Path(os.path.expanduser(data or platformdirs.user_data_dir("tapete", appauthor=False)))
    store = _open_store(database, folder, reader)
    whereabouts = Whereabouts(host, listener.getsockname()[1], origin)
    app = create_app(store, whereabouts)
    keys = host_keys(app)
    welcome = Welcome(reader, whereabouts, keys, None if database else folder, at_a_desktop())
    stay_awake = partial(stay_awake_during_play, app.state.rooms, app.state.sheets)
    run_alongside(app, welcome.follow_the_address, stay_awake)

    def when_ready() -> None:
        welcome.show()
        if browser and at_a_desktop():
            here = f"{whereabouts.for_the_host()}/#key={keys.issue()}"
            threading.Thread(target=webbrowser.open, args=(here,), daemon=True).start()

    with suppress(KeyboardInterrupt):
        Server(app, when_ready).run([listener])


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
    from ..server.running import listen

    try:
        return listen(host, port)
    except (OSError, TypeError) as error:
        if getattr(error, "errno", None) == errno.EADDRINUSE:
            fail(reader, Text("cli.serve.port_busy", port=port, other=port % 65535 + 1), 1)
        cause = getattr(error, "strerror", None) or str(error)
        fail(reader, Text("cli.serve.cannot_listen", host=host, port=port, cause=cause), 1)


def _open_store(database: str | None, folder: Path, reader: Reader) -> Store:
    from alembic.util import CommandError
    from sqlalchemy.exc import SQLAlchemyError

    from ..server.store import Store, sqlite_in

    place = "--database" if database else str(folder)  # The URL may hold a password.
    try:
        return Store(database or sqlite_in(folder))
    except CommandError:
        fail(reader, Text("cli.serve.data_too_new", place=place), 1)
    except (OSError, SQLAlchemyError, ImportError, ValueError) as error:
        cause = str(getattr(error, "orig", None) or error).partition("\n")[0]
        fail(reader, Text("cli.serve.cannot_store", place=place, cause=cause), 1)
