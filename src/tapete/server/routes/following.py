"""Following the play: what the log has missed, and the replay of a finished match."""

from __future__ import annotations

import asyncio
from typing import Annotated
from weakref import WeakKeyDictionary

from fastapi import APIRouter, Query, Request, Response

from ...engine.text import Text
from ...engine.wording import Reader
from ...games.catalogue import find
from ..access.visitors import ROOMS_PATH, Anyone, Visitor, rooms_of
from ..live import play
from ..live.room import Room
from ..problems import Conflict, NotFound
from ..showing import replay
from ..showing.encoding import encoded, json_response
from ..showing.match_log import Entry, Follower, entries_in
from ..showing.replay_index import Recording
from ..storage.archive import read_steps
from ..storage.record import Sitting

MOST_LINES = 300
MOST_STEPS_READ = 2000
RECORDINGS_KEPT = 3

router = APIRouter(prefix=ROOMS_PATH, include_in_schema=False)

Count = Annotated[int, Query(ge=0)]

# A live room's replays, by the `seq` of their deals. They go on while the next match is played.
_recordings: WeakKeyDictionary[Room, dict[int, Recording]] = WeakKeyDictionary()


@router.get("/{code}/log")
async def log(visitor: Anyone, request: Request, until: Count, start: Count = 0) -> Response:
    """The newest lines of the steps from `start` to `until`. `cut` says that there are more."""
    room = visitor.room
    async with room.lock:
        visitor.check_may_watch()
        hosted, sitting = play.under_way(room)
        listing, follower = find(hosted.match.game), _follower(sitting, visitor.person)
        reader = Reader(visitor.language, _names(sitting), follower.seat)
        seqs = range(max(start, sitting.began_at), min(until, room.seq) + 1)
    entries: list[Entry] = []
    batches = read_steps(rooms_of(request).store, room.code, seqs[-MOST_STEPS_READ:], True)
    async for batch in batches:
        entries[:0] = await asyncio.to_thread(entries_in, listing, batch, follower)
        if len(entries) > MOST_LINES:
            break
    cut = len(entries) > MOST_LINES or len(seqs) > MOST_STEPS_READ
    lines = [entry._asdict() for entry in entries[-MOST_LINES:]]
    answer = {"entries": lines, "cut": cut, "seat": follower.seat}
    return json_response(await asyncio.to_thread(encoded, answer, reader))


@router.get("/{code}/replay")
async def overview(visitor: Anyone, request: Request, match: int | None = None) -> Response:
    """Of the room's finished match, or of an earlier `match` that is still being watched."""
    recording = await _recording(visitor, request, match)
    reader = Reader(visitor.language, _names(recording.sitting))
    return json_response(encoded(replay.overview(recording), reader))


@router.get("/{code}/replay/frames")
async def frames(visitor: Anyone, request: Request, match: int, page: Count) -> Response:
    recording = await _recording(visitor, request, match)
    if page >= len(recording.pages):
        raise NotFound(Text("room.refusal.no_page"))
    steps = await recording.steps_of(rooms_of(request).store, page)
    follower = _follower(recording.sitting, visitor.person)
    reader = Reader(visitor.language, _names(recording.sitting))
    return json_response(
        await asyncio.to_thread(
            lambda: encoded(replay.page_of(recording, page, steps, follower), reader)
        )
    )


async def _recording(visitor: Visitor, request: Request, match: int | None) -> Recording:
    room = visitor.room
    async with room.lock:
        visitor.check_may_watch()
        kept = _recordings.setdefault(room, {})
        hosted, sitting = room.hosted, room.record.sitting
        if hosted is not None and sitting is not None and match in (None, sitting.began_at):
            match = sitting.began_at
            if not hosted.match.over:
                raise Conflict(Text("following.refusal.not_over"))
            last = room.recent.last  # A solitaire can be undone.
            if match not in kept or (last and kept[match].last_seq < last.seq):
                kept[match] = Recording(room.code, sitting, hosted.match.view(None), room.seq)
        if match is None or match not in kept:
            raise Conflict(Text("following.refusal.gone"))
        recording = kept[match] = kept.pop(match)
        if len(kept) > RECORDINGS_KEPT:
            del kept[next(iter(kept))]
    await recording.index(rooms_of(request).store)
    return recording


def _follower(sitting: Sitting, person: int | None) -> Follower:
    for seat, player in enumerate(sitting.players):
        if person is not None and player.person == person:
            return Follower(seat, player.seated_at)
    return Follower(None)


def _names(sitting: Sitting) -> list[str]:
    return [player.name for player in sitting.players]
