"""Hints for Golf: the bot's move, with what it does to the grid."""

from __future__ import annotations

from ...engine.cards import Card
from ...engine.chance import FastChance
from ...engine.moves import Move
from ...engine.text import Text
from ...engine.view import View
from ..listing import Hint
from . import bot
from .bot import Position
from .grid import cancelled, points_in_view, value
from .rules import DRAW, FLIP, OPEN, REPLACE, TAKE, WORDS, Phase


def hint(view: View) -> Hint:
    move = bot.normal(view, FastChance(0))
    if move.uses(OPEN):
        return Hint(move, Text("golf.hint.two_columns"))
    position = Position(view)
    if move.uses(DRAW):
        return Hint(move, _why_draw(position, view.visible("discards").lowest()))
    if move.uses(TAKE):
        card = view.visible("discards").lowest()
        gain = _gain(position, card, position.best_use(card, False)[1])
        return Hint(move, gain or Text("golf.hint.no_surprise"))
    if move.uses(REPLACE):
        card = view.hand.lowest()
        return Hint(move, _gain(position, card, move) or _why_keep(view, position, card))
    if move.uses(FLIP):
        closes = _closes(position, move)
        return Hint(move, Text("golf.hint.closes" if closes else "golf.hint.learn"))
    return Hint(move, Text("golf.hint.too_late" if position.last_turn else "golf.hint.stay_open"))


def _closes(position: Position, move: Move) -> bool:
    return not position.last_turn and position.hidden == [WORDS.index(move.words[0])]


def _why_draw(position: Position, discard: Card) -> Text:
    worth = value(discard, position.options)
    pairs = any(card and card.rank is discard.rank for card in position.grid)
    if worth > bot.LOW_CARD and not pairs:
        return Text("golf.hint.poor_discard", n=worth)
    return Text("golf.hint.free_look")


def _gain(position: Position, card: Card, replacement: Move) -> Text | None:
    """What there is to be said for putting `card` in that place."""
    at, options = WORDS.index(replacement.words[0]), position.options
    before, after = position.grid, position.grid.copy()
    after[at] = card
    if cancelled(after, at) and not cancelled(before, at):
        return Text("golf.hint.pair")
    if _closes(position, replacement):
        return Text("golf.hint.closes")
    old = before[at]
    if old is None:
        low = value(card, options) < position.mean
        return Text("golf.hint.below_average", n=value(card, options)) if low else None
    saved = points_in_view(before, options) - points_in_view(after, options)
    return Text("golf.hint.lower", card=old, n=saved) if saved > 0 else None


def _why_keep(view: View, position: Position, card: Card) -> Text:
    if view.variables["phase"] is Phase.TAKEN:
        return Text("golf.hint.must_place")
    return Text("golf.hint.deny" if position.gift(card) else "golf.hint.as_good")
