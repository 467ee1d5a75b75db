"""One HTTP connection, with the limits that uvicorn lacks.

By itself it takes headers of any size, waits for ever for a request that has begun or for the first
one, and keeps a reader that has stopped reading. It also loses the body of a request that offers to
upgrade, and the hang-up of a stream that has another request queued behind it.
"""

from __future__ import annotations

import asyncio
import math
import sys
import time
from http import HTTPStatus
from typing import Any

from httptools import HttpParserUpgrade, HttpRequestParser
from uvicorn.protocols.http.httptools_impl import HttpToolsProtocol, RequestResponseCycle

from .. import limits


class Connection(HttpToolsProtocol):
    _request_due = _reading_due = math.inf
    _in_head = False
    _bytes_beside_the_body: int | None = None  # In a row, in the request that is arriving.
    _answering: RequestResponseCycle | None = None
    _to_read_again = b""  # The head of a request that offered to upgrade, without the offer.
    _head_ends_at: int | None = None

    def connection_made(self, transport: asyncio.Transport) -> None:  # type: ignore[override]
        super().connection_made(transport)
        self._request_due = time.monotonic() + limits.REQUEST_WITHIN_SECONDS
        if len(self.connections) > limits.MOST_CONNECTIONS:
            self._refuse(HTTPStatus.SERVICE_UNAVAILABLE)

    def connection_lost(self, exc: Exception | None) -> None:
        """uvicorn tells only the last request that it has read."""
        if self._answering is not None and not self._answering.response_complete:
            self._answering.disconnected = True
            self._answering.message_event.set()
        self._answering = None
        super().connection_lost(exc)

    def _start_asgi_task(self, cycle: RequestResponseCycle, app: Any) -> None:
        self._answering = cycle
        super()._start_asgi_task(cycle, app)

    def data_received(self, data: bytes) -> None:
        if self._request_due == math.inf:  # Blank lines begin no request, but stop uvicorn's timer.
            self._request_due = time.monotonic() + limits.REQUEST_WITHIN_SECONDS
        if self._bytes_beside_the_body is not None:
            self._bytes_beside_the_body += len(data)
        while data and not self.transport.is_closing():
            super().data_received(data)
            data = b"" if self._head_ends_at is None else self._begin_again(data)
        if (self._bytes_beside_the_body or 0) > limits.LARGEST_HEAD:
            self._refuse(HTTPStatus.REQUEST_HEADER_FIELDS_TOO_LARGE)

    def on_message_begin(self) -> None:
        super().on_message_begin()
        self._in_head, self._bytes_beside_the_body = True, 0
        if self._request_due == math.inf:
            self._request_due = time.monotonic() + limits.REQUEST_WITHIN_SECONDS

    def on_header(self, name: bytes, value: bytes) -> None:
        if self._in_head:  # Trailers would be added to the request's headers.
            super().on_header(name, value)

    def on_headers_complete(self) -> None:
        self._in_head, self._bytes_beside_the_body = False, 0
        size = len(self.url) + sum(len(name) + len(value) for name, value in self.headers)
        if size > limits.LARGEST_HEAD:
            self._refuse(HTTPStatus.REQUEST_HEADER_FIELDS_TOO_LARGE)
        elif self.parser.should_upgrade() and b"upgrade" in dict(self.headers):
            self._to_read_again = self._head_without_upgrade()
        elif not self.transport.is_closing():
            super().on_headers_complete()

    def _head_without_upgrade(self) -> bytes:
        """Java's client and `curl --http2` offer HTTP/2, and the parser then stops at the head."""
        version = self.parser.get_http_version().encode()
        lines = [b"%s %s HTTP/%s" % (self.parser.get_method(), self.url, version)]
        lines += [b"%s: %s" % header for header in self.headers if header[0] != b"upgrade"]
        return b"\r\n".join([*lines, b"", b""])

    def _unsupported_upgrade_warning(self) -> None:
        """uvicorn calls it as it handles the parser's exception, which says where it stopped."""
        if isinstance(stopped := sys.exception(), HttpParserUpgrade) and self._to_read_again:
            self._head_ends_at = stopped.args[0]

    def _begin_again(self, data: bytes) -> bytes:
        """With a new parser, as the old one may have taken the request for the last."""
        data = self._to_read_again + data[self._head_ends_at :]
        self.parser, self._to_read_again, self._head_ends_at = HttpRequestParser(self), b"", None
        return data

    def on_body(self, body: bytes) -> None:
        self._bytes_beside_the_body = 0
        if not (self.transport.is_closing() or self.cycle.response_complete):
            self._request_due += len(body) / limits.SLOWEST_UPLOAD
            super().on_body(body)

    def on_message_complete(self) -> None:
        self._bytes_beside_the_body = None
        if not (self.transport.is_closing() or self._to_read_again):
            super().on_message_complete()
            # If it was answered before its body came, the body has stopped uvicorn's timer.
            idle = time.monotonic() + self.timeout_keep_alive
            self._request_due = idle if self.cycle.response_complete else math.inf

    def pause_writing(self) -> None:
        super().pause_writing()
        self._reading_due = time.monotonic() + limits.STALLED_READER_SECONDS

    def resume_writing(self) -> None:
        super().resume_writing()
        self._reading_due = math.inf

    def hang_up_if_overdue(self, now: float) -> None:
        if now > self._request_due or now > self._reading_due:
            self.transport.abort()

    def _refuse(self, status: HTTPStatus) -> None:
        """It has not yet said which language it speaks, so the status is the whole reason."""
        if not self.transport.is_closing():
            line = f"{status.value} {status.phrase}"
            head = f"HTTP/1.1 {line}\r\nconnection: close\r\ncontent-length: {len(line)}\r\n"
            self.transport.write(f"{head}content-type: text/plain\r\n\r\n{line}".encode())
            self.transport.close()
