"""Keeps one process playing matches, and replaces it when a bot brings it down."""

from __future__ import annotations

import json
import os
import subprocess
import sys
import tempfile
from contextlib import suppress
from dataclasses import asdict
from pathlib import Path

from .outcomes import Failure, Outcome, Result
from .plan import Plan
from .player import NO_SEAT

_PLAYER = f"{__package__}.player"
_IMPORTABLE_FROM = str(Path(__file__).parents[2])


class Table:
    def __init__(self, plan: Plan, bots_folder: Path) -> None:
        self._plan = plan
        self._bots_folder = bots_folder
        self._folder = tempfile.TemporaryDirectory(prefix="tapete-", ignore_cleanup_errors=True)
        self._thinking = Path(self._folder.name, "thinking")
        self._last_words = Path(self._folder.name, "last-words")
        self._process: subprocess.Popen[bytes] | None = None
        self._closed = False

    def play(self, number: int) -> Outcome:
        process = self._process or self._start()
        assert process.stdin and process.stdout
        with suppress(OSError):
            process.stdin.write(b"%d\n" % number)
        if line := process.stdout.readline():
            answer = json.loads(line)
            return Failure(**answer) if "cause" in answer else Result(**answer)
        return self._inquest(number, process.wait())

    def interrupt(self) -> None:
        """From any thread: make `play` return now."""
        self._closed = True
        if process := self._process:
            process.kill()

    def close(self) -> None:
        self._stop()
        self._folder.cleanup()

    def _start(self) -> subprocess.Popen[bytes]:
        places = (self._thinking, self._last_words, self._bots_folder)
        path = os.pathsep.join(filter(None, [os.environ.get("PYTHONPATH"), _IMPORTABLE_FROM]))
        # With the hash seed fixed, a bot that walks a set of strings does so in one order.
        env = os.environ | {"PYTHONHASHSEED": "0", "PYTHONPATH": path}
        self._thinking.write_bytes(bytes([NO_SEAT]))
        self._last_words.write_bytes(b"")
        command = [sys.executable, "-P", "-m", _PLAYER, *map(str, places)]
        pipe = subprocess.PIPE
        process = self._process = subprocess.Popen(command, 0, stdin=pipe, stdout=pipe, env=env)
        assert process.stdin
        with suppress(OSError):
            process.stdin.write(f"{json.dumps(asdict(self._plan))}\n".encode())
        if self._closed:
            process.kill()
        return process

    def _inquest(self, number: int, status: int) -> Failure:
        self._stop()
        words = self._last_words.read_text("utf-8", "replace")
        seat = next(iter(self._thinking.read_bytes()), NO_SEAT)
        stalled = words.startswith("Timeout (")
        lines = [line for line in words.splitlines(keepends=True) if _is_the_bots(line)]
        said = "".join(lines) or f"The process ended with status {status}.\n"
        return Failure(
            number, "stalled" if stalled else "crashed", None if seat == NO_SEAT else seat, said
        )

    def _stop(self) -> None:
        process, self._process = self._process, None
        if process is not None:
            with process:
                process.kill()


def _is_the_bots(line: str) -> bool:
    """A line of a dump, unless it is a frame of our own."""
    return str(Path(__file__).parents[1]) not in line and "<frozen runpy>" not in line
