"""Processes that take long work off the server, and end when it does."""

from __future__ import annotations

import multiprocessing
import signal
import sys
from collections.abc import Iterator
from concurrent.futures import ProcessPoolExecutor
from contextlib import contextmanager

from ..bots.worker import serve_parent


def new_workers(count: int) -> ProcessPoolExecutor:
    """They start as work is submitted, which must be done within `ctrl_c_held_back`."""
    return ProcessPoolExecutor(count, multiprocessing.get_context("spawn"), serve_parent)


@contextmanager
def ctrl_c_held_back() -> Iterator[None]:
    """A worker inherits this. Ctrl-C would otherwise print a traceback from one that is loading."""
    if sys.platform == "win32":
        yield
    else:
        before = signal.pthread_sigmask(signal.SIG_BLOCK, [signal.SIGINT])
        try:
            yield
        finally:
            signal.pthread_sigmask(signal.SIG_SETMASK, before)
