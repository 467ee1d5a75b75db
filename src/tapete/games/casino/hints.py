"""Hints for Casino: the next step of the bot's plan, with what the plan is for."""

from __future__ import annotations

from ...engine.cards import SPADES, Card
from ...engine.text import Text
from ...engine.view import View
from ..listing import Hint
from . import bot
from .bot import POINTS, Play
from .rules import ADD, BUILD, CAPTURE, DROP
from .sums import total


def hint(view: View) -> Hint:
    play = bot.plan(view)
    move = bot.step_towards(play, view)
    if move.uses(DROP):
        return Hint(move, Text("casino.hint.unpick"))
    if move.uses(ADD):
        return Hint(move, _why_pick(view, play, move.card))
    if play.verb is CAPTURE:
        return Hint(move, _why_capture(view, play))
    return Hint(move, _why_build(view, play) if play.verb is BUILD else _why_trail(view, play.card))


def _why_pick(view: View, play: Play, card: Card) -> Text:
    if play.verb is BUILD:
        built = play.card.number + total(play.picked)
        return Text("casino.hint.pick_to_build", cards=play.picked, card=play.card, n=built)
    if card not in view.visible("loose"):
        return Text("casino.hint.pick_build", n=play.card.number)
    if card.number == play.card.number:
        return Text("casino.hint.pick_twin", card=play.card)
    return Text("casino.hint.pick_sum", n=play.card.number)


def _why_capture(view: View, play: Play) -> Text:
    haul = play.picked | play.card.alone
    if play.picked == bot.table_of(view).cards():
        return Text("casino.hint.sweep")
    if scoring := tuple(card for card in haul if card in POINTS):
        return Text("casino.hint.points", cards=scoring, n=sum(POINTS[card] for card in scoring))
    if play.picked & view.visible("build", view.seat):
        return Text("casino.hint.own_build")
    if len(haul.of(SPADES)) > 1:
        return Text("casino.hint.spades", n=len(haul.of(SPADES)))
    return Text("casino.hint.cards", n=len(haul))


def _why_build(view: View, play: Play) -> Text:
    stolen = play.picked - view.visible("loose") - view.visible("build", view.seat)
    key = "casino.hint.steal" if stolen else "casino.hint.build"
    return Text(key, n=play.card.number + total(play.picked))


def _why_trail(view: View, card: Card) -> Text:
    if any(other.number == card.number for other in view.hand.without(card)):
        return Text("casino.hint.twin_in_hand")
    if any(play.verb is CAPTURE for play in bot.options(view)):
        return Text("casino.hint.wait")
    return Text("casino.hint.nothing" if card in POINTS else "casino.hint.cheap")
