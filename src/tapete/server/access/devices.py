"""Which browser a request comes from, and whether it is the host's."""

from __future__ import annotations

import logging
import secrets
from collections.abc import Callable

from fastapi import FastAPI, Request, Response
from sqlalchemy import Connection, delete, insert
from sqlalchemy.exc import SQLAlchemyError

from ..storage.databases import cause_of
from ..storage.record import digest
from ..storage.schema import visits

log = logging.getLogger("tapete")

A_YEAR = 365 * 24 * 3600
TOKEN_COOKIE = "tapete"
DEVICE_COOKIE = "tapete-device"
HOST_COOKIE = "tapete-host"


def bearer_of(request: Request) -> str | None:
    scheme, _, token = request.headers.get("authorization", "").partition(" ")
    return token.strip() or None if scheme.lower() == "bearer" else None


def token_digest_of(request: Request) -> str | None:
    if "token_digest" not in request.scope:
        token = bearer_of(request) or request.cookies.get(TOKEN_COOKIE)
        request.scope["token_digest"] = digest(token) if token else None
    found: str | None = request.scope["token_digest"]
    return found


def device_of(request: Request) -> str | None:
    """The `device` of the `visits` table."""
    secret = request.cookies.get(DEVICE_COOKIE)
    return digest(secret) if secret else None


async def note_visit(request: Request, response: Response, code: str, person: int) -> None:
    """Called when this browser becomes `person` in a room."""
    secret = request.cookies.get(DEVICE_COOKIE, "")
    if not (secret.isascii() and secret.isalnum()):
        secret = secrets.token_hex(16)
    device = digest(secret)

    def write(connection: Connection) -> None:
        connection.execute(delete(visits).where(visits.c.device == device, visits.c.room == code))
        connection.execute(insert(visits).values(device=device, room=code, person=person))

    try:
        await request.app.state.rooms.store.run(write)
    except SQLAlchemyError as error:  # They are in the room by now, and must still get their token.
        log.error("A visit to room %s was not noted: %s", code, cause_of(error))
    keep_in_cookie(request, response, DEVICE_COOKIE, secret)


def keep_in_cookie(
    request: Request, response: Response, name: str, secret: str, path: str = "/"
) -> None:
    secure = request.url.scheme == "https"
    response.set_cookie(
        name, secret, A_YEAR, path=path, secure=secure, httponly=True, samesite="lax"
    )


class HostKeys:
    """One-time keys, and the browsers that have used one. Both last until the server stops."""

    def __init__(self) -> None:
        self._unused: dict[str, Callable[[], None] | None] = {}
        self._passes: set[str] = set()

    def issue(self, when_used: Callable[[], None] | None = None) -> str:
        key = secrets.token_hex(12)
        self._unused[digest(key)] = when_used
        return key

    def redeem(self, key: str) -> str | None:
        """The value of the host's cookie, if the key was still good."""
        if digest(key) not in self._unused:
            return None
        if when_used := self._unused.pop(digest(key)):
            when_used()
        secret = secrets.token_hex(16)
        self._passes.add(digest(secret))
        return secret

    def admits(self, secret: str) -> bool:
        return digest(secret) in self._passes


def host_keys(app: FastAPI) -> HostKeys:
    if not hasattr(app.state, "host_keys"):
        app.state.host_keys = HostKeys()
    keys: HostKeys = app.state.host_keys
    return keys


def is_the_hosts(request: Request) -> bool:
    """Whether this browser opened the terminal's one-time link."""
    secret = request.cookies.get(HOST_COOKIE)
    return secret is not None and host_keys(request.app).admits(secret)
