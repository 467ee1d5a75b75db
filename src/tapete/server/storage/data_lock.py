"""Keeps two programs from both running the rooms of one SQLite file."""

from __future__ import annotations

import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager

from sqlalchemy import URL

from .databases import file_of


class InUse(Exception):
    """Another Tapete holds the lock."""


@contextmanager
def sole_use(url: URL) -> Iterator[None]:
    """SQLite's own lock, on an empty file: it works everywhere, and dies with its process."""
    file = file_of(url)
    if file is None:
        yield
        return
    lock_file = file.resolve().with_name(f"{file.name}.lock")
    with closing(sqlite3.connect(lock_file, timeout=0, isolation_level=None)) as lock:
        try:
            lock.execute("PRAGMA journal_mode=OFF")
            lock.execute("BEGIN EXCLUSIVE")
        except sqlite3.OperationalError as error:
            if error.sqlite_errorcode == sqlite3.SQLITE_BUSY:
                raise InUse from error
            raise
        yield
