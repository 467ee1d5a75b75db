"""The JSON routes. Those in the OpenAPI description are public; the others serve our own page."""

from __future__ import annotations

from collections.abc import Awaitable
from contextlib import suppress
from typing import Annotated, Any

from fastapi import APIRouter, Query, Request, Response
from fastapi.responses import StreamingResponse
from pydantic import BaseModel, Field, StrictBool, StrictInt, StrictStr
from pydantic.json_schema import SkipJsonSchema

from ...engine.moves import Move
from ..access.devices import note_visit
from ..access.password import check_may_open
from ..access.visitors import ROOMS_PATH, Anyone, Member, Visitor, remember, rooms_of
from ..live import play, seats
from ..live.play import PersonsTurn, Repeated
from ..showing.encoding import json_response
from ..transport import stream
from ..transport.direct import DirectRoute

FIRST_GAME = "hearts"
OPENER = 0  # The id of a room's first person.

Options = dict[str, StrictBool | StrictInt | StrictStr | list[StrictInt]]
Count = Annotated[int, Field(ge=0, le=2**31)]
Since = Annotated[int | None, Query(include_in_schema=False)]  # For the page's pictures of steps.


class Arrival(BaseModel):
    name: str


class NewRoom(Arrival):
    game: str = Field(FIRST_GAME, description="The game that the lobby starts on.")
    password: str | None = Field(None, description="If the host asks for one.")
    deal: SkipJsonSchema[bool] = False


class Token(BaseModel):
    token: str


class OpenedRoom(Token):
    code: str


class NewMatch(BaseModel):
    game: str
    options: Options = {}
    bots: list[str] = Field([], description="Levels. Bots are seated after the people.")


class Attempt(BaseModel):
    id: Annotated[str, Field(min_length=1, max_length=128)] | int = Field(
        description="Yours to choose. A repeated id is applied once."
    )
    seq: Count = Field(description="The `seq` of the state that you were looking at.")


class MoveAttempt(Attempt):
    move: str = Field(description="In notation, such as `play 2c`.")
    reaction_ms: Count | None = Field(None, description="In a race: from seeing it to moving.")


class Dismissal(BaseModel):
    rounds: Count
    for_everyone: bool = False


class Pulse(BaseModel):
    lag_ms: Count


class State(BaseModel, extra="allow"):
    """Its other fields serve the web page, and may change."""

    code: str
    seq: int = Field(description="It grows with every change to the room.")
    seat: int | None = Field(description="Yours in the present match, if you have one.")
    view: dict[str, Any] | None = Field(description="`view.to_dict()`, once there is a match.")


class Refused(BaseModel, extra="allow"):
    detail: str = Field(description="The reason, in the language of `Accept-Language`.")


_REFUSALS: dict[int | str, dict[str, Any]] = {"4XX": {"model": Refused}, 503: {"model": Refused}}
_TOKEN_IS_OPTIONAL: dict[str, Any] = {"security": [{}]}

busiest = APIRouter(prefix=ROOMS_PATH, responses=_REFUSALS, route_class=DirectRoute)
router = APIRouter(prefix=ROOMS_PATH, responses=_REFUSALS)


@busiest.post("/{code}/moves", response_model=State)
async def make_move(body: MoveAttempt, visitor: Member) -> Response:
    """The move is on disk before it is answered."""
    move, turn = Move.parse(body.move), turn_of(visitor, body)
    return await once(visitor, turn, visitor.host.submit(turn, move, body.reaction_ms))


@router.post("")
async def open_room(body: NewRoom, request: Request, response: Response) -> OpenedRoom:
    check_may_open(request, body.password)
    code, token = await rooms_of(request).create(body.name, body.game)
    if body.deal:
        await play.deal((await rooms_of(request).find(code)).room, OPENER)
    remember(request, response, code, token)
    await note_visit(request, response, code, OPENER)
    return OpenedRoom(code=code, token=token)


@router.post("/{code}/players")
async def join(code: str, body: Arrival, request: Request, response: Response) -> Token:
    """Someone who joins during a match watches it, and is seated in the next."""
    room = (await rooms_of(request).find(code)).room
    person, token = await seats.arrive(room, body.name)
    remember(request, response, room.code, token)
    await note_visit(request, response, room.code, person)
    return Token(token=token)


@router.get("/{code}", response_model=State, openapi_extra=_TOKEN_IS_OPTIONAL)
async def get_state(visitor: Anyone, since: Since = None) -> Response:
    """Without a token, this is what a spectator sees."""
    return await visitor.answer(since)


@router.get(
    "/{code}/events",
    response_class=StreamingResponse,
    responses={200: {"content": {"text/event-stream": {}}}},
    openapi_extra=_TOKEN_IS_OPTIONAL,
)
async def follow(visitor: Anyone, request: Request, since: Since = None) -> Response:
    """A `state` event at once and at every change, and a `heartbeat` after 10 s of silence."""
    return stream.of_room(request, visitor, since)


@router.post("/{code}/match", response_model=State)
async def start_match(body: NewMatch, visitor: Member) -> Response:
    before = visitor.room.seq
    await play.start(visitor.room, body.game, body.options, body.bots)
    return await visitor.answer(before)


@router.delete("/{code}/match", response_model=State)
async def end_match(visitor: Member) -> Response:
    """Abandon the match, or clear a finished one, and go back to the lobby."""
    async with visitor.room.changing():
        play.abandon(visitor.room)
    return await visitor.answer()


@router.post("/{code}/undo", include_in_schema=False)
async def undo(body: Attempt, visitor: Member) -> Response:
    turn = turn_of(visitor, body)
    return await once(visitor, turn, play.undo(visitor.room, turn))


def turn_of(visitor: Visitor, body: Attempt) -> PersonsTurn:
    return PersonsTurn(visitor.member, str(body.id), body.seq)


async def once(visitor: Visitor, turn: PersonsTurn, step: Awaitable[None]) -> Response:
    """A repeated request gets its first answer if that is still at hand, or else the state."""
    answers = visitor.room.answers
    with suppress(Repeated):
        state = await visitor.state_after(step, turn.person, turn.seen)
        answers[turn.person] = turn.request, state
    request, answer = answers.get(turn.person, ("", b""))
    if request != turn.request:
        return await visitor.answer(turn.seen)
    return json_response(answer)


@router.get("/{code}/objection", include_in_schema=False, status_code=204)
async def objection(move: str, visitor: Member) -> None:
    """Refuse a move as `moves` would, but never make it."""
    room = visitor.room
    async with room.lock:
        play.under_way(room)[0].check(play.seat_of(room, visitor.member), Move.parse(move))


@router.post("/{code}/dismissals", include_in_schema=False)
async def dismiss_scores(body: Dismissal, visitor: Member) -> Response:
    before = visitor.room.seq
    await play.dismiss_scores(visitor.room, visitor.member, body.rounds, body.for_everyone)
    return await visitor.answer(before)


@busiest.post("/{code}/pulses", include_in_schema=False)
async def pulse(body: Pulse, visitor: Anyone) -> Response:
    if visitor.phone is not None:
        visitor.room.presence.pulse(visitor.phone, body.lag_ms)
        visitor.host.wake()
    return json_response(b'{"seq":%d}' % visitor.room.seq)
