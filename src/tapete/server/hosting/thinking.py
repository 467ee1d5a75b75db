"""Bots think in other processes, so that no table waits for another's."""

from __future__ import annotations

import asyncio
import logging
import os
from concurrent.futures import Executor, Future
from concurrent.futures.process import BrokenProcessPool

from ...bots.worker import Decision, decide, or_die
from ...engine.view import View
from ..workers import ctrl_c_held_back, new_workers
from .effort import Efforts

log = logging.getLogger("tapete")

WORKERS = max(1, min(4, (os.cpu_count() or 2) - 1))


class Thinkers:
    def __init__(self) -> None:
        self._pool = self._new_pool()
        self._efforts = Efforts()
        self._searching = 0
        self.failures = 0

    def _new_pool(self) -> Executor:
        return new_workers(WORKERS)

    async def decide(self, level: str, seed: int, view: View, seconds: float = 1.0) -> Decision:
        """A search shares its `seconds` with those that are waiting for the same process."""
        if level != "hard":
            return await self._decide(level, seed, view, 1.0)
        effort = self._efforts.within(seconds / (1 + self._searching // WORKERS), view.game)
        self._searching += 1
        try:
            decision = await self._decide(level, seed, view, effort)
        finally:
            self._searching -= 1
        if len(view.moves) > 1:
            self._efforts.note(view.game, effort, decision.seconds)
        return decision

    async def _decide(self, level: str, seed: int, view: View, effort: float) -> Decision:
        """A bot that fails plays at random this once, so that the table goes on."""
        try:
            try:
                decision = await self._in_the_pool(level, seed, view, effort)
            except BrokenProcessPool:  # It may have been another table's bot that crashed.
                log.warning("A bots' process ended unexpectedly, and another was started")
                decision = await self._in_the_pool(level, seed, view, effort)
            if decision.move is None and view.seat in view.waiting and not view.moves.races:
                raise ValueError("it held back, but it must move")
            return decision
        except Exception:
            log.exception("A %s bot failed in %s", level, view.game)
            self.failures += 1
            return decide("random", seed, view)._replace(failed=True)

    async def _in_the_pool(self, level: str, seed: int, view: View, effort: float) -> Decision:
        pool = self._pool
        try:
            with ctrl_c_held_back():
                thinking = self._submit(pool, level, seed, view, effort)
            return await asyncio.wrap_future(thinking)
        except BrokenProcessPool:
            if pool is self._pool:
                self._pool = self._new_pool()
            raise

    def _submit(self, pool: Executor, *question: object) -> Future[Decision]:
        return pool.submit(or_die, decide, *question)

    def close(self) -> None:
        self._pool.shutdown(cancel_futures=True)
