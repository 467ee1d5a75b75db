"""Who a request comes from, and which room it is about."""

from __future__ import annotations

from collections.abc import Awaitable
from dataclasses import dataclass
from typing import Annotated

from fastapi import Depends, Request, Response
from fastapi.security import HTTPBearer

from ...engine.text import Text
from ..hosting.host import Host
from ..hosting.rooms import Rooms
from ..live.room import Room
from ..problems import Forbidden, Unknown
from ..showing.encoding import json_response
from ..showing.state import Viewer, state_of
from ..storage.record import digest
from .devices import TOKEN_COOKIE, bearer_of, is_the_hosts, keep_in_cookie, token_digest_of
from .gate import gate_of
from .languages import language_of

ROOMS_PATH = "/api/v1/rooms"
SCREEN_COOKIE = "tapete-screen"
_NOTHING_PUSHED = None, b""


def rooms_of(request: Request) -> Rooms:
    rooms: Rooms = request.app.state.rooms
    return rooms


@dataclass(slots=True)
class Visitor:
    """A person in the room or, with no `person`, somebody who only has its link.

    Who they are is worked out at each use, as a stream can outlast its token.
    """

    host: Host
    token_digest: str | None
    language: str
    runs_the_server: bool
    passes: tuple[str | None, ...] = ()  # Digests by which a shared screen watches a locked room.

    @property
    def room(self) -> Room:
        return self.host.room

    @property
    def phone(self) -> int | None:
        """The person whose device this is."""
        owner = self.host.room.identify(self.token_digest)
        return None if owner is None else owner.id

    @property
    def person(self) -> int | None:
        """Whoever is holding the device."""
        owner = self.host.room.identify(self.token_digest)
        if owner is None:
            return None
        return owner.id if owner.lent_to is None else owner.lent_to

    @property
    def member(self) -> int:
        person = self.person
        if person is None:
            raise Unknown(Text("room.refusal.not_in_room"))
        return person

    @property
    def may_watch(self) -> bool:
        room = self.host.room
        if not room.record.setup.locked or self.phone is not None:
            return True
        return any(each in room.record.screens or room.identify(each) for each in self.passes)

    def check_may_watch(self) -> None:
        if not self.may_watch:
            raise Forbidden(Text("room.refusal.locked"))

    def state_now(self, since: int | None) -> bytes:
        """Hold the room's lock."""
        who = self.person, self.language, self.token_digest, self.runs_the_server, self.may_watch
        return state_of(self.room, Viewer(*who), since)

    def state_to_push(self, since: int | None) -> bytes:
        """Hold the room's lock."""
        state = self.state_now(since)
        if (person := self.person) is not None and person in self.room.pushed:
            self.room.pushed[person] = self._moment(since), state
        return state

    async def state_after(self, step: Awaitable[None], mover: int, since: int) -> bytes:
        """Their stream has usually just been sent the same."""
        pushed = self.room.pushed
        pushed[mover] = _NOTHING_PUSHED
        try:
            await step
            async with self.room.lock:
                moment, state = pushed.get(self.member, _NOTHING_PUSHED)
                return state if moment == self._moment(since) else self.state_now(since)
        finally:
            pushed.pop(mover, None)

    def _moment(self, since: int | None) -> object:
        return since, self.room.changes, self.token_digest, self.language, self.runs_the_server

    async def answer(self, since: int | None = None) -> Response:
        async with self.room.lock:
            return json_response(self.state_now(since))


class _Door(HTTPBearer):
    """It is one dependency, as each costs more than a move does. OpenAPI learns of the token."""

    def __init__(self, members_only: bool) -> None:
        about = "The token that came with joining the room."
        super().__init__(auto_error=False, scheme_name="HTTPBearer", description=about)
        self._members_only = members_only

    async def __call__(self, code: str, request: Request) -> Visitor:  # type: ignore[override]
        """A shared screen asks to `watch`, so that it shows no secrets whoever opened it."""
        host, token = await rooms_of(request).find(code), token_digest_of(request)
        if request.scope["query_string"] and request.query_params.get("watch") in ("1", "true"):
            passes = token, digest(request.cookies.get(SCREEN_COOKIE, ""))
            visitor = Visitor(host, None, language_of(request), False, passes)
        else:
            visitor = Visitor(host, token, language_of(request), is_the_hosts(request))
        phone = visitor.phone
        if phone is None or host.room.lock.locked():
            if phone is None and visitor.token_digest and rooms_of(request).store.shared:
                await host.room.catch_up()  # Another server may just have let them in.
            async with host.room.lock:
                phone = visitor.phone
        if phone is not None and token is not None:
            gate_of(request).recognise(token, host.room.code)
            if host.room.presence.heard_from(phone):
                host.wake()
        elif self._members_only or (visitor.token_digest and bearer_of(request)):
            raise Unknown(Text("room.refusal.not_in_room"))
        return visitor


Anyone = Annotated[Visitor, Depends(_Door(members_only=False))]
Member = Annotated[Visitor, Depends(_Door(members_only=True))]


def remember(
    request: Request, response: Response, code: str, token: str, cookie: str = TOKEN_COOKIE
) -> None:
    """The server sets the cookie, since Safari wipes what scripts store after a week."""
    gate_of(request).remember_code(request, code)
    keep_in_cookie(request, response, cookie, token, f"{ROOMS_PATH}/{code}")
