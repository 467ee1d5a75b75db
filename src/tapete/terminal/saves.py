"""Keeps an unfinished match in a file of its own, as `match.dumps()` writes it."""

from __future__ import annotations

import os
import tempfile
from contextlib import suppress
from itertools import count
from pathlib import Path

from ..engine.errors import Refusal
from ..engine.match import Match
from ..engine.text import Text
from ..matches import loads

LARGEST_SAVE = 64 * 2**20


def save(match: Match, folder: Path) -> Path:
    """The file appears whole, and under a name that nothing had."""
    folder.mkdir(parents=True, exist_ok=True)
    handle, draft = tempfile.mkstemp(".part", f".{match.game}-", folder)
    try:
        with open(handle, "w", encoding="utf-8") as file:
            file.write(match.dumps())
            file.flush()
            os.fsync(file.fileno())
        names = (folder / f"{match.game}-{number}.json" for number in count(1))
        return next(name for name in names if _claim(name, draft))
    finally:
        Path(draft).unlink(missing_ok=True)


def _claim(name: Path, draft: str) -> bool:
    with suppress(FileExistsError):
        try:
            os.link(draft, name)
        except OSError:  # The name is taken, or this file system has no links.
            name.touch(exist_ok=False)
            os.replace(draft, name)
        return True
    return False


def load(path: Path) -> Match:
    try:
        with path.open("rb") as file:
            data = file.read(LARGEST_SAVE + 1)
    except FileNotFoundError as error:
        raise Refusal(Text("cli.restore.no_file", file=str(path))) from error
    except OSError as error:
        cause = error.strerror or str(error)
        raise Refusal(Text("terminal.refusal.unreadable", file=str(path), cause=cause)) from error
    if len(data) > LARGEST_SAVE:
        raise Refusal(Text("refusal.not_a_save"))
    return loads(data)
