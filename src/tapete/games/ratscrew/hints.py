"""Hints for Ratscrew: whether the pile is worth a slap, and why."""

from __future__ import annotations

from ...engine.text import Text
from ...engine.view import View
from ..listing import Hint
from .patterns import pattern_on
from .rules import FLIP, SLAP
from .scoring import Options


def hint(view: View) -> Hint:
    pattern = pattern_on([card for card in view.zone("pile") if card], Options(**view.options))
    if pattern is not None and SLAP.bare in view.moves:
        return Hint(SLAP.bare, Text(f"ratscrew.hint.{pattern.name.lower()}"))
    if view.seat not in view.waiting:
        can_pay = view.zone("stack", view.seat)
        return Hint(None, Text("ratscrew.hint.hold" if can_pay else "ratscrew.hint.hold_empty"))
    tries = view.variables["tries"]
    reason = Text("ratscrew.hint.answer", n=tries) if tries else Text("ratscrew.hint.flip")
    return Hint(FLIP.bare, reason)
