"""How often each address and each person may ask, and which room codes they may try.

A family shares one address. So those with a token are counted apart, and a code that has worked
from an address keeps working there, whatever else is being guessed.
"""

from __future__ import annotations

import asyncio
import re
from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from functools import lru_cache
from ipaddress import IPv6Address, ip_network

from fastapi import Request, Response
from fastapi.responses import RedirectResponse

from ...engine.errors import Refusal
from ...engine.text import Text
from .. import limits
from ..hosting.rooms import Rooms
from ..problems import TooMany
from ..storage import codes, directory
from .allowances import Allowance, Latest
from .devices import device_of, is_the_hosts, token_digest_of

_NAMES_A_CODE = re.compile(r"(/r/|/api/v1/(?:rooms|sheets)/)([^/]+)(.*)", re.DOTALL)
_HOUSEHOLD_BITS = 64  # One subscriber has all the IPv6 addresses that begin alike.


def address_of(request: Request) -> str:
    client = request.scope.get("client")
    return _household(client[0]) if client else ""


@lru_cache(maxsize=1024)
def _household(host: str) -> str:
    with suppress(ValueError):
        address = IPv6Address(host)
        return str(address.ipv4_mapped or ip_network((int(address), _HOUSEHOLD_BITS), strict=False))
    return host[:64]


class Gate:
    def __init__(self, rooms: Rooms) -> None:
        clock, too_fast = rooms.clock, "room.refusal.too_fast"
        self._rooms = rooms
        self._people = Allowance(limits.REQUESTS_OF_A_PERSON, clock, too_fast)
        self._strangers = Allowance(limits.REQUESTS_OF_STRANGERS, clock, too_fast)
        self._codes = Allowance(limits.WRONG_ROOM_CODES, clock, "room.refusal.too_many_codes")
        self.new_rooms = Allowance(limits.NEW_ROOMS, clock, "room.refusal.too_many_rooms")
        self.passwords = Allowance(limits.WRONG_PASSWORDS, clock, "room.refusal.too_many_tries")
        self.guesses = Allowance(
            limits.WRONG_PERSONAL_CODES, clock, "room.refusal.too_many_guesses"
        )
        self.claims = Allowance(limits.SEAT_CLAIMS, clock, "room.refusal.too_many_tries")
        self.imports = asyncio.Semaphore(limits.MOST_IMPORTS)
        self._tokens: Latest[str] = Latest()  # The room that each is known to be good for.
        self._reached: Latest[bool] = Latest()  # By address and code.
        self._streams: Counter[str] = Counter()
        self.refusals = 0

    @property
    def streams(self) -> int:
        return sum(list(self._streams.values()))  # A copy, as another thread may ask.

    async def admit(self, request: Request) -> Response | None:
        """Raises `TooMany`, or answers with a redirect, or lets the request through."""
        token = token_digest_of(request)
        room_of_token = self._tokens.get(token)
        if room_of_token is None:
            self._strangers.spend(address_of(request))
        else:
            self._people.spend(token)
        named = _NAMES_A_CODE.fullmatch(request.scope["path"])
        if named is None or named[2] == room_of_token:
            return None
        code = codes.spelling(named[2])
        if code and code != named[2] and self._rooms.store.shared:
            # A proxy picks the server by the code as it is written, and a room has one owner.
            query = request.scope["query_string"].decode("latin-1")
            return RedirectResponse(f"{named[1]}{code}{named[3]}{'?' * bool(query)}{query}", 308)
        await self._try_code(request, code)
        return None

    def recognise(self, token_digest: str, code: str) -> None:
        self._tokens.put(token_digest, code)

    def remember_code(self, request: Request, code: str) -> None:
        self._reached.put((address_of(request), code), True)

    async def _try_code(self, request: Request, code: str) -> None:
        address = address_of(request)
        reached = self._reached.get((address, code))
        if reached or is_the_hosts(request):
            return
        try:
            self._codes.spend(address)
        except TooMany:  # A right guess is refused too, or the refusal would be the answer.
            if not await self._has_been_in(request, code):
                raise
        else:
            wrong = False
            try:
                wrong = not await directory.is_saved(self._rooms.store, code)
            finally:
                if not wrong:
                    self._codes.refund(address)
            if wrong:
                return
        self.remember_code(request, code)

    async def _has_been_in(self, request: Request, code: str) -> bool:
        store, device, token = self._rooms.store, device_of(request), token_digest_of(request)
        if device and await directory.has_visited(store, device, code):
            return True
        with suppress(Refusal):
            return bool(token and (await self._rooms.find(code)).room.identify(token))
        return False

    @contextmanager
    def streaming(self, request: Request) -> Iterator[None]:
        address = address_of(request)
        if self._streams[address] >= limits.MOST_STREAMS_FROM_AN_ADDRESS:
            raise TooMany(Text("room.refusal.too_many_streams"))
        self._streams[address] += 1
        try:
            yield
        finally:
            self._streams[address] -= 1
            if not self._streams[address]:
                del self._streams[address]


def gate_of(request: Request) -> Gate:
    gate: Gate = request.app.state.gate
    return gate
