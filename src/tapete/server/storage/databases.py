"""How SQLite and PostgreSQL are opened, and how their failures read."""

from __future__ import annotations

import sqlite3
from pathlib import Path
from typing import Any

from sqlalchemy import URL, Engine, create_engine, event, make_url
from sqlalchemy.exc import DBAPIError, IntegrityError

from ...engine.text import Text

FILE_NAME = "tapete.sqlite3"
WAITS_FOR_SECONDS = 2  # For a lock or a connection. A page gives up on a request after six.
STATEMENT_SECONDS = 5
IDLE_SECONDS = 3

_POSTGRES_DISK_FULL, _POSTGRES_LOCKED = "53100", "55P03"


def sqlite_in(folder: Path) -> URL:
    """The folder is private, as saved matches hold every hand."""
    folder.mkdir(mode=0o700, parents=True, exist_ok=True)
    return sqlite_at(folder / FILE_NAME)


def sqlite_at(file: Path) -> URL:
    return URL.create("sqlite", database=str(file))


def file_of(url: URL) -> Path | None:
    in_a_file = url.get_backend_name() == "sqlite" and url.database not in (None, "", ":memory:")
    return Path(str(url.database).removeprefix("file:")) if in_a_file else None


def engine_for(address: URL | str, *, patient: bool = False) -> Engine:
    """Unless it is `patient`, as a backup must be, a statement that is held up soon fails."""
    url = make_url(address)
    if url.get_backend_name() == "sqlite":
        return _sqlite(url)
    if url.get_backend_name() not in ("postgresql", "postgres"):
        raise ValueError(f"{url.get_backend_name()} is neither SQLite nor PostgreSQL")
    return _postgres(url.set(drivername="postgresql+psycopg"), patient)


def _sqlite(url: URL) -> Engine:
    engine = create_engine(url, hide_parameters=True, connect_args={"timeout": WAITS_FOR_SECONDS})

    @event.listens_for(engine, "connect")
    def configure(connection: Any, _record: object) -> None:
        # The driver would leave migrations outside the transaction, so SQLAlchemy begins them.
        connection.isolation_level = None
        # Without `fullfsync`, macOS leaves a commit in the drive's cache.
        for pragma in ("synchronous=FULL", "fullfsync=ON", "foreign_keys=ON"):
            connection.execute(f"PRAGMA {pragma}")

    event.listen(engine, "begin", lambda opened: opened.exec_driver_sql("BEGIN"))
    return engine


def _postgres(url: URL, patient: bool) -> Engine:
    """A server that vanishes without closing its connections must be noticed too."""
    limits = {
        "connect_timeout": WAITS_FOR_SECONDS,
        "tcp_user_timeout": 1000 * STATEMENT_SECONDS,
        "keepalives_idle": STATEMENT_SECONDS,
        "keepalives_interval": 1,
    }
    unset = {name: value for name, value in limits.items() if name not in url.query}
    # The default is the database's. With SQL_ASCII, as a C locale gives, text would come as bytes.
    arguments = {**unset, "client_encoding": "UTF8"}
    engine = create_engine(url, hide_parameters=True, pool_pre_ping=True, connect_args=arguments)

    @event.listens_for(engine, "connect")
    def configure(connection: Any, _record: object) -> None:
        if not patient:
            connection.execute(f"SET statement_timeout = '{STATEMENT_SECONDS}s'")
            connection.execute(f"SET lock_timeout = '{WAITS_FOR_SECONDS}s'")
            # If this machine dies in mid-commit, its locks must not keep its rooms from another.
            connection.execute(f"SET idle_in_transaction_session_timeout = '{IDLE_SECONDS}s'")
        # It is the default, but a server may be set to answer before a commit is on disk.
        if connection.execute("SHOW synchronous_commit").fetchone() == ("off",):
            connection.execute("SET synchronous_commit = on")
        connection.commit()

    return engine


def cause_of(error: BaseException) -> str:
    """One line for the host. It has neither the statement nor its values."""
    return str(getattr(error, "orig", None) or error).partition("\n")[0] or type(error).__name__


def trouble_in(error: BaseException) -> Text:
    """Why nothing was saved, for a player."""
    if isinstance(error, IntegrityError):  # Another server took the same step.
        return Text("room.refusal.not_saved")
    driver = error.orig if isinstance(error, DBAPIError) else error
    code = getattr(driver, "sqlstate", None) or getattr(driver, "sqlite_errorcode", 0) & 0xFF
    if code in (sqlite3.SQLITE_FULL, _POSTGRES_DISK_FULL):
        return Text("room.refusal.disk_full")
    if code in (sqlite3.SQLITE_BUSY, _POSTGRES_LOCKED):
        return Text("room.refusal.store_locked")
    return Text("room.refusal.no_store")
