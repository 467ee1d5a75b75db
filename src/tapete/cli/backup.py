"""`tapete backup` and `tapete restore`."""

from __future__ import annotations

import time
from pathlib import Path
from typing import Annotated

import typer

from ..engine.text import Text
from .speech import LanguageOption, fail, printable, reader_for, say
from .storage import DatabaseOption, DataOption, Storage


def backup(
    file: Annotated[Path | None, typer.Argument(help=say("cli.help.backup_file"))] = None,
    data: DataOption = None,
    database: DatabaseOption = None,
    language: LanguageOption = None,
) -> None:
    from ..server.storage.backups import NotOurs, back_up

    reader = reader_for(language)
    storage, file = Storage(data, database, reader), file or Path()
    if file.is_dir():
        file /= f"tapete-{time.strftime('%Y%m%d-%H%M%S')}.sqlite3"
    if file.exists():
        fail(reader, Text("cli.backup.exists", file=str(file)), 1)
    if not file.parent.is_dir():
        fail(reader, Text("cli.backup.no_folder", folder=str(file.parent)), 1)
    try:
        with storage.explaining("cli.backup.failed"):
            count = back_up(storage.url(create=False), file)
    except NotOurs:
        fail(reader, Text("cli.backup.nothing", place=storage.name), 1)
    print(printable(reader, Text("cli.backup.done", n=count, file=str(file))))


def restore(
    file: Annotated[Path, typer.Argument(help=say("cli.help.restore_file"))],
    data: DataOption = None,
    database: DatabaseOption = None,
    replace: Annotated[bool, typer.Option("--replace", help=say("cli.help.replace"))] = False,
    language: LanguageOption = None,
) -> None:
    from ..server.storage import backups
    from ..server.storage.data_lock import sole_use

    reader = reader_for(language)
    storage = Storage(data, database, reader)
    if not file.is_file():
        fail(reader, Text("cli.restore.no_file", file=str(file)), 1)
    keep_in = (storage.folder or Path()) if replace else None
    try:
        with storage.explaining("cli.restore.failed"), sole_use(url := storage.url()):
            count, kept = backups.restore(file, url, keep_in)
    except backups.NotOurs:
        fail(reader, Text("cli.restore.not_a_backup", file=str(file)), 1)
    except backups.BackupTooNew:
        fail(reader, Text("cli.storage.too_new", place=str(file)), 1)
    except backups.NotEmpty:
        fail(reader, Text("cli.restore.not_empty", place=storage.name), 1)
    if kept is not None:
        print(printable(reader, Text("cli.restore.kept", file=str(kept))))
    print(printable(reader, Text("cli.restore.done", n=count, place=storage.name)))
