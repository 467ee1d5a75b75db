"""Who a request comes from, and which room it is about."""

from __future__ import annotations

from dataclasses import dataclass
from typing import Annotated

from fastapi import Depends, Request, Response
from fastapi.security import HTTPAuthorizationCredentials, HTTPBearer

from ..engine.text import Text
from .host import Host
from .languages import language_of
from .problems import Unknown
from .room import Room
from .rooms import Rooms
from .state import state_of

ROOMS_PATH = "/api/v1/rooms"
COOKIE = "tapete"
A_YEAR = 365 * 24 * 3600

_bearer = HTTPBearer(auto_error=False, description="The token that came with joining the room.")


def rooms_of(request: Request) -> Rooms:
    rooms: Rooms = request.app.state.rooms
    return rooms


@dataclass
class Visitor:
    """A person in the room or, with no `person`, somebody who only has its link."""

    host: Host
    person: int | None
    language: str

    @property
    def room(self) -> Room:
        return self.host.room

    @property
    def member(self) -> int:
        if self.person is None:
            raise Unknown(Text("room.refusal.not_in_room"))
        return self.person

    async def state(self, since: int | None = None) -> bytes:
        async with self.room.lock:
            return state_of(self.room, self.person, self.language, since)


async def _visitor(
    code: str,
    request: Request,
    bearer: Annotated[HTTPAuthorizationCredentials | None, Depends(_bearer)],
) -> Visitor:
    host = await rooms_of(request).find(code)
    token = bearer.credentials if bearer else request.cookies.get(COOKIE)
    async with host.room.lock:
        person = host.room.identify(token) if token else None
    if person is None and bearer:
        raise Unknown(Text("room.refusal.not_in_room"))
    if person is not None:
        host.room.presence.heard_from(person.id)
        host.wake()
    return Visitor(host, person.id if person else None, language_of(request))


async def _member(visitor: Annotated[Visitor, Depends(_visitor)]) -> Visitor:
    if visitor.person is None:
        raise Unknown(Text("room.refusal.not_in_room"))
    return visitor


Anyone = Annotated[Visitor, Depends(_visitor)]
Member = Annotated[Visitor, Depends(_member)]


def remember(request: Request, response: Response, code: str, token: str) -> None:
    """The server sets the cookie, since Safari wipes what scripts store after a week."""
    response.set_cookie(
        COOKIE,
        token,
        max_age=A_YEAR,
        path=f"{ROOMS_PATH}/{code}",
        secure=request.url.scheme == "https",
        httponly=True,
        samesite="lax",
    )
