"""The routes that only a table of one has."""

from __future__ import annotations

from collections.abc import Callable
from typing import Any

from fastapi import APIRouter, Request, Response

from ...engine import solitaire
from ...engine.match import Match
from ...engine.text import Text
from ...engine.wording import Reader
from ...games.catalogue import find
from ..access.devices import device_of
from ..access.visitors import ROOMS_PATH, Member, Visitor, rooms_of
from ..live import play
from ..problems import Conflict
from ..solitaires.daily import check_has_solver
from ..solitaires.results import Result, results_of
from ..solitaires.statistics import statistics
from ..solitaires.verdicts import verdict_on
from .api import Attempt, once, turn_of

router = APIRouter(prefix=ROOMS_PATH, include_in_schema=False)


@router.post("/{code}/restart")
async def restart(body: Attempt, visitor: Member) -> Response:
    return await _go_back(visitor, body, solitaire.restart)


@router.post("/{code}/way-out")
async def find_a_way_out(body: Attempt, visitor: Member) -> Response:
    """Undo to the last position that is no dead end."""
    return await _go_back(visitor, body, _leave_dead_end)


def _leave_dead_end(match: Match) -> None:
    scene = find(match.game).scene
    solitaire.undo_while(match, lambda view: scene(view).stuck)


async def _go_back(visitor: Visitor, body: Attempt, how: Callable[[Match], None]) -> Response:
    room, turn = visitor.room, turn_of(visitor, body)

    def go_back(match: Match, _seat: int) -> None:
        if solitaire.is_settled(match):
            raise Conflict(Text("refusal.match_over"))
        how(match)

    async def step() -> None:
        async with room.changing():
            play.take_turn(room, turn, go_back)

    return await once(visitor, turn, step())


@router.post("/{code}/daily")
async def deal_daily(visitor: Member, request: Request) -> Response:
    room, results = visitor.room, await _results(visitor, request)
    before = room.seq
    await play.deal_daily(room, visitor.member, results)
    return await visitor.answer(before)


@router.get("/{code}/verdict")
async def get_verdict(visitor: Member) -> dict[str, str]:
    """Whether the deal could have been won. To play on takes an undo, which counts as help."""
    room = visitor.room
    async with room.lock:
        play.seat_of(room, visitor.member)
        match = play.under_way(room)[0].match.copy()
    check_has_solver(match.game)
    if not match.over:
        raise Conflict(Text("solitaire.refusal.not_over"))
    return {"verdict": await verdict_on(match)}


@router.get("/{code}/statistics")
async def get_statistics(visitor: Member, request: Request) -> list[dict[str, Any]]:
    room = visitor.room
    async with room.lock:
        began_at = room.record.sitting.began_at if room.record.sitting else -1
    results = await _results(visitor, request)
    return statistics(results, (room.code, began_at), Reader(visitor.language))


async def _results(visitor: Visitor, request: Request) -> list[Result]:
    code, person, device = visitor.room.code, visitor.member, device_of(request)
    store = rooms_of(request).store
    return await store.run(lambda connection: results_of(connection, code, person, device))
