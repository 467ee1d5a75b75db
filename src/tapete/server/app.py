"""Puts the server together."""

from __future__ import annotations

import json
import logging
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from fastapi import FastAPI, Request, Response
from fastapi.exceptions import RequestValidationError
from fastapi.responses import JSONResponse
from sqlalchemy.exc import SQLAlchemyError
from starlette.exceptions import HTTPException

from ..engine.errors import Refusal
from ..engine.text import Text
from ..engine.wording import Reader
from . import (
    api,
    assets,
    book,
    following,
    home,
    learning,
    managing,
    pages,
    real_deck,
    refereeing,
    screens,
    solitaires,
)
from .addresses import Whereabouts
from .clock import Clock
from .guards import Guards
from .languages import language_of
from .problems import Problem
from .rooms import Rooms
from .sheets import routes as sheet_routes
from .sheets.keeper import Sheets
from .store import Store
from .thinking import Thinkers

log = logging.getLogger("tapete")


def create_app(
    store: Store,
    whereabouts: Whereabouts,
    clock: Clock | None = None,
    thinkers: Thinkers | None = None,
) -> FastAPI:
    rooms = Rooms(store, clock or Clock(), thinkers or Thinkers())

    @asynccontextmanager
    async def lifespan(_: FastAPI) -> AsyncIterator[None]:
        yield
        await rooms.close()

    # The interactive documentation pages are off, since they load from the internet.
    app = FastAPI(title="Tapete", version="1", lifespan=lifespan, docs_url=None, redoc_url=None)
    app.state.rooms, app.state.whereabouts = rooms, whereabouts
    app.state.sheets = Sheets(store)
    app.add_middleware(Guards)
    for routes in (
        api,
        managing,
        learning,
        following,
        solitaires,
        home,
        pages,
        screens,
        sheet_routes,
        real_deck,
        refereeing,
        book,
    ):
        app.include_router(routes.router)
    assets.mount(app)
    for kind in (Refusal, RequestValidationError, HTTPException, SQLAlchemyError, Exception):
        app.add_exception_handler(kind, _explain)

    @app.get("/healthz")
    async def health() -> dict[str, str]:
        """200 when the store answers."""
        await store.check()
        return {"status": "ok"}

    return app


async def _explain(request: Request, error: Exception) -> Response:
    status, reason = _reason_for(error)
    if not request.url.path.startswith(("/api/", "/healthz")):
        return pages.page(request, "problem.html", status, reason=reason)
    reader = Reader(language_of(request))
    body = {"detail": reader.plain(reason), "key": reason.key, "parts": reader.parts(reason)}
    headers = error.headers if isinstance(error, HTTPException) else None
    return _AsciiJson(body, status, {"WWW-Authenticate": "Bearer"} if status == 401 else headers)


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
        keys = {400: "not_json", 405: "wrong_method", 413: "too_large"}
        return error.status_code, Text(f"room.refusal.{keys.get(error.status_code, 'no_page')}")
    if isinstance(error, SQLAlchemyError):
        log.error("The store failed: %s", error)
        return 503, Text("room.refusal.no_store")
    return 500, Text("room.refusal.fault")  # It is raised again, and so reaches the log.


class _AsciiJson(JSONResponse):
    """A reason may quote the request, and JSON lets that hold text with no UTF-8 form."""

    def render(self, content: object) -> bytes:
        return json.dumps(content).encode()
