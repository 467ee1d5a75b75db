"""What the launchers say. They run before a language is chosen, so they say it in both."""

import io
import signal
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from types import FrameType
from typing import NoReturn

BAR_WIDTH = 30


class Problem(Exception):
    """Something that the user can put right, with the instruction for doing so."""

    def __init__(self, spanish: str, english: str) -> None:
        super().__init__(f"{spanish}\n\n{english}")


def say(spanish: str, english: str) -> None:
    print(spanish, english, sep="\n", flush=True)


class Progress:
    """A bar that only grows, so that it reads the same in a terminal and in a log."""

    def __init__(self) -> None:
        self._drawn = 0

    def show(self, fraction: float) -> None:
        length = max(self._drawn, int(min(fraction, 1) * BAR_WIDTH))
        print("#" * (length - self._drawn), end="", flush=True)
        self._drawn = length

    def finish(self) -> None:
        self.show(1)
        print(" 100%", flush=True)


@contextmanager
def plain_exits() -> Iterator[None]:
    """End with an instruction instead of a traceback, and unwind on a signal."""
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="replace")
    signal.signal(signal.SIGTERM, _unwind)
    # Under nohup the signal is ignored, and the server must inherit that.
    if sys.platform != "win32" and signal.getsignal(signal.SIGHUP) != signal.SIG_IGN:
        signal.signal(signal.SIGHUP, _unwind)
    try:
        yield
    except KeyboardInterrupt:
        print()
        sys.exit(128 + signal.SIGINT)
    except Problem as problem:
        sys.exit(f"\n{problem}")
    except OSError as error:
        sys.exit(
            f"\nTapete no pudo usar su carpeta: {error}\n"
            "Cópiala entera a un lugar tuyo con espacio libre y repite el comando.\n\n"
            f"Tapete could not use its folder: {error}\n"
            "Copy all of it to a place of your own with free space and run the command again."
        )


def _unwind(number: int, frame: FrameType | None) -> NoReturn:
    sys.exit(128 + number)
