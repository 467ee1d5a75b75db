"""What every request and response passes through."""

from __future__ import annotations

import re
from collections.abc import Awaitable
from itertools import accumulate
from urllib.parse import urlsplit

from fastapi import Request
from sqlalchemy.exc import SQLAlchemyError
from starlette.exceptions import HTTPException
from starlette.middleware.gzip import GZipMiddleware
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from ...engine.errors import Refusal
from ...engine.text import Text
from ...sheets.importing import LARGEST_FILE
from ..access.gate import gate_of
from ..limits import DEEPEST_NESTING, LARGEST_BODY
from ..problems import Forbidden
from .explanations import TOO_DEEP, explain

IMPORTS = "/api/real-deck/imports"  # The one address that takes a file.

_POLICY = (
    "default-src 'self'; img-src 'self' data:; object-src 'none'; base-uri 'none';"
    " form-action 'self'; frame-ancestors 'none'"
)
_FOR_DOCUMENTS = [
    (b"content-security-policy", _POLICY.encode()),
    (b"referrer-policy", b"same-origin"),
]
_ALL_BUT_BRACKETS = re.compile(rb'"(?:[^"\\]++|\\.?)*+"?|[^\[\]{}"]++', re.DOTALL)
# A stream's events would wait in a buffer, and a move's answer is not worth the processor.
_NEVER_COMPRESSED = ("/events", "/moves", "/pulses")


class Guards:
    def __init__(self, app: ASGIApp) -> None:
        self._app = app
        self._compressing = GZipMiddleware(app, compresslevel=5)

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] != "http":
            return await self._app(scope, receive, send)

        def send_with_headers(message: Message) -> Awaitable[None]:
            if message["type"] == "http.response.start":
                message["headers"] = _guarded(message["headers"])
            return send(message)

        request = Request(scope)
        try:
            _refuse_other_sites(request)
            answer = await gate_of(request).admit(request)
        except (Refusal, SQLAlchemyError) as error:
            gate_of(request).refusals += isinstance(error, Refusal)
            answer = await explain(request, error)
        app = self._app if scope["path"].endswith(_NEVER_COMPRESSED) else self._compressing
        await (answer or app)(scope, _within_limits(request, receive), send_with_headers)


def _refuse_other_sites(request: Request) -> None:
    """They may link to our pages, and nothing else. A program sends neither header.

    On plain http a browser sends no `Sec-Fetch-Site`, but does send `Origin` with every write.
    """
    site, origin = request.headers.get("sec-fetch-site"), request.headers.get("origin")
    if site is not None:
        a_link = request.method == "GET" and request.headers.get("sec-fetch-dest") == "document"
        allowed = site in ("same-origin", "none") or a_link
    else:
        allowed = origin is None or _is_ours(origin, request)
    # Behind a proxy that hides our name, a page must still load, to say why it cannot write.
    if not (allowed or request.scope["path"].startswith("/static/")):
        raise Forbidden(Text("room.refusal.other_site"))


def _is_ours(origin: str, request: Request) -> bool:
    try:
        named = urlsplit(origin).netloc.lower()
    except ValueError:
        return False
    # Anyone on the way can forge a page of our name on plain http.
    if request.scope.get("scheme") == "https" and not origin.lower().startswith("https:"):
        return False
    public = request.app.state.whereabouts.public_url or ""
    return origin.lower() == public.lower() or named == request.headers.get("host", "?").lower()


def _within_limits(request: Request, receive: Receive) -> Receive:
    a_file, body, received = request.scope["path"] == IMPORTS, bytearray(), 0
    limit, length = LARGEST_FILE if a_file else LARGEST_BODY, request.headers.get("content-length")

    async def limited() -> Message:
        nonlocal received
        if length and length.isdecimal() and (len(length) > 12 or int(length) > limit):
            raise HTTPException(413)
        message = await receive()
        received += len(message.get("body", b""))
        if received > limit:
            raise HTTPException(413)
        if not a_file:
            body.extend(message.get("body", b""))
            if not message.get("more_body") and _too_deep(body):
                raise HTTPException(422, TOO_DEEP)
        return message

    return limited


def _too_deep(json: bytearray) -> bool:
    if json.count(b"[") + json.count(b"{") <= DEEPEST_NESTING:
        return False
    steps = (1 if bracket in b"[{" else -1 for bracket in _ALL_BUT_BRACKETS.sub(b"", json))
    return max(accumulate(steps), default=0) > DEEPEST_NESTING


def _guarded(headers: list[tuple[bytes, bytes]]) -> list[tuple[bytes, bytes]]:
    given = dict(headers)
    added = [(b"x-content-type-options", b"nosniff")]
    if b"cache-control" not in given:
        added.append((b"cache-control", b"no-store"))
    # A page's policy governs its scripts, and there are so many that their headers weigh.
    if not given.get(b"content-type", b"").startswith(b"text/javascript"):
        added += _FOR_DOCUMENTS
    return [*headers, *added]
