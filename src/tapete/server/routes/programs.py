"""The routes behind `tapete.connect`. They are not public, as both ends are ours."""

from __future__ import annotations

from asyncio import to_thread
from typing import Any

from fastapi import APIRouter, Request

from ...engine.text import Text
from ...engine.view import View
from ..access.gate import gate_of
from ..access.visitors import ROOMS_PATH, Member, Visitor, rooms_of
from ..live import seats
from ..problems import Forbidden
from ..transport.stream import HEARTBEAT_MS
from .api import Arrival

router = APIRouter(prefix=ROOMS_PATH, include_in_schema=False)


@router.post("/{code}/programs")
async def join(code: str, body: Arrival, request: Request) -> dict[str, Any]:
    room = (await rooms_of(request).find(code)).room
    person, token = await seats.arrive(room, body.name, as_a_program=True)
    return {"token": token, "person": person}


@router.get("/{code}/turn")
async def next_turn(
    visitor: Member, request: Request, after: int = -1, match: int | None = None
) -> dict[str, Any]:
    """Wait for the program's match to begin, to end, or to offer it a move later than `after`.

    Its view travels as a world sampled from that view, which therefore holds no secret.
    """
    room, clock = visitor.room, visitor.room.clock
    until = clock.after_real(HEARTBEAT_MS)
    with gate_of(request).streaming(request), room.audience.joined_by(visitor.phone) as listener:
        while rooms_of(request).is_live(visitor.host) and not listener.replaced:
            async with room.lock:
                listener.clear()
                news = _news(visitor, after, match)
            if news is not None:
                turn, view = news
                world = None if view is None else await to_thread(_world, view)
                return {"news": True, "world": world, **turn}
            if not await listener.hears_news(clock, until):
                break
    return {"news": False}


def _news(
    visitor: Visitor, after: int, followed: int | None
) -> tuple[dict[str, Any], View | None] | None:
    room, person = visitor.room, visitor.member
    # A view remembers every peek, so it goes only to someone whom the table knows to be a program.
    if not room.person(person).program:
        raise Forbidden(Text("room.refusal.not_a_program"))
    sitting, seat = room.record.sitting, room.record.seat_of(person)
    if room.hosted is None or sitting is None or seat is None:
        return None if followed is None else ({}, None)
    match = room.hosted.match
    if followed is None:
        if match.over:
            return None
    elif followed != sitting.began_at:
        return {}, None
    elif not (match.over or (room.running and room.seq > after and match.moves(seat))):
        return None
    room.sync_time()
    cued_ms, pause_ms = visitor.host.pace_for_programs()
    turn = {"seq": room.seq, "seat": seat, "began_at": sitting.began_at, "running": room.running}
    return turn | {"cued_ms": cued_ms, "pause_ms": pause_ms}, match.view(seat)


def _world(view: View) -> str:
    return view.sample(0).dumps()
