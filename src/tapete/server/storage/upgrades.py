"""Brings a database's tables up to date, after copying it if it is a file."""

from __future__ import annotations

import logging
import sqlite3
from contextlib import closing
from functools import cache
from pathlib import Path

from alembic import command
from alembic.config import Config
from alembic.migration import MigrationContext
from alembic.script import ScriptDirectory
from sqlalchemy import Connection, Engine, false, func, select, update

from .databases import file_of
from .schema import rooms

log = logging.getLogger("tapete")

_SCRIPTS = Path(__file__).parent / "migrations"
_ONE_UPGRADE_AT_A_TIME = 0x7A9E7E  # Any number: the key of a PostgreSQL advisory lock.
_HOLD_ANY_TEXT = ("UTF8", "SQL_ASCII")  # The second keeps the bytes that it is given.


class TooNew(Exception):
    """The data is from a newer release."""


class NarrowEncoding(Exception):
    """The database could not keep every name. The argument is its encoding."""


@cache
def _revisions() -> list[str]:
    """The newest first."""
    return [each.revision for each in ScriptDirectory(str(_SCRIPTS)).walk_revisions()]


def revision_of(connection: Connection) -> str | None:
    """`None` if it has no tables of ours. Raises `TooNew` for one that we do not know."""
    revision = MigrationContext.configure(connection).get_current_revision()
    if revision is not None and revision not in _revisions():
        raise TooNew
    return revision


def upgrade(engine: Engine) -> None:
    """All of it happens, or none. Data that is refused has not been touched."""
    with engine.connect() as connection:
        _check_encoding(connection)
        revision = revision_of(connection)
    if (file := file_of(engine.url)) is not None:
        if revision not in (None, _revisions()[0]):
            kept = file.with_name(f"{file.stem}.revision-{revision}{file.suffix}")
            copy_sqlite(file, kept)
            log.warning("Upgrading the database. A copy of it as it was is in %s", kept)
        with closing(engine.raw_connection()) as outside_a_transaction:
            outside_a_transaction.cursor().execute("PRAGMA journal_mode=WAL")
    with engine.begin() as connection:
        migrate(connection)
        # A database that can only be read must fail now, and not at the first move.
        connection.execute(update(rooms).where(false()).values(seq=0))


def _check_encoding(connection: Connection) -> None:
    if connection.dialect.name == "postgresql":
        encoding = connection.scalar(select(func.current_setting("server_encoding")))
        if encoding not in _HOLD_ANY_TEXT:
            raise NarrowEncoding(encoding)


def migrate(connection: Connection, revision: str = "head") -> None:
    if connection.dialect.name == "postgresql":
        for limit in ("statement", "lock", "idle_in_transaction_session"):
            connection.exec_driver_sql(f"SET LOCAL {limit}_timeout = 0")
        connection.execute(select(func.pg_advisory_xact_lock(_ONE_UPGRADE_AT_A_TIME)))
    config = Config(attributes={"connection": connection})
    config.set_main_option("script_location", str(_SCRIPTS).replace("%", "%%"))
    command.upgrade(config, revision)


def copy_sqlite(source: Path, target: Path) -> None:
    """A copy of one moment, in one file, while others go on writing. It appears only when whole."""
    unfinished = target.with_name(f"{target.name}.unfinished")
    unfinished.unlink(missing_ok=True)
    unfinished.touch(mode=0o600)
    try:
        with closing(sqlite3.connect(source)) as old, closing(sqlite3.connect(unfinished)) as new:
            old.backup(new)
            new.execute("PRAGMA journal_mode=DELETE")
        unfinished.replace(target)
    finally:
        unfinished.unlink(missing_ok=True)
