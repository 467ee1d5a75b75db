"""A bare HTTP client. A full one would take more processor than the server that it measures."""

import asyncio
import json
from collections.abc import Callable
from typing import cast

import httptools

LOOPBACK = "127.0.0.1"
ANSWER_WITHIN_SECONDS = 30


class Line(asyncio.Protocol):
    """One connection, with one request at a time."""

    def __init__(self) -> None:
        self._parser = httptools.HttpResponseParser(self)
        self._body = b""
        self._answer: asyncio.Future[tuple[int, bytes]] | None = None
        self._on_event: Callable[[bytes], None] | None = None
        self.closed = asyncio.Event()

    @staticmethod
    async def to(port: int) -> "Line":
        return (await asyncio.get_running_loop().create_connection(Line, LOOPBACK, port))[1]

    async def ask(
        self, method: str, path: str, token: str = "", body: object = None
    ) -> tuple[int, bytes]:
        """The status and the body. With no answer, it raises `OSError`."""
        if self.closed.is_set():
            raise ConnectionResetError
        self._answer = asyncio.get_running_loop().create_future()
        self._send(method, path, token, b"" if body is None else json.dumps(body).encode())
        async with asyncio.timeout(ANSWER_WITHIN_SECONDS):
            return await self._answer

    def follow(self, path: str, token: str, on_state: Callable[[bytes], None]) -> None:
        self._on_event = on_state
        self._send("GET", path, token, b"")

    def close(self) -> None:
        self._transport.abort()

    def _send(self, method: str, path: str, token: str, body: bytes) -> None:
        head = f"{method} {path} HTTP/1.1\r\nHost: {LOOPBACK}\r\nAccept-Language: es\r\n"
        head += f"Authorization: Bearer {token}\r\n" if token else ""
        head += f"Content-Type: application/json\r\nContent-Length: {len(body)}\r\n\r\n"
        self._transport.write(head.encode() + body)

    # What asyncio and the parser call.

    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        self._transport = cast(asyncio.Transport, transport)

    def data_received(self, data: bytes) -> None:
        self._parser.feed_data(data)

    def connection_lost(self, error: Exception | None) -> None:
        self.closed.set()
        if self._answer is not None and not self._answer.done():
            self._answer.set_exception(ConnectionResetError())

    def on_body(self, part: bytes) -> None:
        self._body += part
        while self._on_event is not None and b"\n\n" in self._body:
            event, _, self._body = self._body.partition(b"\n\n")
            if event.startswith(b"event: state"):
                self._on_event(event.partition(b"data: ")[2])

    def on_message_complete(self) -> None:
        body, self._body = self._body, b""
        if self._on_event is not None:
            self.close()
        elif self._answer is not None and not self._answer.done():
            self._answer.set_result((self._parser.get_status_code(), body))
