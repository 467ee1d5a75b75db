"""Reads a room's record, in any format that has been stored."""

from __future__ import annotations

from typing import Any

import msgspec

from ...engine.errors import Refusal
from ...engine.text import Text
from .record import FORMAT, Record


class _Versioned(msgspec.Struct):
    """The one part of a record that every format has."""

    format: int


class _WithSheet(msgspec.Struct):
    sheet: _Versioned


def sheet_format(snapshot: str) -> int | None:
    """`None` unless it is a score sheet, which is stored in the place of a room."""
    try:
        return msgspec.json.decode(snapshot, type=_WithSheet).sheet.format
    except msgspec.DecodeError:
        return None


def read_record(snapshot: str) -> Record:
    """A damaged one raises `msgspec.DecodeError`, and one from a newer release `Refusal`."""
    found = msgspec.json.decode(snapshot, type=_Versioned).format
    if found > FORMAT:
        raise Refusal(Text("refusal.save_too_new", found=found, known=FORMAT))
    if found == FORMAT:
        return msgspec.json.decode(snapshot, type=Record)
    try:
        return msgspec.convert(_from_format_1(msgspec.json.decode(snapshot)), Record)
    except (LookupError, TypeError, ValueError, AttributeError) as error:
        raise msgspec.DecodeError(repr(error)) from error


def _from_format_1(data: dict[str, Any]) -> dict[str, Any]:
    """There, a person had one token and no code, and everyone was seated, ahead of the bots."""
    people, setup = data["people"], data["setup"]
    for person in people:
        token_digest = person.pop("token_digest")
        person.update(token_digests=[token_digest], code=f"{int(token_digest, 16) % 10**6:06}")
    bots = [{"id": -1 - at, "level": level} for at, level in enumerate(setup.pop("bots"))]
    setup["chairs"] = [{"id": person["id"]} for person in people] + bots
    if data["sitting"]:
        data["sitting"]["company"] = [person["id"] for person in people]
    return data | {"format": FORMAT}
