"""Plays line by line, as through a pipe. Time is virtual, and stands still at each prompt."""

from __future__ import annotations

from typing import TextIO

from ..bots.running import MAX_STEPS
from ..engine.errors import Refusal
from ..engine.text import Text
from . import scores
from .blocks import Block, indented, plain, wrapped
from .commands import Command
from .dialogue import LONGEST_LINE, Dialogue, Request
from .pen import FACE, Pen
from .sitting import Moment, Sitting
from .table import Drawing

LONGEST_WAIT_MS = 60_000
MOST_IDLE_LINES = 200  # An endless script that never moves must not run for ever.

_LINES_ON_RESUMING = 8
_SPARE_SCREEN, _USUAL_SCREEN, _WIPE = "\x1b[?1049h", "\x1b[?1049l", "\x1b[H\x1b[2J"


class Transcript:
    def __init__(
        self, sitting: Sitting, pen: Pen, source: TextIO, out: TextIO, columns: int, wipes: bool
    ) -> None:
        """If it `wipes`, `out` is a terminal, and nothing stays on it past the next move."""
        self._sitting, self._pen, self._columns = sitting, pen, columns
        self._source, self._out, self._wipes = source, out, wipes
        self._dialogue = Dialogue(sitting, pen, in_real_time=False)
        self._last_drawn: list[Block] = []

    def run(self) -> None:
        """Returns when the match is over, the player quits or the input ends."""
        self._out.write(_SPARE_SCREEN + _WIPE if self._wipes else "")
        try:
            if not self._sitting.resumed:
                self._print(wrapped(self._pen.text(Text("terminal.intro.typing")), self._columns))
            opening = self._sitting.moments[0]
            self._sitting.moments[0] = opening._replace(lines=opening.lines[-_LINES_ON_RESUMING:])
            while self._reach_a_choice() and self._ask():
                self._out.write(_WIPE if self._wipes else "")
        finally:
            self._out.write(_USUAL_SCREEN if self._wipes else "")
            self._out.flush()

    def _reach_a_choice(self) -> bool:
        sitting = self._sitting
        for _ in range(MAX_STEPS):
            while sitting.moments:
                self._tell(sitting.next_moment())
            if sitting.match.over or sitting.view.moves:
                return not sitting.match.over
            sitting.run(sitting.now + LONGEST_WAIT_MS)
        raise Refusal(Text("terminal.stopped.endless"))

    def _tell(self, moment: Moment) -> None:
        pen, view, listing = self._pen, moment.view, self._sitting.listing
        for line in moment.lines:
            self._print(wrapped(pen.text(line), self._columns))
        on_show = not (view.waiting or view.moves) and any(not each.clock for each in view.timers)
        if moment.milliseconds or on_show:
            parts = Drawing(pen, view, listing.scene(view), self._columns - 2, view.now).parts()
            # A rival's cards or the player's own are worth a repeat only if some have turned up.
            for part, last in zip(parts, self._last_drawn or parts, strict=True):
                if part != last and (part is parts[1] or _faces(part) - _faces(last)):
                    self._print(indented(part, 2))
            self._last_drawn = parts
        if moment.ends_round:
            self._print([[], *scores.last_round(pen, listing, view, self._columns), []])

    def _ask(self) -> bool:
        """Read lines until something happens. Returns whether to go on."""
        sitting, dialogue, columns = self._sitting, self._dialogue, self._columns
        drawing = Drawing(self._pen, sitting.view, sitting.scene, columns, sitting.now)
        self._last_drawn = drawing.parts()
        table = [row for part in self._last_drawn for row in part]
        self._print(
            [[], *drawing.heading(sitting.listing.text("title")), *table, *drawing.status()]
        )
        listed: Block = []
        for _ in range(MOST_IDLE_LINES):
            if (choices := dialogue.choices(columns)) != listed:
                self._print(listed := choices)
            line = self._read()
            request = Request(Command.QUIT) if line is None else dialogue.hear(line, columns)
            self._print(wrapped(dialogue.message, columns))
            if request and request.command is Command.QUIT:
                return False
            if request and request.page is not None:
                self._print(request.page)
            elif request:
                limit = LONGEST_WAIT_MS if request.milliseconds is None else request.milliseconds
                sitting.run(sitting.now + limit)
            if sitting.moments:
                return True
        raise Refusal(Text("terminal.stopped.idle", n=MOST_IDLE_LINES))

    def _read(self) -> str | None:
        self._out.write("> ")
        self._out.flush()
        line = rest = self._source.readline(LONGEST_LINE + 2)
        for _ in range(MAX_STEPS):  # What is left of an overlong line is not another line.
            if len(rest) <= LONGEST_LINE or rest.endswith("\n"):
                break
            rest = self._source.readline(LONGEST_LINE + 2)
        if not (line and self._source.isatty() and self._out.isatty()):
            self._print([self._pen.words(line.strip().lstrip("\ufeff")[: self._columns - 2])])
        return line.rstrip("\r\n") if line else None

    def _print(self, block: Block) -> None:
        write(block, self._out)


def write(block: Block, out: TextIO) -> None:
    out.write("".join(f"{plain(row).rstrip()}\n" for row in block))


def _faces(block: Block) -> set[str]:
    return {text for row in block for style, text in row if FACE in style}
