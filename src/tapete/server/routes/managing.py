"""The routes by which our page runs a room. Anyone in it may: a room has no owner to wait for."""

from __future__ import annotations

from typing import Annotated

from fastapi import APIRouter, Request, Response
from pydantic import AfterValidator, BaseModel, StrictBool, StrictInt

from ...engine.text import Text
from ..access.devices import note_visit
from ..access.gate import address_of, gate_of
from ..access.visitors import ROOMS_PATH, SCREEN_COOKIE, Anyone, Member, remember
from ..hosting import turn_timer
from ..hosting.turn_timer import TURN_SECONDS
from ..limits import MOST_SCREENS
from ..live import lobby, people, play, returning, seats
from ..live.remarks import PHRASES
from ..problems import Conflict, NotFound
from ..storage.record import Pace, digest
from .api import Arrival, Options

router = APIRouter(prefix=ROOMS_PATH + "/{code}", include_in_schema=False)


def _offered(seconds: int) -> int:
    if seconds not in TURN_SECONDS:
        raise ValueError("not one of the choices")
    return seconds


class SetupChange(BaseModel):
    game: str | None = None
    options: Options | None = None
    pace: Pace | None = None
    turn_seconds: Annotated[StrictInt, AfterValidator(_offered)] | None = None
    hints: StrictBool | None = None
    locked: StrictBool | None = None


class BotChange(BaseModel):
    level: str


class PersonChange(BaseModel):
    name: str | None = None
    watching: StrictBool | None = None


class Swap(BaseModel):
    one: int
    other: int


class Partners(BaseModel):
    one: int
    other: int | None


class Holder(BaseModel):
    person: int


class Claim(Holder):
    code: str | None = None


class Verdict(BaseModel):
    agrees: StrictBool


class Phrase(BaseModel):
    phrase: str


# The next match.


@router.patch("/setup")
async def change_setup(body: SetupChange, visitor: Member) -> Response:
    async with visitor.room.changing():
        record = visitor.room.record
        lobby.choose_game(record, body.game, body.options)
        for name, value in body.model_dump(exclude={"game", "options"}, exclude_none=True).items():
            setattr(record.setup, name, value)
        if body.turn_seconds:
            turn_timer.start_afresh(visitor.room)
    return await visitor.answer()


@router.post("/bots")
async def add_bot(visitor: Member) -> Response:
    async with visitor.room.changing():
        lobby.add_bot(visitor.room.record)
    return await visitor.answer()


@router.patch("/bots/{bot}")
async def change_bot(bot: int, body: BotChange, visitor: Member) -> Response:
    async with visitor.room.changing():
        lobby.set_level(visitor.room.record, bot, body.level)
    return await visitor.answer()


@router.delete("/bots/{bot}")
async def remove_bot(bot: int, visitor: Member) -> Response:
    async with visitor.room.changing():
        lobby.remove_bot(visitor.room.record, bot)
    return await visitor.answer()


@router.post("/swaps")
async def swap_seats(body: Swap, visitor: Member) -> Response:
    async with visitor.room.changing():
        lobby.swap(visitor.room.record, body.one, body.other)
    return await visitor.answer()


@router.post("/partners")
async def choose_partners(body: Partners, visitor: Member) -> Response:
    async with visitor.room.changing():
        lobby.pair(visitor.room.record, body.one, body.other)
    return await visitor.answer()


@router.post("/deal")
async def deal(visitor: Member) -> Response:
    before = visitor.room.seq
    await play.deal(visitor.room, visitor.member)
    return await visitor.answer(before)


# The people.


@router.patch("/players/{person_id}")
async def change_person(person_id: int, body: PersonChange, visitor: Member) -> Response:
    room = visitor.room
    async with room.changing():
        person = people.known(room.record, person_id)
        if body.name is not None:
            people.rename(room.record, room.person(visitor.member), person, body.name)
        if body.watching is not None:
            lobby.set_watching(room.record, person, body.watching)
    return await visitor.answer()


@router.delete("/players/{person_id}")
async def remove_person(person_id: int, visitor: Member) -> Response:
    await seats.remove(visitor.room, visitor.member, person_id)
    return await visitor.answer()


@router.post("/phone/players")
async def share_phone(body: Arrival, visitor: Member) -> Response:
    room = visitor.room
    async with room.changing():
        person = people.admit_without_phone(room.record, body.name, room.person(visitor.member))
        room.remark(Text("room.arrives", name=person.name))
    return await visitor.answer()


@router.put("/phone/holder")
async def hand_over(body: Holder, visitor: Member) -> Response:
    room = visitor.room
    async with room.changing():
        holder = people.known(room.record, body.person)
        people.lend_phone(room.record, room.person(visitor.member), holder)
    return await visitor.answer()


@router.post("/claims", status_code=204)
async def claim_seat(body: Claim, visitor: Anyone, request: Request, response: Response) -> None:
    """The state then says whether they are in, or waiting for somebody's word."""
    if visitor.person is not None:
        raise Conflict(Text("room.refusal.already_in"))
    gate, room = gate_of(request), visitor.room
    if body.code is None:  # Each of these interrupts everyone at the table.
        gate.claims.spend((address_of(request), room.code))
    else:  # Guesses are counted by whose code it is, so that nobody else is locked out.
        gate.guesses.spend((room.code, people.known(room.record, body.person).id))
    token = await returning.claim(room, body.person, body.code, visitor.runs_the_server)
    if body.code is not None:
        gate.guesses.refund((room.code, body.person))
    remember(request, response, visitor.room.code, token)


@router.put("/claims/{claim}")
async def answer_claim(claim: str, body: Verdict, visitor: Anyone) -> Response:
    room = visitor.room
    await returning.answer(room, claim, visitor.person, visitor.runs_the_server, body.agrees)
    return await visitor.answer()


@router.post("/visits", status_code=204)
async def note_return(visitor: Member, request: Request, response: Response) -> None:
    """A browser that has won its claim remembers the room, to offer it on the home page."""
    room = visitor.room
    await note_visit(request, response, room.code, room.person(visitor.member).phone)


@router.post("/screens", status_code=204)
async def add_screen(visitor: Anyone, request: Request, response: Response) -> None:
    """A shared screen that is showing the room goes on doing so once it is locked."""
    room, token = visitor.room, people.new_token()
    if digest(request.cookies.get(SCREEN_COOKIE, "")) not in room.record.screens:
        gate_of(request).claims.spend((address_of(request), room.code))
        async with room.changing():
            visitor.check_may_watch()
            room.record.screens = [*room.record.screens, digest(token)][-MOST_SCREENS:]
        remember(request, response, room.code, token, SCREEN_COOKIE)


@router.post("/phrases")
async def say(body: Phrase, visitor: Member) -> Response:
    room = visitor.room
    if body.phrase not in PHRASES:
        raise NotFound(Text("room.refusal.bad_field", name="phrase"))
    async with room.lock:
        if room.silent():
            raise Conflict(Text("room.refusal.silence"))
        room.remarks.say(visitor.member, room.person(visitor.member).name, body.phrase)
        room.notify()
    return await visitor.answer()


# The match under way.


@router.put("/seats/{seat}/bot")
async def hand_to_bot(seat: int, visitor: Member) -> Response:
    await seats.hand_to_bot(visitor.room, visitor.member, seat)
    return await visitor.answer()


@router.put("/seats/{seat}/person")
async def take_seat(seat: int, visitor: Member) -> Response:
    await seats.take(visitor.room, visitor.member, seat)
    return await visitor.answer()


@router.post("/ending")
async def end_early(visitor: Member) -> Response:
    await play.call_off(visitor.room)
    return await visitor.answer()


@router.post("/skipping")
async def skip_ahead(visitor: Member) -> Response:
    await play.skip_ahead(visitor.room)
    return await visitor.answer()
