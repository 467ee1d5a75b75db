"""Lists of stored rooms and sheets, read without loading their matches."""

from __future__ import annotations

from collections.abc import Callable
from contextlib import suppress
from typing import Any, NamedTuple

import msgspec
from msgspec import Struct
from sqlalchemy import Connection, Select, select

from ...games.catalogue import listings
from .schema import rooms as saved
from .schema import visits
from .store import Store

VISITS_SEARCHED = 30

# Sheets are stored among the rooms, and a `Journal` begins with its sheet.
_IS_A_SHEET = saved.c.snapshot.startswith('{"sheet":')


class Summary(NamedTuple):
    code: str
    game: str | None  # `None` if the room cannot be read.
    names: list[str]  # Of its people, in order of arrival.
    playing: bool
    changed_at: int = 0


class SheetSummary(NamedTuple):
    code: str
    game: str | None  # `None` if the sheet cannot be read.
    names: list[str]
    rounds: int
    changed_at: int


# The few parts of a `Record` or a `Journal` that a list shows. The decoder skips the rest.
class _Person(Struct):
    id: int
    name: str


class _Setup(Struct):
    game: str


class _Variables(Struct):
    in_round: bool


class _Position(Struct):
    variables: _Variables


class _Match(Struct):
    game: str
    position: _Position


class _Outline(Struct):
    people: list[_Person]
    setup: _Setup
    match: _Match | None = None


class _Row(Struct):
    kind: str


class _Sheet(Struct):
    game: str
    players: list[_Person]
    rows: list[_Row]


class _Journal(Struct):
    sheet: _Sheet


async def unfinished_rooms(store: Store, device: str) -> list[Summary]:
    """Where this browser has left a match under way, the latest first."""
    query = _latest().add_columns(visits.c.person).join(visits).where(visits.c.device == device)
    query, found = query.where(~_IS_A_SHEET).limit(VISITS_SEARCHED), []
    for code, snapshot, changed_at, person in await store.run(_rows(query)):
        outline = _outline(snapshot)
        if outline and any(each.id == person for each in outline.people):
            found.append(_summary(code, outline, changed_at))
    return [each for each in found if each.playing and each.game]


async def recent_sheets(store: Store, device: str) -> list[SheetSummary]:
    """Those that this browser has made or opened, the last written in first."""
    query = _latest().join(visits).where(visits.c.device == device, _IS_A_SHEET)
    rows = await store.run(_rows(query.limit(VISITS_SEARCHED)))
    return [summary for row in rows if (summary := _sheet_summary(*row)).game]


async def saved_rooms(store: Store, skip: int, most: int) -> list[Summary | SheetSummary]:
    rows = await store.run(_rows(_latest().add_columns(_IS_A_SHEET).offset(skip).limit(most)))
    return [
        _sheet_summary(code, snapshot, changed_at)
        if is_a_sheet
        else _summary(code, _outline(snapshot), changed_at)
        for code, snapshot, changed_at, is_a_sheet in rows
    ]


async def is_saved(store: Store, code: str) -> bool:
    return code in await store.seqs([code])


async def has_visited(store: Store, device: str, code: str) -> bool:
    query = select(visits.c.room).where(visits.c.device == device, visits.c.room == code)
    return bool(await store.run(_rows(query)))


def _latest() -> Select[Any]:
    columns = select(saved.c.code, saved.c.snapshot, saved.c.changed_at)
    return columns.order_by(saved.c.changed_at.desc(), saved.c.code)


def _rows(query: Select[Any]) -> Callable[[Connection], list[Any]]:
    return lambda connection: list(connection.execute(query))


def _outline(snapshot: str) -> _Outline | None:
    with suppress(msgspec.DecodeError):
        return msgspec.json.decode(snapshot, type=_Outline)
    return None


def _summary(code: str, outline: _Outline | None, changed_at: int) -> Summary:
    if outline is None:
        return Summary(code, None, [], False, changed_at)
    match = outline.match
    playing = match is not None and match.position.variables.in_round
    game = match.game if match and playing else outline.setup.game
    names = [person.name for person in outline.people]
    return Summary(code, game if game in listings() else None, names, playing, changed_at)


def _sheet_summary(code: str, snapshot: str, changed_at: int) -> SheetSummary:
    try:
        sheet = msgspec.json.decode(snapshot, type=_Journal).sheet
    except msgspec.DecodeError:
        return SheetSummary(code, None, [], 0, changed_at)
    game = sheet.game if sheet.game in listings() else None
    names, kinds = [each.name for each in sheet.players], [row.kind for row in sheet.rows]
    return SheetSummary(code, game, names, kinds.count("round"), changed_at)
