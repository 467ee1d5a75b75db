"""Puts the server together."""

from __future__ import annotations

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from functools import partial

from fastapi import FastAPI

from .access.addresses import Whereabouts
from .access.gate import Gate
from .access.password import Password
from .clock import Clock
from .hosting.rooms import Rooms
from .hosting.thinking import Thinkers
from .process.alongside import run_alongside
from .process.upkeep import yield_to_other_servers
from .routes import (
    api,
    assets,
    book,
    following,
    home,
    learning,
    managing,
    programs,
    real_deck,
    refereeing,
    screens,
    solitaires,
)
from .routes import sheets as sheet_routes
from .sheets.keeper import Sheets
from .storage.store import Store
from .transport.explanations import EXPLAINED, explain
from .transport.guards import Guards


def create_app(
    store: Store,
    whereabouts: Whereabouts,
    clock: Clock | None = None,
    thinkers: Thinkers | None = None,
    password_to_open: str | None = None,
) -> FastAPI:
    public = whereabouts.public_url is not None
    rooms = Rooms(store, clock or Clock(), thinkers or Thinkers(), public)
    sheets = Sheets(store, public)

    @asynccontextmanager
    async def lifespan(_: FastAPI) -> AsyncIterator[None]:
        yield
        await rooms.close()

    # The interactive documentation pages are off, since they load from the internet.
    app = FastAPI(title="Tapete", version="1", lifespan=lifespan, docs_url=None, redoc_url=None)
    app.state.rooms, app.state.sheets, app.state.whereabouts = rooms, sheets, whereabouts
    app.state.gate = Gate(rooms)
    app.state.password = Password(password_to_open) if password_to_open else None
    app.add_middleware(Guards)
    app.include_router(api.busiest)  # Routes are tried in order.
    for routes in (
        api,
        managing,
        programs,
        learning,
        following,
        solitaires,
        home,
        screens,
        sheet_routes,
        real_deck,
        refereeing,
        book,
    ):
        app.include_router(routes.router)
    assets.mount(app)
    for kind in EXPLAINED:
        app.add_exception_handler(kind, explain)
    if store.shared:
        run_alongside(app, partial(yield_to_other_servers, rooms, sheets))

    @app.get("/healthz")
    async def health() -> dict[str, str]:
        """200 when the store answers."""
        await store.check()
        return {"status": "ok"}

    return app
