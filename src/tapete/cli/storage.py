"""Where the commands find the data, and what they say when they cannot."""

from __future__ import annotations

import os
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import platformdirs
import typer

from ..engine.text import Text
from ..engine.wording import Reader
from .speech import fail, say

if TYPE_CHECKING:
    from sqlalchemy import URL

DataOption = Annotated[Path | None, typer.Option(envvar="TAPETE_DATA", help=say("cli.help.data"))]
DatabaseOption = Annotated[
    str | None, typer.Option(envvar="TAPETE_DATABASE", help=say("cli.help.database"))
]


def data_folder(given: Path | None) -> Path:
    return Path(os.path.expanduser(given or platformdirs.user_data_dir("tapete", appauthor=False)))


class Storage:
    def __init__(self, data: Path | None, database: str | None, reader: Reader) -> None:
        self.folder = None if database else data_folder(data)
        self.name = str(self.folder or "--database")  # The URL may hold a password.
        self._database = database
        self._reader = reader

    def url(self, *, create: bool = True) -> URL:
        from sqlalchemy import make_url

        from ..server.storage.databases import FILE_NAME, sqlite_at, sqlite_in

        if self.folder is None:
            return make_url(self._database or "")
        return sqlite_in(self.folder) if create else sqlite_at(self.folder / FILE_NAME)

    @contextmanager
    def explaining(self, failure: str) -> Iterator[None]:
        """`failure` is the key of a text about the `place` and the `cause`."""
        import sqlite3

        from sqlalchemy.exc import SQLAlchemyError

        from ..server.storage.data_lock import InUse
        from ..server.storage.databases import cause_of
        from ..server.storage.upgrades import NarrowEncoding, TooNew

        try:
            yield
        except InUse:
            fail(self._reader, Text("cli.storage.in_use", place=self.name), 1)
        except TooNew:
            fail(self._reader, Text("cli.storage.too_new", place=self.name), 1)
        except NarrowEncoding as error:
            fail(self._reader, Text("cli.storage.narrow_encoding", encoding=str(error)), 1)
        except ImportError:
            fail(self._reader, Text("cli.needs_extra", what="PostgreSQL", extra="postgres"), 1)
        except (OSError, SQLAlchemyError, sqlite3.Error, ValueError) as error:
            fail(self._reader, Text(failure, place=self.name, cause=cause_of(error)), 1)
