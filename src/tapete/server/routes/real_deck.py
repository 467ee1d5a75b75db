"""«Con baraja real»: starting, importing and exporting a sheet."""

from __future__ import annotations

import asyncio
from datetime import datetime
from typing import Annotated, Any, Literal

from fastapi import APIRouter, Body, Request, Response
from sqlalchemy.exc import SQLAlchemyError
from starlette.exceptions import HTTPException

from ...engine.errors import Refusal
from ...engine.text import Text
from ...engine.wording import Reader
from ...forms import Standing
from ...games.catalogue import find, listings
from ...games.listing import Listing
from ...sheets import importing
from ...sheets.exporting import exported, file_name
from ...sheets.fold import scorer_of
from ...sheets.spreadsheet import as_csv
from ...web.chooser import catalogue_in
from ..access.devices import device_of
from ..access.gate import gate_of
from ..access.languages import language_of
from ..access.password import check_may_open
from ..access.visitors import rooms_of
from ..problems import NotFound, Problem, TooMany
from ..sheets.keeper import LiveSheet, wall_ms
from ..showing.encoding import encoded, json_response
from ..showing.lobby_state import options_state
from ..storage import directory
from ..transport.guards import IMPORTS
from ..transport.pages import page
from .sheets import Live, keep

_IMPORT_SECONDS = 5
_SEPARATORS = {"comma": ",", "semicolon": ";"}

router = APIRouter(include_in_schema=False)


class TooLarge(Problem):
    status = 413


@router.get("/real-deck")
async def real_deck(request: Request, game: str = "") -> Response:
    """With a `game`, it is the form for a new sheet of it."""
    if game:
        return page(request, "real-deck-new.html", game=_with_a_sheet(game))
    known = listings()
    games = [each for each in catalogue_in(language_of(request)) if known[each["id"]].scorer]
    imports = {"address": IMPORTS, "limit": importing.LARGEST_FILE, "over": importing.too_large()}
    facts = {"games": games, "listings": known, "recent": await _recent(request)}
    return page(request, "real-deck.html", 200, imports=imports, **facts)


def _with_a_sheet(game: str) -> Listing:
    try:
        scorer_of(listing := find(game))
    except Refusal as error:
        raise NotFound(error.reason) from error
    return listing


async def _recent(request: Request) -> list[directory.SheetSummary]:
    device, store = device_of(request), rooms_of(request).store
    try:
        return await directory.recent_sheets(store, device) if device else []
    except SQLAlchemyError:  # The referee and the rulebook still work.
        return []


@router.post("/api/real-deck/tables")
async def table(
    game: Annotated[str, Body()],
    players: Annotated[int, Body()],
    options: Annotated[dict[str, Any], Body()],
    request: Request,
) -> Response:
    """What a new sheet would be like: its house rules, its partners, or why it cannot be."""
    listing = _with_a_sheet(game)
    read = listing.read_options(options)
    answer: dict[str, Any] = {"options": options_state(listing, options), "sides": []}
    try:
        listing.check_table(players, read)
        answer["sides"] = scorer_of(listing)(Standing(read, (0,) * players)).sides()
    except Refusal as refusal:
        answer["problem"] = refusal.reason
    return json_response(encoded(answer, Reader(language_of(request))))


@router.post(IMPORTS)
async def import_sheet(request: Request, response: Response) -> dict[str, str]:
    """The body is the file as it is. Another site's form cannot send this content type."""
    if not request.headers.get("content-type", "").startswith("application/json"):
        raise Refusal(Text("room.refusal.not_json"))
    check_may_open(request)
    if (imports := gate_of(request).imports).locked():
        raise TooMany(Text("room.refusal.too_fast", n=_IMPORT_SECONDS), _IMPORT_SECONDS)
    async with imports:
        try:
            file = await request.body()
        except HTTPException as error:
            raise TooLarge(importing.too_large()) from error
        sheet = await asyncio.to_thread(importing.imported, file)
    return await keep(sheet, request, response)


@router.get("/r/{code}/sheet.json")
async def whole_sheet(live: Live, request: Request) -> Response:
    file = await asyncio.to_thread(exported, live.journal.sheet, wall_ms())
    return Response(file, media_type="application/json", headers=_attached(live, request, "json"))


@router.get("/r/{code}/sheet.csv")
async def spreadsheet(
    live: Live, request: Request, separator: Literal["comma", "semicolon"] = "comma"
) -> Response:
    sheet, language = live.journal.sheet, language_of(request)
    file = await asyncio.to_thread(as_csv, sheet, language, _SEPARATORS[separator])
    return Response(file, media_type="text/csv", headers=_attached(live, request, "csv"))


def _attached(live: LiveSheet, request: Request, extension: str) -> dict[str, str]:
    today = datetime.now().astimezone().date()
    name = file_name(live.journal.sheet, live.code, language_of(request), today, extension)
    return {"Content-Disposition": f'attachment; filename="{name}"'}
