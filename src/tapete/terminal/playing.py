"""Plays a sitting in the way that suits the standard streams."""

from __future__ import annotations

import io
import os
import shutil
import sys

from . import scores
from .blocks import NARROWEST, WIDEST
from .pen import Pen
from .sitting import Sitting
from .table import Drawing
from .transcript import Transcript, write


def play_out(sitting: Sitting, language: str) -> None:
    """Returns at the end of the match, or when the player leaves it."""
    source, out = sys.stdin or io.StringIO(), sys.stdout or io.StringIO()
    pen = Pen(language, out.encoding or "utf-8")
    columns = max(NARROWEST, min(shutil.get_terminal_size().columns, WIDEST))
    on_a_screen = out.isatty() and os.environ.get("TERM") not in ("dumb", "unknown")
    if on_a_screen and source.isatty():
        from .screen import Screen  # Slow to import, and of no use to a pipe.

        Screen(sitting, pen).run()
    else:
        if isinstance(source, io.TextIOWrapper):
            source.reconfigure(errors="replace")
        wipes = on_a_screen and sitting.listing.tests_memory
        Transcript(sitting, pen, source, out, columns, wipes).run()
    if sitting.match.over:
        listing, view = sitting.listing, sitting.view
        drawing = Drawing(pen, view, sitting.scene, columns, sitting.now)
        ending = scores.last_round(pen, listing, view, columns)
        ending = ending or [row for part in drawing.parts() for row in part]
        heading = drawing.heading(listing.text("title"))
        write([[], *heading, *ending, [], *scores.result(pen, listing, view, columns)], out)
