"""Lists of rooms, read without loading their matches."""

from __future__ import annotations

from collections.abc import Callable
from contextlib import suppress
from typing import Any, NamedTuple

import msgspec
from msgspec import Struct
from sqlalchemy import Connection, Select, select

from ..games.catalogue import listings
from .rooms import Rooms
from .schema import rooms as saved
from .schema import visits
from .store import Store

VISITS_SEARCHED = 30


class Summary(NamedTuple):
    code: str
    game: str | None  # `None` if the room cannot be read.
    names: list[str]  # Of its people, in order of arrival.
    playing: bool
    changed_at: int = 0


# The few parts of a `Record` that a list shows. The decoder skips the rest.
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


def open_rooms(rooms: Rooms) -> list[Summary]:
    """Those with somebody in them, except for one person's solitaire. Lobbies come first."""
    games, found = listings(), []
    for room in rooms.live():
        people, match = room.record.people, room.hosted.match if room.hosted else None
        playing = match is not None and not match.over
        game = match.game if match and playing else room.record.setup.game
        solitaire = len(people) == 1 and games[game].players[-1] == 1
        if room.present() and not solitaire:
            found.append(Summary(room.code, game, [person.name for person in people], playing))
    return sorted(found, key=lambda each: (each.playing, -len(each.names), each.code))


async def unfinished_rooms(store: Store, device: str) -> list[Summary]:
    """Where this browser has left a match under way, the latest first."""
    query = _latest().add_columns(visits.c.person).join(visits).where(visits.c.device == device)
    found = []
    for code, snapshot, changed_at, person in await store.run(_rows(query.limit(VISITS_SEARCHED))):
        outline = _outline(snapshot)
        if outline and any(each.id == person for each in outline.people):
            found.append(_summary(code, outline, changed_at))
    return [each for each in found if each.playing and each.game]


async def saved_rooms(store: Store, skip: int, most: int) -> list[Summary]:
    rows = await store.run(_rows(_latest().offset(skip).limit(most)))
    return [_summary(code, _outline(snapshot), changed_at) for code, snapshot, changed_at in rows]


async def is_saved(store: Store, code: str) -> bool:
    return bool(await store.run(_rows(select(saved.c.code).where(saved.c.code == code))))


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
