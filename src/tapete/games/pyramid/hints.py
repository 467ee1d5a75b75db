"""What «Pista» says in Pyramid: the normal bot's move, and what it achieves."""

from __future__ import annotations

from ...engine.cards import Cards
from ...engine.chance import FastChance
from ...engine.text import Text
from ...engine.view import View
from ..listing import Hint
from . import bot
from .outlook import clearance, is_stuck
from .rules import DRAW, REMOVE, uncovered


def hint(view: View) -> Hint:
    if removals := clearance(view):
        return Hint(REMOVE(removals[0]), Text("pyramid.hint.clears"))
    move = bot.normal(view, FastChance(0))
    if move.uses(REMOVE):
        return Hint(move, _why_remove(view, move.cards))
    if is_stuck(view):
        return Hint(move, Text("pyramid.hint.stuck"))
    if view.moves.using(REMOVE):
        return Hint(move, Text("pyramid.hint.save"))
    return Hint(move, Text("pyramid.hint.draw" if move.uses(DRAW) else "pyramid.hint.recycle"))


def _why_remove(view: View, cards: Cards) -> Text:
    if len(cards) == 1:
        return Text("pyramid.hint.king")
    dealt, left = view.variables["dealt"], view.visible("pyramid")
    freed = set(uncovered(dealt, left - cards)) - set(uncovered(dealt, left))
    if freed:
        return Text("pyramid.hint.frees", n=len(freed))
    return Text("pyramid.hint.both" if cards <= left else "pyramid.hint.with_discard")
