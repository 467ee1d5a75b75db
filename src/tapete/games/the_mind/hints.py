"""Hints for The Mind: how far off your card is, going by what everyone has seen."""

from __future__ import annotations

from ...engine.chance import FastChance
from ...engine.text import Text
from ...engine.view import View
from ..listing import Hint
from . import bot
from .order import lowest, place
from .rules import AGREE, PLAY, READY, Phase


def hint(view: View) -> Hint:
    phase = view.variables["phase"]
    if phase is Phase.VOTING:
        return Hint(AGREE.bare, Text("the_mind.hint.agree"))
    if not view.hand:
        if phase is Phase.GETTING_READY:
            return Hint(READY.bare, Text("the_mind.hint.ready_empty"))
        return Hint(None, Text("the_mind.hint.watch"))
    card = lowest(view.hand)
    if phase is Phase.GETTING_READY:
        return Hint(READY.bare, Text("the_mind.hint.ready", n=place(card)))
    gap = bot.gap(view, card)
    if not gap:
        return Hint(PLAY(card), Text("the_mind.hint.next"))
    move = bot.normal(view, FastChance(0))
    if move is None:
        return Hint(None, Text("the_mind.hint.wait", n=gap))
    return Hint(move, Text("the_mind.hint.waited" if move.uses(PLAY) else "the_mind.hint.star"))
