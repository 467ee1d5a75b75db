"""Turns whatever went wrong into an answer that names the cause, in the asker's language."""

from __future__ import annotations

import json
import logging

from fastapi import Request, Response
from fastapi.exceptions import RequestValidationError
from fastapi.responses import JSONResponse
from sqlalchemy.exc import SQLAlchemyError
from starlette.exceptions import HTTPException
from starlette.requests import ClientDisconnect

from ...engine.errors import Refusal
from ...engine.text import Text
from ...engine.wording import Reader
from ..access.languages import language_of
from ..limits import DEEPEST_NESTING, LARGEST_BODY
from ..problems import Problem, TooMany
from ..storage.databases import cause_of, trouble_in
from . import pages

log = logging.getLogger("tapete")

TOO_DEEP = "too deep"
EXPLAINED = (
    Refusal,
    RequestValidationError,
    HTTPException,
    ClientDisconnect,
    SQLAlchemyError,
    Exception,
)


async def explain(request: Request, error: Exception) -> Response:
    status, reason = _reason_for(error)
    if request.scope["path"].startswith(("/api/", "/healthz")):
        reader = Reader(language_of(request))
        body = {"detail": reader.plain(reason), "key": reason.key, "parts": reader.parts(reason)}
        response: Response = _AsciiJson(body, status)
    else:
        response = pages.page(request, "problem.html", status, reason=reason)
    if status == 401:
        response.headers["WWW-Authenticate"] = "Bearer"
    elif isinstance(error, TooMany):
        response.headers["Retry-After"] = str(error.seconds)
    elif isinstance(error, HTTPException):
        response.headers.update(error.headers or {})
    return response


def _reason_for(error: Exception) -> tuple[int, Text]:
    if isinstance(error, Refusal):
        return error.status if isinstance(error, Problem) else 422, error.reason
    if isinstance(error, RequestValidationError):
        first = error.errors()[0]
        field = next((step for step in first["loc"][1:] if isinstance(step, str)), None)
        if field is None:
            return 422, Text("room.refusal.not_json")
        missing = first["type"] == "missing"
        return 422, Text(f"room.refusal.{'missing' if missing else 'bad'}_field", name=field)
    if isinstance(error, HTTPException):
        return error.status_code, _for_status(error)
    if isinstance(error, ClientDisconnect):
        return 400, Text("room.refusal.not_json")
    if isinstance(error, SQLAlchemyError):
        log.error("The database failed: %s", cause_of(error))
        return 503, trouble_in(error)
    return 500, Text("room.refusal.fault")  # It is raised again, and so reaches the log.


def _for_status(error: HTTPException) -> Text:
    if error.detail == TOO_DEEP:
        return Text("room.refusal.too_deep", n=DEEPEST_NESTING)
    if error.status_code == 413:
        return Text("room.refusal.too_large", n=LARGEST_BODY // 1024)
    keys = {400: "not_json", 405: "wrong_method"}
    return Text(f"room.refusal.{keys.get(error.status_code, 'no_page')}")


class _AsciiJson(JSONResponse):
    """A reason may quote the request, and JSON lets that hold text with no UTF-8 form."""

    def render(self, content: object) -> bytes:
        return json.dumps(content).encode()
