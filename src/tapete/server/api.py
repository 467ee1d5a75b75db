"""The JSON routes. Those in the OpenAPI description are public; the others serve our own page."""

from __future__ import annotations

from collections.abc import Awaitable
from contextlib import suppress
from typing import Annotated, Any

from fastapi import APIRouter, Request, Response
from fastapi.responses import StreamingResponse
from pydantic import BaseModel, Field, StrictBool, StrictInt, StrictStr

from ..engine.moves import Move
from . import lobby, play, stream
from .play import PersonsTurn, Repeated
from .visitors import ROOMS_PATH, Anyone, Member, Visitor, remember, rooms_of

FIRST_GAME = "hearts"

Options = dict[str, StrictBool | StrictInt | StrictStr | list[StrictInt]]
Count = Annotated[int, Field(ge=0, le=2**31)]


class Arrival(BaseModel):
    name: str


class NewRoom(Arrival):
    game: str = Field(FIRST_GAME, description="The game that the lobby starts on.")


class Token(BaseModel):
    token: str


class OpenedRoom(Token):
    code: str


class NewMatch(BaseModel):
    game: str
    options: Options = {}
    bots: list[str] = Field([], description="Levels. Bots are seated after the people.")


class SetupChange(BaseModel):
    game: str | None = None
    options: Options | None = None
    bots: list[str] | None = None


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


router = APIRouter(
    prefix=ROOMS_PATH, responses={"4XX": {"model": Refused}, 503: {"model": Refused}}
)


def _json(body: bytes) -> Response:
    return Response(body, media_type="application/json")


@router.post("")
async def open_room(body: NewRoom, request: Request, response: Response) -> OpenedRoom:
    code, token = await rooms_of(request).create(body.name, body.game)
    remember(request, response, code, token)
    return OpenedRoom(code=code, token=token)


@router.post("/{code}/players")
async def join(code: str, body: Arrival, request: Request, response: Response) -> Token:
    """Someone who joins during a match watches it, and is seated in the next."""
    room = (await rooms_of(request).find(code)).room
    async with room.changing():
        person, token = lobby.admit(room.record, body.name)
        room.presence.heard_from(person.id)
    remember(request, response, room.code, token)
    return Token(token=token)


@router.get("/{code}", response_model=State)
async def get_state(visitor: Anyone, since: int | None = None) -> Response:
    """Without a token, this is what a spectator sees."""
    return _json(await visitor.state(since))


@router.get(
    "/{code}/events",
    response_class=StreamingResponse,
    responses={200: {"content": {"text/event-stream": {}}}},
)
async def follow(visitor: Anyone, request: Request, since: int | None = None) -> Response:
    """A `state` event at once and at every change, and a `heartbeat` after 10 s of silence."""
    events = stream.events(rooms_of(request), visitor, since)
    return StreamingResponse(
        events, media_type="text/event-stream", headers={"X-Accel-Buffering": "no"}
    )


@router.post("/{code}/match", response_model=State)
async def start_match(body: NewMatch, visitor: Member) -> Response:
    before = visitor.room.seq
    await play.start(visitor.room, body.game, body.options, body.bots)
    return _json(await visitor.state(before))


@router.delete("/{code}/match", response_model=State)
async def end_match(visitor: Member) -> Response:
    """Abandon the match, or clear a finished one, and go back to the lobby."""
    async with visitor.room.changing():
        visitor.room.end_match()
    return _json(await visitor.state())


@router.post("/{code}/moves", response_model=State)
async def make_move(body: MoveAttempt, visitor: Member) -> Response:
    """The move is on disk before it is answered."""
    move, turn = Move.parse(body.move), _turn(visitor, body)
    return await _once(visitor, turn, visitor.host.submit(turn, move, body.reaction_ms))


@router.post("/{code}/undo", include_in_schema=False)
async def undo(body: Attempt, visitor: Member) -> Response:
    turn = _turn(visitor, body)
    return await _once(visitor, turn, play.undo(visitor.room, turn))


def _turn(visitor: Visitor, body: Attempt) -> PersonsTurn:
    return PersonsTurn(visitor.member, str(body.id), body.seq)


async def _once(visitor: Visitor, turn: PersonsTurn, step: Awaitable[None]) -> Response:
    """A repeated request gets its first answer if that is still at hand, or else the state."""
    answers = visitor.room.answers
    with suppress(Repeated):
        await step
        answers[visitor.member] = (turn.request, await visitor.state(turn.seen))
    request, answer = answers.get(visitor.member, ("", b""))
    return _json(answer if request == turn.request else await visitor.state(turn.seen))


@router.get("/{code}/objection", include_in_schema=False, status_code=204)
async def objection(move: str, visitor: Member) -> None:
    """Refuse a move as `moves` would, but never make it."""
    room = visitor.room
    async with room.lock:
        play.under_way(room)[0].check(play.seat_of(room, visitor.member), Move.parse(move))


@router.patch("/{code}/setup", include_in_schema=False)
async def change_setup(body: SetupChange, visitor: Member) -> Response:
    async with visitor.room.changing():
        lobby.change_setup(visitor.room.record, body.game, body.options, body.bots)
    return _json(await visitor.state())


@router.delete("/{code}/players/{person}", include_in_schema=False)
async def remove_person(person: int, visitor: Member) -> Response:
    async with visitor.room.changing():
        lobby.remove(visitor.room.record, person)
    return _json(await visitor.state())


@router.post("/{code}/dismissals", include_in_schema=False)
async def dismiss_scores(body: Dismissal, visitor: Member) -> Response:
    before = visitor.room.seq
    await play.dismiss_scores(visitor.room, visitor.member, body.rounds)
    return _json(await visitor.state(before))


@router.post("/{code}/pulses", include_in_schema=False)
async def pulse(body: Pulse, visitor: Anyone) -> dict[str, int]:
    if visitor.person is not None:
        visitor.room.presence.pulse(visitor.person, body.lag_ms)
    return {"seq": visitor.room.seq}
