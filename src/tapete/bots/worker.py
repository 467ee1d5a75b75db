"""What runs in a process that thinks for bots. It loads nothing but the engine and the games."""

from __future__ import annotations

import faulthandler
import multiprocessing
import os
import signal
import sys
import threading
import time
from collections.abc import Callable
from typing import NamedTuple

from ..engine.moves import Move
from ..engine.view import View
from .levels import bot

HUNG_AFTER_SECONDS = 30
_NICENESS = 10  # People's moves come before bots' thoughts.


class Decision(NamedTuple):
    move: Move | None
    reaction_ms: int
    seconds: float = 0.0  # That it took, by the wall clock, so that a busy machine counts as slow.
    failed: bool = False  # If so, it is a random move in the place of the bot's.


def decide(level: str, seed: int, view: View, effort: float = 1.0) -> Decision:
    player, start = bot(level, seed=seed, effort=effort), time.perf_counter()
    move = player.choose(view)
    if move is not None and move not in view.moves:
        raise ValueError(f"{move} is not among {view.moves}")
    return Decision(move, player.delay(view), time.perf_counter() - start)


def or_die(work: Callable[..., Decision], *arguments: object) -> Decision:
    """A bot that hangs would stop every table's bots, so its process ends, saying where it was."""
    faulthandler.dump_traceback_later(HUNG_AFTER_SECONDS, exit=True)
    try:
        return work(*arguments)
    finally:
        faulthandler.cancel_dump_traceback_later()


def serve_parent() -> None:
    """Leave Ctrl-C to the parent, and end when it does, even if it is killed."""
    if sys.platform != "win32":
        os.nice(_NICENESS)
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=_exit_with_parent, daemon=True).start()


def _exit_with_parent() -> None:
    parent = multiprocessing.parent_process()
    if parent is not None:
        parent.join()
        os._exit(0)
