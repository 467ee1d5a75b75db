"""Hints for President: the normal bot's move, and what it wins or saves."""

from __future__ import annotations

from ...engine.cards import JOKER, Cards
from ...engine.chance import FastChance
from ...engine.text import Text
from ...engine.view import View
from ..listing import Hint
from . import bot
from .bot import Position
from .order import sets_in, strength
from .rules import GIVE, PASS, PLAY


def hint(view: View) -> Hint:
    move = bot.normal(view, FastChance(0))
    if move is None:
        return Hint(None, Text("president.hint.keep_bomb"))
    if move.uses(GIVE):
        lowest = max(map(strength, move.cards)) <= min(map(strength, view.hand - move.cards))
        key = "president.hint.give_lowest" if lowest else "president.hint.give_loose"
        return Hint(move, Text(key))
    position = Position(view)
    if move.uses(PASS):
        return Hint(move, _why_pass(view, position))
    return Hint(move, _outcome(view, position, move.cards) or _why_these(position, move.cards))


def _why_pass(view: View, position: Position) -> Text:
    plays = [move.cards for move in view.moves.using(PLAY)]
    if not plays:
        return Text("president.hint.cannot")
    if all(map(position.is_bomb, plays)):
        return Text("president.hint.keep_bomb")
    if all(strength(cards[0]) >= bot.TWO for cards in plays):
        return Text("president.hint.save_best")
    whole = any(cards in position.sets for cards in plays)
    return Text("president.hint.wait" if whole else "president.hint.no_split")


def _outcome(view: View, position: Position, cards: Cards) -> Text | None:
    """What a play is sure to do, if anything."""
    if cards == view.hand:
        return Text("president.hint.go_out")
    if position.is_bomb(cards):
        return Text("president.hint.bomb")
    if JOKER in cards and view.options["closing_cards"]:
        return Text("president.hint.joker")
    if not position.keeps_the_lead(cards):
        return None
    return Text("president.hint.sure_but_bombs" if position.bombs_on else "president.hint.sure")


def _why_these(position: Position, cards: Cards) -> Text:
    size, leading = len(cards), not position.to_beat
    able = position.sets if leading else sets_in(position.hand, above=position.to_beat[0])
    lower = [each for each in able if strength(each[0]) < strength(cards[0])]
    if leading:
        if size > 1 and 1 in position.rivals:
            return Text("president.hint.lead_set")
        if not lower:
            return Text("president.hint.lead_lowest")
        spares_a_bomb = all(map(position.is_bomb, lower))
        return Text("president.hint.keep_bomb" if spares_a_bomb else "president.hint.block")
    sizes = [len(each) for each in lower if len(each) >= size]
    if not sizes:
        return Text("president.hint.cheapest")
    return Text("president.hint.block" if size in sizes else "president.hint.keep_set")
