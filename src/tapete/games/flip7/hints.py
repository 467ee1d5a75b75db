"""Hints for Flip 7: the normal bot's move, with the odds that anyone could count."""

from __future__ import annotations

from ...engine.cards import JOKER
from ...engine.chance import FastChance
from ...engine.moves import Move
from ...engine.text import Text
from ...engine.view import View
from ..listing import Hint
from . import bot
from .bot import Position
from .rules import FREEZE, GIVE, HIT


def hint(view: View) -> Hint:
    move, position = bot.normal(view, FastChance(0)), Position(view)
    return Hint(move, _why_aim(position, move) if move.words else _why_turn(position, move))


def _why_turn(position: Position, move: Move) -> Text:
    row, total = position.rows[position.seat], position.totals[position.seat]
    coming = len(position.coming)
    busting = len([card for card in position.coming if position.faces.repeats(card, row)])
    if not move.uses(HIT):
        if total >= position.goal and total == max(position.totals):
            return Text("flip7.hint.target")
        return Text("flip7.hint.stay", n=busting, of=coming, worth=position.faces.worth(row))
    if JOKER in row:
        return Text("flip7.hint.protected")
    if not busting:
        return Text("flip7.hint.no_risk")
    if position.is_beaten():
        return Text("flip7.hint.behind")
    return Text("flip7.hint.hit", n=busting, of=coming)


def _why_aim(position: Position, move: Move) -> Text:
    target = int(move.words[0])
    row, own = position.rows[target], target == position.seat
    worth = position.faces.worth(row)
    if move.uses(GIVE):
        return Text("flip7.hint.give", who=target)
    if move.uses(FREEZE):
        return Text("flip7.hint.freeze_self" if own else "flip7.hint.freeze", who=target, n=worth)
    if own:
        key = "flip7.hint.force_protected" if JOKER in row else "flip7.hint.force_self"
        return Text(key, n=worth)
    return Text("flip7.hint.force" if worth else "flip7.hint.force_empty", who=target, n=worth)
