"""Who a request comes from, and which room it is about."""

from __future__ import annotations

from dataclasses import dataclass
from typing import Annotated

from fastapi import Depends, Query, Request, Response
from fastapi.security import HTTPAuthorizationCredentials, HTTPBearer

from ..engine.text import Text
from .devices import A_YEAR, is_the_hosts
from .host import Host
from .languages import language_of
from .problems import Unknown
from .record import digest
from .room import Room
from .rooms import Rooms
from .state import Viewer, state_of

ROOMS_PATH = "/api/v1/rooms"
COOKIE = "tapete"

_bearer = HTTPBearer(auto_error=False, description="The token that came with joining the room.")


def rooms_of(request: Request) -> Rooms:
    rooms: Rooms = request.app.state.rooms
    return rooms


@dataclass
class Visitor:
    """A person in the room or, with no `person`, somebody who only has its link.

    Who they are is worked out at each use, as a stream can outlast its token.
    """

    host: Host
    token_digest: str | None
    language: str
    runs_the_server: bool

    @property
    def room(self) -> Room:
        return self.host.room

    @property
    def phone(self) -> int | None:
        """The person whose device this is."""
        owner = self.room.identify(self.token_digest)
        return None if owner is None else owner.id

    @property
    def person(self) -> int | None:
        """Whoever is holding the device."""
        owner = self.room.identify(self.token_digest)
        if owner is None:
            return None
        return owner.id if owner.lent_to is None else owner.lent_to

    @property
    def member(self) -> int:
        person = self.person
        if person is None:
            raise Unknown(Text("room.refusal.not_in_room"))
        return person

    def state_now(self, since: int | None) -> bytes:
        """Hold the room's lock."""
        viewer = Viewer(self.person, self.language, self.token_digest, self.runs_the_server)
        return state_of(self.room, viewer, since)

    async def state(self, since: int | None = None) -> bytes:
        async with self.room.lock:
            return self.state_now(since)

    async def answer(self, since: int | None = None) -> Response:
        return Response(await self.state(since), media_type="application/json")


async def _visitor(
    code: str,
    request: Request,
    bearer: Annotated[HTTPAuthorizationCredentials | None, Depends(_bearer)],
    watch: Annotated[bool, Query(include_in_schema=False)] = False,
) -> Visitor:
    """A shared screen asks to `watch`, so that it shows no secrets whoever opened it."""
    host = await rooms_of(request).find(code)
    if watch:
        return Visitor(host, None, language_of(request), runs_the_server=False)
    token = bearer.credentials if bearer else request.cookies.get(COOKIE)
    token_digest = digest(token) if token else None
    visitor = Visitor(host, token_digest, language_of(request), is_the_hosts(request))
    async with host.room.lock:
        phone = visitor.phone
    if phone is None and bearer:
        raise Unknown(Text("room.refusal.not_in_room"))
    if phone is not None:
        host.room.presence.heard_from(phone)
        host.wake()
    return visitor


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
