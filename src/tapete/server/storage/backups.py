"""A backup is one SQLite file, whichever database it came from and whichever it goes back to."""

from __future__ import annotations

import sqlite3
import time
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

from sqlalchemy import URL, Connection, Engine, MetaData, delete, func, insert, select

from .databases import engine_for, file_of, sqlite_at
from .schema import metadata, rooms
from .upgrades import TooNew, copy_sqlite, migrate, revision_of, upgrade

_ROWS_AT_A_TIME = 500


class NotOurs(Exception):
    """It is not a whole Tapete database."""


class BackupTooNew(Exception):
    """It was made by a newer release."""


class NotEmpty(Exception):
    """Restoring would replace rooms."""


@contextmanager
def _opened(url: URL) -> Iterator[Engine]:
    engine = engine_for(url, patient=True)
    try:
        yield engine
    finally:
        engine.dispose()


def back_up(url: URL, backup: Path) -> int:
    """Copy the database as it is at one moment, while play goes on. Returns how many rooms."""
    file = file_of(url)
    if file is not None and not file.is_file():
        raise NotOurs
    with TemporaryDirectory(dir=backup.parent) as folder:
        if file is None:
            _copy_postgres(url, file := Path(folder, "copy"))
        copy_sqlite(file, copy := Path(folder, "backup"))
        count = _rooms_in(copy)
        copy.replace(backup)
    return count


def _copy_postgres(url: URL, file: Path) -> None:
    with _opened(url) as engine, _opened(sqlite_at(file)) as copy:
        one_moment = engine.execution_options(isolation_level="REPEATABLE READ")
        with one_moment.begin() as source, copy.begin() as target:
            if (revision := revision_of(source)) is None:
                raise NotOurs
            migrate(target, revision)
            _copy_rows(source, target)


def _rooms_in(file: Path) -> int:
    try:
        with closing(sqlite3.connect(file)) as database:
            whole = database.execute("PRAGMA integrity_check").fetchall() == [("ok",)]
            (count,) = database.execute("SELECT count(*) FROM rooms").fetchone()
            if whole and database.execute("SELECT * FROM alembic_version").fetchone():
                return int(count)
    except sqlite3.DatabaseError as error:
        raise NotOurs from error
    raise NotOurs


def restore(backup: Path, url: URL, keep_in: Path | None) -> tuple[int, Path | None]:
    """Put a backup in the place of the database: all of it, or none.

    Rooms that are there already are first backed up to the folder `keep_in`; with none, they stop
    it. Returns how many rooms there are now, and where the former ones went.
    """
    with TemporaryDirectory() as folder:
        try:
            copy_sqlite(backup, copy := Path(folder, "backup"))
        except sqlite3.DatabaseError as error:
            raise NotOurs from error
        count = _rooms_in(copy)
        with _opened(sqlite_at(copy)) as upgraded:
            with upgraded.begin() as source:
                try:
                    revision_of(source)
                except TooNew as error:
                    raise BackupTooNew from error
                migrate(source)
            kept = _make_room(url, keep_in)
            with _opened(url) as engine, engine.begin() as target, upgraded.begin() as source:
                for table in reversed(metadata.sorted_tables):
                    target.execute(delete(table))
                _copy_rows(source, target)
    return count, kept


def _make_room(url: URL, keep_in: Path | None) -> Path | None:
    file, kept = file_of(url), None
    name = f"replaced-{time.strftime('%Y%m%d-%H%M%S')}.sqlite3"
    if file is not None and file.is_file() and file.stat().st_size and _is_damaged(file):
        if keep_in is None:
            raise NotEmpty
        kept = keep_in / name
        for ending in ("-wal", "-shm", ""):  # A log that was left behind would spoil the new file.
            if (part := Path(f"{file}{ending}")).exists():
                part.replace(f"{kept}{ending}")
    with _opened(url) as engine:
        upgrade(engine)
        with engine.connect() as connection:
            if not connection.scalar(select(func.count()).select_from(rooms)):
                return kept
    if keep_in is None:
        raise NotEmpty
    back_up(url, keep_in / name)
    return keep_in / name


def _is_damaged(file: Path) -> bool:
    try:
        _rooms_in(file)
    except NotOurs:
        return True
    return False


def _copy_rows(source: Connection, target: Connection) -> None:
    """By the tables that both have, which in an older revision are not today's."""
    tables = MetaData()
    tables.reflect(target, only=lambda name, _: name in metadata.tables)
    for table in tables.sorted_tables:
        rows = source.execute(select(table).execution_options(yield_per=_ROWS_AT_A_TIME))
        for some in rows.mappings().partitions():
            target.execute(insert(table), [dict(row) for row in some])
