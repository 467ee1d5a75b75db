"""What every request and response passes through."""

from __future__ import annotations

from starlette.exceptions import HTTPException
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from ..sheets.importing import LARGEST_FILE

LARGEST_BODY = 16 * 1024
IMPORTS = "/api/real-deck/imports"  # The one address that takes a file.

_POLICY = "default-src 'self'; img-src 'self' data:; base-uri 'none'; frame-ancestors 'none'"
_FOR_DOCUMENTS = [
    (b"content-security-policy", _POLICY.encode()),
    (b"referrer-policy", b"same-origin"),
]


class Guards:
    def __init__(self, app: ASGIApp) -> None:
        self._app = app

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        received = 0
        limit = LARGEST_FILE if scope.get("path") == IMPORTS else LARGEST_BODY

        async def receive_within_limit() -> Message:
            nonlocal received
            message = await receive()
            received += len(message.get("body", b""))
            if received > limit:
                raise HTTPException(413)
            return message

        async def send_with_headers(message: Message) -> None:
            if message["type"] == "http.response.start":
                message["headers"] = _guarded(message["headers"])
            await send(message)

        await self._app(scope, receive_within_limit, send_with_headers)


def _guarded(headers: list[tuple[bytes, bytes]]) -> list[tuple[bytes, bytes]]:
    given = dict(headers)
    added = [(b"x-content-type-options", b"nosniff")]
    if b"cache-control" not in given:
        added.append((b"cache-control", b"no-store"))
    # A page's policy governs its scripts, and there are so many that their headers weigh.
    if not given.get(b"content-type", b"").startswith(b"text/javascript"):
        added += _FOR_DOCUMENTS
    return [*headers, *added]
