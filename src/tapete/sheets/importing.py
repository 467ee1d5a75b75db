"""Reads an exported sheet back. Nothing in the file is trusted."""

from __future__ import annotations

import json
import re
import unicodedata
from collections.abc import Callable, Hashable, Iterable
from typing import Any

import msgspec

from ..engine.errors import Refusal
from ..engine.match import checksum
from ..engine.text import Text
from .edits import new_sheet
from .exporting import KIND
from .fold import Fold
from .model import FORMAT, LARGEST, Adjustment, Joining, Leaving, Round, Sheet
from .names import clean_name, clean_note

LARGEST_FILE_MB = 16
LARGEST_FILE = LARGEST_FILE_MB * 2**20
MOST_VALUES = 1_000_000

_FIELDS = ("game", "options", "players", "starters", "rows", "draft", "clock")
_HIGHEST_PLAYER = 9999  # Ids go into the keys of facts, and a newcomer's is one more.
_ROUND_ID = re.compile(r"[1-9][0-9]{0,8}")
_SHOWN = 60  # Characters of a field's name.


def too_large() -> Text:
    return Text("real_deck.refusal.too_large", n=LARGEST_FILE_MB)


def imported(file: bytes) -> Sheet:
    data = _parsed(_decoded(file))
    _check_kind(data)
    stated = data.pop("checksum", None)
    sheet = _converted({name: value for name, value in data.items() if name != "tapete"})
    _check_players(sheet)
    _check_rows(sheet)
    _tidy(sheet)
    if stated is not None and stated != checksum(data):
        raise _damaged(Text("real_deck.damage.altered"))
    try:
        Fold(sheet)
    except Exception as error:  # Each game has its own arithmetic.
        raise _damaged(Text("real_deck.damage.sum")) from error
    return sheet


def _damaged(cause: Text) -> Refusal:
    return Refusal(Text("real_deck.refusal.damaged", cause=cause))


def _at(field: str, key: str = "real_deck.damage.value") -> Refusal:
    return _damaged(Text(key, field=field[:_SHOWN]))


def _decoded(file: bytes) -> str:
    encoding = json.detect_encoding(file)
    try:
        text = file.decode(encoding)
    except UnicodeDecodeError:
        text = file.decode("cp1252" if encoding == "utf-8" else encoding, "replace")
    return text.lstrip("\ufeff").rstrip("\0\x1a \t\r\n")  # Old tools end a file with Ctrl-Z.


def _parsed(text: str) -> dict[str, Any]:
    if not text:
        raise Refusal(Text("real_deck.refusal.empty"))
    if not text.lstrip().startswith("{"):
        is_a_table = re.match(r'("?\w[\w :]*"?[,;\t]){2}', text[:200])
        raise Refusal(
            Text("real_deck.refusal.table" if is_a_table else "real_deck.refusal.foreign")
        )
    if sum(map(text.count, ",[{")) > MOST_VALUES:  # Three bytes can take sixty once they are read.
        raise Refusal(Text("real_deck.refusal.too_many_values"))
    try:
        data: dict[str, Any] = json.loads(text, parse_float=_number, object_pairs_hook=_object)
    except json.JSONDecodeError as error:
        if not text.endswith("}") or error.pos >= len(text):
            raise Refusal(Text("real_deck.refusal.cut_short")) from error
        cause = Text("real_deck.damage.syntax", line=error.lineno, column=error.colno)
        raise _damaged(cause) from error
    except Refusal:
        raise
    except (ValueError, RecursionError) as error:
        raise _damaged(Text("real_deck.damage.unreadable")) from error
    return data


def _number(written: str) -> float:
    """Some programs write 3 as 3.0."""
    number = float(written)
    return int(number) if number.is_integer() else number


def _object(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    """Some programs write an accent apart from its letter, which must not change the checksum."""
    _check_distinct((name, name) for name, _ in pairs)
    return {
        name: unicodedata.normalize("NFC", value) if isinstance(value, str) else value
        for name, value in pairs
    }


def _check_distinct(fields: Iterable[tuple[str, Hashable]]) -> None:
    seen = set()
    for field, value in fields:
        if value in seen:
            raise _at(field, "real_deck.damage.repeated")
        seen.add(value)


def _check_kind(data: dict[str, Any]) -> None:
    if data.get("tapete") == "match":
        raise Refusal(Text("real_deck.refusal.match"))
    if data.get("tapete") != KIND:
        raise Refusal(Text("real_deck.refusal.foreign"))
    found = data.get("format")
    if type(found) is not int or not 0 < found < LARGEST:
        raise _at("format")
    if found > FORMAT:
        raise Refusal(Text("real_deck.refusal.too_new", found=found, known=FORMAT))


def _converted(data: dict[str, Any]) -> Sheet:
    for name in _FIELDS:  # A default would hide the loss.
        if name not in data:
            raise _at(name, "real_deck.damage.missing")
    try:
        return msgspec.convert(data, Sheet)
    except msgspec.ValidationError as error:
        # Its message is in English, so only the place is taken from it.
        message, _, path = str(error).partition("`$.")
        path = path.strip("`").removesuffix("[...]")
        if named := re.match(r"Object (missing required|contains unknown) field `(.*?)`", message):
            missing = named[1].startswith("missing")
            key = "real_deck.damage.missing" if missing else "real_deck.damage.unknown"
            raise _at(f"{path}.{named[2]}".lstrip("."), key) from error
        raise _at(path or "tapete") from error
    except UnicodeError as error:
        raise _damaged(Text("real_deck.damage.unreadable")) from error


def _check_players(sheet: Sheet) -> None:
    ids = [player.id for player in sheet.players]
    _check_distinct((f"players[{at}].id", each) for at, each in enumerate(ids))
    _check_distinct((f"starters[{at}]", each) for at, each in enumerate(sheet.starters))
    if max(ids, default=0) > _HIGHEST_PLAYER:
        raise _at(f"players[{ids.index(max(ids))}].id")
    if not set(sheet.starters) <= set(ids):
        raise _at("starters", "real_deck.damage.stranger")


def _check_rows(sheet: Sheet) -> None:
    """Later rounds count up from the draft's id, and no other kind of row may take one of those."""
    if not _ROUND_ID.fullmatch(sheet.draft.id):
        raise _at("draft.id")
    if sheet.clock.elapsed_ms > LARGEST:
        raise _at("clock.elapsed_ms")
    _check_distinct((f"rows[{at}].id", row.id) for at, row in enumerate(sheet.rows))
    players = {player.id for player in sheet.players}
    for at, row in enumerate(sheet.rows):
        if isinstance(row, Round):
            fits = bool(_ROUND_ID.fullmatch(row.id)) and int(row.id) < int(sheet.draft.id)
        else:
            fits = row.id.startswith("_")
        if not fits:
            raise _at(f"rows[{at}].id")
        if isinstance(row, Adjustment | Joining | Leaving) and row.player not in players:
            raise _at(f"rows[{at}].player", "real_deck.damage.stranger")


def _tidy(sheet: Sheet) -> None:
    """Hold the game, its options, names and notes to the rules for those that are typed."""
    for at, player in enumerate(sheet.players):
        player.name = _cleaned(clean_name, player.name, f"players[{at}].name")
    for at, row in enumerate(sheet.rows):
        if isinstance(row, Adjustment):
            row.note = _cleaned(clean_note, row.note, f"rows[{at}].note")
    try:
        starters = [sheet.name_of(player) for player in sheet.starters]
        sheet.game = new_sheet(sheet.game, starters, sheet.options).game
    except Refusal as refusal:
        raise Refusal(Text("real_deck.refusal.unplayable", cause=refusal.reason)) from refusal
    names = [player.name.casefold() for player in sheet.players]
    _check_distinct((f"players[{at}].name", name) for at, name in enumerate(names))
    sheet.clock.running_since = None


def _cleaned(clean: Callable[[str], str], text: str, field: str) -> str:
    try:
        return clean(text)
    except Refusal as refusal:
        raise _damaged(Text("real_deck.damage.text", field=field, why=refusal.reason)) from refusal
