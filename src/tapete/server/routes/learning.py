"""Help while playing: hints, and a game's guide as one table plays it."""

from __future__ import annotations

import asyncio
from typing import Any

import msgspec
from fastapi import APIRouter, Request

from ...engine.solitaire import note_help
from ...engine.text import Text
from ...engine.wording import Reader
from ...games.catalogue import find
from ...web.rendering import rules_html
from ..access.languages import language_of
from ..access.visitors import ROOMS_PATH, Member
from ..live import play
from ..problems import Conflict, Forbidden, Problem
from ..storage.record import OptionValues

router = APIRouter(include_in_schema=False)


@router.get(ROOMS_PATH + "/{code}/hint")
async def hint(visitor: Member) -> dict[str, Any]:
    """A move for the visitor's seat, from its view alone. It is never made."""
    room = visitor.room
    async with room.lock:
        hosted, sitting = play.under_way(room)
        seat = play.seat_of(room, visitor.member)
        if not room.record.setup.hints:
            raise Forbidden(Text("learning.refusal.hints_off"))
        room.sync_time()
        view = hosted.match.view(seat)
        listing = find(view.game)
        if listing.scene(view).silent:
            raise Forbidden(Text("learning.refusal.silence"))
        if not view.moves:
            raise Conflict(Text("refusal.match_over" if view.over else "refusal.not_your_turn"))
        note_help(hosted.match)
        reader = Reader(visitor.language, [player.name for player in sitting.players], seat)
    # A view is a snapshot, so the table can go on while a slow hint is worked out.
    move, reason = await asyncio.to_thread(listing.suggest, view)
    return {"move": None if move is None else str(move), "reason": reader.parts(reason)}


@router.get("/api/v1/guides/{game}")
async def guide(game: str, request: Request, options: str = "{}") -> dict[str, Any]:
    """`options` are a table's house rules, as JSON."""
    listing, language = find(game), language_of(request)
    try:
        chosen = msgspec.json.decode(options, type=OptionValues)
    except msgspec.DecodeError as error:
        raise Problem(Text("room.refusal.bad_field", name="options")) from error
    listing.read_options(chosen)
    reader = Reader(language)
    return {
        "intro": {line: reader.parts(text) for line, text in listing.intro().items()},
        "rules": str(rules_html(listing, language, chosen)),
        "terms": [
            {"words": words, "meaning": reader.parts(meaning)}
            for words, meaning in listing.terms(language)
        ],
        "changed": [name for name in chosen if chosen[name] != listing.options[name].default],
        "timed": listing.races or "on_timer" in vars(listing.rules),
    }
