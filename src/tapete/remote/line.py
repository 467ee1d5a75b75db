"""Requests to one room of a server."""

from __future__ import annotations

import http.client
import json
import re
import time
from contextlib import closing
from typing import Any
from urllib.parse import urlsplit

from ..engine.errors import Refusal
from ..engine.text import Text

ANSWER_WITHIN_SECONDS = 30
PATIENCE_SECONDS = 120  # Long enough for a host to restart.
_RETRY_SECONDS = 0.5
_TRY_AGAIN = (429, 502, 503, 504)


class Refused(Refusal):
    """The server said no."""

    def __init__(self, reason: Text, status: int = 0) -> None:
        super().__init__(reason)
        self.status = status


class Line:
    def __init__(self, link: str) -> None:
        try:
            parts = urlsplit(link.strip())
            room, self._port = re.fullmatch(r"/r/([A-Za-z0-9]+)/?", parts.path), parts.port
        except ValueError:
            room = None
        if not (room and parts.scheme in ("http", "https") and parts.hostname):
            raise Refusal(Text("remote.not_a_link", link=link[:100]))
        self.code = room[1].upper()
        self.token: str | None = None
        self._host, self._secure = parts.hostname, parts.scheme == "https"

    def ask(
        self, method: str, path: str, body: object = None, within: float = ANSWER_WITHIN_SECONDS
    ) -> Any:
        """The answer's JSON, at the first try."""
        headers = {"Content-Type": "application/json", "Accept-Language": "en"}
        if self.token is not None:
            headers["Authorization"] = f"Bearer {self.token}"
        kind = http.client.HTTPSConnection if self._secure else http.client.HTTPConnection
        sent = None if body is None else json.dumps(body)
        try:
            with closing(kind(self._host, self._port, timeout=within)) as connection:
                connection.request(method, f"/api/v1/rooms/{self.code}{path}", sent, headers)
                response = connection.getresponse()
                status, content = response.status, response.read()
        except (OSError, http.client.HTTPException) as error:
            raise ConnectionError(f"{self._host} does not answer: {error}") from error
        answer = _json_object(content)
        if status in _TRY_AGAIN:
            raise ConnectionError(f"{self._host} answered {status}. {answer.get('detail', '')}")
        if "detail" in answer:
            raise Refused(Text("remote.refused", reason=str(answer["detail"])), status)
        if status != 200 or not answer:
            raise ConnectionError(f"{self._host} answered {status}, and not as Tapete would")
        return answer

    def insist(self, method: str, path: str, body: object = None) -> Any:
        """For a request that is safe to repeat: it outlasts a restart or a lost connection."""
        deadline = time.monotonic() + PATIENCE_SECONDS
        while True:
            try:
                return self.ask(method, path, body)
            except ConnectionError:
                if time.monotonic() > deadline:
                    raise
                time.sleep(_RETRY_SECONDS)


def _json_object(content: bytes) -> dict[str, Any]:
    try:
        answer = json.loads(content)
    except ValueError:
        return {}
    return answer if isinstance(answer, dict) else {}
