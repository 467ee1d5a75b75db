"""The routes of a score sheet. Like a sheet of paper on the table, whoever has it may write."""

from __future__ import annotations

import asyncio
from contextlib import ExitStack
from typing import Annotated, Any, TypeVar

import msgspec
from fastapi import APIRouter, Depends, Request, Response
from msgspec import Meta, Struct

from ...engine.errors import Refusal
from ...engine.text import Text
from ...engine.wording import Reader
from ...sheets.edits import Write, new_sheet
from ...sheets.fold import Fold
from ...sheets.journal import Change, Journal, changed
from ...sheets.model import OptionValues, Round, Sheet
from ..access.devices import note_visit
from ..access.gate import gate_of
from ..access.languages import language_of
from ..access.password import check_may_open
from ..access.visitors import rooms_of
from ..live.audience import Listener
from ..sheets.keeper import LiveSheet, Sheets, wall_ms
from ..sheets.state import form_state, sheet_state
from ..showing.encoding import encoded, json_response
from ..transport import stream

T = TypeVar("T")

router = APIRouter(prefix="/api/v1/sheets", include_in_schema=False)


class NewSheet(Struct):
    game: str
    names: Annotated[list[str], Meta(max_length=20)]
    options: OptionValues = {}


class Changes(Struct):
    changes: Annotated[list[Change], Meta(max_length=40)]


def sheets_of(request: Request) -> Sheets:
    sheets: Sheets = request.app.state.sheets
    return sheets


async def _live(code: str, request: Request) -> LiveSheet:
    return await sheets_of(request).find(code)


Live = Annotated[LiveSheet, Depends(_live)]


async def _body(request: Request, kind: type[T]) -> T:
    """Another site's form cannot send this content type."""
    if not request.headers.get("content-type", "").startswith("application/json"):
        raise Refusal(Text("room.refusal.not_json"))
    try:
        return msgspec.json.decode(await request.body(), type=kind)
    except msgspec.ValidationError as error:
        raise Refusal(
            Text("room.refusal.bad_field", name=str(error).partition("`$.")[2].strip("`"))
        ) from error
    except (msgspec.DecodeError, UnicodeError, RecursionError) as error:
        raise Refusal(Text("room.refusal.not_json")) from error


async def _state(live: LiveSheet, language: str, **more: object) -> bytes:
    arguments = live.code, live.seq, live.journal, language, wall_ms()
    return encoded(await asyncio.to_thread(sheet_state, *arguments) | more, Reader(language))


async def keep(sheet: Sheet, request: Request, response: Response) -> dict[str, str]:
    code = await sheets_of(request).create(sheet)
    gate_of(request).remember_code(request, code)
    await note_visit(request, response, code, 0)
    return {"code": code}


@router.post("")
async def open_sheet(request: Request, response: Response) -> dict[str, str]:
    body = await _body(request, NewSheet)
    check_may_open(request)
    return await keep(new_sheet(body.game, body.names, body.options), request, response)


@router.get("/{code}")
async def get_state(live: Live, request: Request) -> Response:
    return json_response(await _state(live, language_of(request)))


@router.post("/{code}/visits")
async def visit(live: Live, request: Request, response: Response) -> dict[str, str]:
    """Opening a sheet makes it theirs. The page's script says so, as a link preview runs none."""
    await note_visit(request, response, live.code, 0)
    return {"code": live.code}


@router.post("/{code}/changes")
async def change(live: Live, request: Request) -> Response:
    sheets_of(request).writes += 1
    refusals = await live.change((await _body(request, Changes)).changes)
    return json_response(await _state(live, language_of(request), refusals=refusals))


@router.post("/{code}/previews")
async def preview(live: Live, request: Request) -> Response:
    """The form of a past round, as it would be after a correction."""
    edit = await _body(request, Write)
    return json_response(
        await asyncio.to_thread(_form_after, live.journal, edit, language_of(request))
    )


def _form_after(journal: Journal, edit: Write, language: str) -> bytes:
    sheet = changed(Journal(journal.sheet), edit, wall_ms()).sheet if edit.facts else journal.sheet
    fold = Fold(sheet)
    for line in fold.lines:
        if line.row.id == edit.row and isinstance(line.row, Round) and line.reading is not None:
            return bytes(form_state(fold, line.row, line.reading, line.number, language))
    raise Refusal(Text("sheet.refusal.no_such_row"))


@router.post("/{code}/pulses")
async def pulse(live: Live) -> dict[str, Any]:
    return {"seq": live.seq}


@router.get("/{code}/events")
async def follow(live: Live, request: Request) -> Response:
    with ExitStack() as holds:
        holds.enter_context(gate_of(request).streaming(request))
        listener = holds.enter_context(live.audience.joined_by(None))
        return stream.EventStream(_events(live, listener, request), holds.pop_all())


async def _events(live: LiveSheet, listener: Listener, request: Request) -> stream.Events:
    while not sheets_of(request).closing:
        listener.clear()
        yield stream.state_event(live.seq, await _state(live, language_of(request)))
        while await stream.falls_silent(listener, rooms_of(request).clock):
            yield stream.HEARTBEAT
