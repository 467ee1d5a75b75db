"""A sheet as a file that `importing` reads back whole. `docs/saves.md` has the format."""

from __future__ import annotations

import json
import re
import unicodedata
from datetime import date

import msgspec

from ..engine.match import checksum
from ..engine.wording import Reader
from ..games.catalogue import find
from .model import LARGEST, Clock, Sheet

KIND = "sheet"


def exported(sheet: Sheet, now_ms: int) -> bytes:
    """It is ASCII, which no editor's encoding can spoil, and has a line for each row."""
    clock = Clock(min(sheet.clock.reading(now_ms), LARGEST))
    stopped = msgspec.structs.replace(sheet, clock=clock)
    data = {"tapete": KIND, **msgspec.to_builtins(stopped)}
    # Not last, so that whoever edits the file can delete its line and leave no stray comma.
    fields = {"tapete": KIND, "format": sheet.format, "checksum": checksum(data)} | data
    lines = [f'  "{name}": {_laid_out(name, value)}' for name, value in fields.items()]
    return ("{\n" + ",\n".join(lines) + "\n}\n").encode("ascii")


def _laid_out(name: str, value: object) -> str:
    if name == "rows" and isinstance(value, list) and value:
        return "[\n" + ",\n".join(f"    {json.dumps(row)}" for row in value) + "\n  ]"
    return json.dumps(value)


def file_name(sheet: Sheet, code: str, language: str, day: date, extension: str) -> str:
    """It holds nothing that anybody typed, and only what every header and file system takes."""
    title = Reader(language).plain(find(sheet.game).text("title"))
    spelt = unicodedata.normalize("NFKD", f"tapete {title.lower()} {day} {code}")
    words = re.findall(r"\w+", spelt.replace("'", "").encode("ascii", "ignore").decode())
    return f"{'-'.join(words)}.{extension}"
