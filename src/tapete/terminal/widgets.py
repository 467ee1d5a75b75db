"""Draws what a scene shows beside cards."""

from __future__ import annotations

from typing import assert_never

from ..engine.text import Text
from ..engine.view import View
from ..layout import Badge, Clock, Counter, Meter, PegBoard, Pegs, Speech, Tally
from .blocks import BOLD, CLOTH, FAINT, LIT, Block, Row, aligned, joined, wrapped
from .pen import YOU, Pen

Widget = Badge | Clock | Meter | Counter | Speech | Tally | PegBoard

_BAR = 12
_BESIDE_A_TRACK = 18  # Its player's name, and the score.


def draw_widget(pen: Pen, widget: Widget, view: View, now: int, columns: int) -> Block:
    match widget:
        case Badge():
            return wrapped(pen.text(widget.text, LIT if widget.light else ""), columns)
        case Clock():
            return [_clock(widget, view, now)]
        case Counter():
            value = pen.text(widget.value, LIT if widget.lit else BOLD)
            return wrapped(joined([pen.text(widget.label), value], ": "), columns)
        case Meter():
            clock = _clock(widget.clock, view, now) if widget.clock else []
            title = joined([_bar(pen, widget.fraction), pen.text(widget.title, BOLD)])
            note = joined([pen.text(widget.note), clock], "  ")
            return wrapped(title, columns) + wrapped(note, columns)
        case Speech():
            quote = pen.text(Text("terminal.quote", words=widget.quote), BOLD)
            return wrapped(joined([pen.text(widget.note), quote]), columns)
        case Tally():
            styles = [""] * (len(widget.lines) - 1) + [BOLD]
            lines = zip(widget.lines, styles, strict=True)
            cells = [[pen.text(text, style) for text in line] for line, style in lines]
            return aligned(cells, 2, right=True)
        case PegBoard():
            return aligned([_track(pen, pegs, widget.target, columns) for pegs in widget.tracks], 1)
    assert_never(widget)


def seconds_left(view: View, timer: str, now: int) -> int:
    due = next((each.due for each in view.timers if each.name == timer), now)
    return max(0, -((now - due) // 1000))


def _clock(clock: Clock, view: View, now: int) -> Row:
    seconds = seconds_left(view, clock.timer, now) if clock.timer else now // 1000
    if clock.countdown:
        return [(LIT, f"{seconds}...")]
    return [("", f"{seconds // 60}:{seconds % 60:02}")]


def _bar(pen: Pen, fraction: float) -> Row:
    full = max(round(fraction * _BAR), fraction > 0)
    return pen.words("█" * full, CLOTH) + pen.words("·" * (_BAR - full), FAINT)


def _track(pen: Pen, pegs: Pegs, target: int, columns: int) -> list[Row]:
    last = max(1, min(target, columns - _BESIDE_A_TRACK - 1))
    holes = [pen.words("·", FAINT)] * (last + 1)
    for points, peg in ((pegs.back, "○"), (pegs.front, "●")):
        hole = max(0, min(points, target)) * last // target
        holes[hole] = pen.words(peg, LIT if pegs.seat == YOU else CLOTH)
    score = [(BOLD, str(pegs.front)), (FAINT, f"/{target}")]
    return [pen.name(pegs.seat), joined(holes, ""), score]
