"""One HTTP connection, with the limits that uvicorn lacks.

By itself it takes headers of any size, waits for ever for a request that has begun or for the first
one, and keeps a reader that has stopped reading.
"""

from __future__ import annotations

import asyncio
import math
import time
from http import HTTPStatus

from uvicorn.protocols.http.httptools_impl import HttpToolsProtocol

from . import limits


class Connection(HttpToolsProtocol):
    _request_due = _reading_due = math.inf
    _in_head = False
    _bytes_beside_the_body: int | None = None  # In a row, in the request that is arriving.

    def connection_made(self, transport: asyncio.Transport) -> None:  # type: ignore[override]
        super().connection_made(transport)
        self._request_due = time.monotonic() + limits.REQUEST_WITHIN_SECONDS
        if len(self.connections) > limits.MOST_CONNECTIONS:
            self._refuse(HTTPStatus.SERVICE_UNAVAILABLE)

    def data_received(self, data: bytes) -> None:
        if self._request_due == math.inf:  # Blank lines begin no request, but stop uvicorn's timer.
            self._request_due = time.monotonic() + limits.REQUEST_WITHIN_SECONDS
        if self._bytes_beside_the_body is not None:
            self._bytes_beside_the_body += len(data)
        super().data_received(data)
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
        if not self.transport.is_closing():
            super().on_headers_complete()

    def on_body(self, body: bytes) -> None:
        self._bytes_beside_the_body = 0
        if not (self.transport.is_closing() or self.cycle.response_complete):
            self._request_due += len(body) / limits.SLOWEST_UPLOAD
            super().on_body(body)

    def on_message_complete(self) -> None:
        self._bytes_beside_the_body = None
        if not self.transport.is_closing():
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
