"""Chores that run for as long as the server does."""

from __future__ import annotations

import asyncio
from collections.abc import AsyncIterator, Callable, Coroutine
from contextlib import asynccontextmanager

from fastapi import APIRouter, FastAPI


def run_alongside(app: FastAPI, *chores: Callable[[], Coroutine[None, None, None]]) -> None:
    @asynccontextmanager
    async def lifespan(_: FastAPI) -> AsyncIterator[None]:
        tasks = [asyncio.create_task(chore()) for chore in chores]
        yield
        for task in tasks:
            task.cancel()
        await asyncio.wait(tasks)

    app.include_router(APIRouter(lifespan=lifespan))
