"""Bots think in other processes, so that no table waits for another's."""

from __future__ import annotations

import asyncio
import logging
import multiprocessing
import os
from concurrent.futures import Executor, ProcessPoolExecutor
from concurrent.futures.process import BrokenProcessPool

from ..bots.worker import Decision, decide, serve_parent
from ..engine.view import View

log = logging.getLogger("tapete")


class Thinkers:
    def __init__(self) -> None:
        self._pool = self._new_pool()

    def _new_pool(self) -> Executor:
        workers = max(1, min(4, (os.cpu_count() or 2) - 1))
        return ProcessPoolExecutor(workers, multiprocessing.get_context("spawn"), serve_parent)

    async def decide(self, level: str, seed: int, view: View) -> Decision:
        """A bot that fails plays at random this once, so that the table goes on."""
        pool = self._pool
        try:
            return await asyncio.get_running_loop().run_in_executor(pool, decide, level, seed, view)
        except Exception as error:
            log.exception("A %s bot failed in %s", level, view.game)
            if isinstance(error, BrokenProcessPool) and pool is self._pool:
                self._pool = self._new_pool()
            return decide("random", seed, view)

    def close(self) -> None:
        self._pool.shutdown(cancel_futures=True)
