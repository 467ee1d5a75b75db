"""Hints for Durak: the normal bot's move, and what it sheds or saves."""

from __future__ import annotations

from ...engine.cards import Card, Suit
from ...engine.chance import FastChance
from ...engine.moves import Move
from ...engine.text import Text
from ...engine.view import View
from ...engine.zones import zone_id
from ..listing import Hint
from . import bot
from .bout import cards_beating, cards_matching, unbeaten
from .rules import ATTACK, DONE, TAKE, TRANSFER


def hint(view: View) -> Hint:
    # The same luck at every bout could send the same cards round for ever.
    move = bot.normal(view, FastChance(view.variables["idle_bouts"]))
    return Hint(move, _why(view, move))


def _why(view: View, move: Move) -> Text:
    if move.uses(DONE):
        return _why_done(view)
    if move.uses(TAKE):
        return _why_take(view)
    if move.uses(TRANSFER):
        return Text("durak.hint.transfer")
    if not move.uses(ATTACK):
        return _why_cover(view, move.card, _attacks(view)[int(move.words[0]) - 1])
    if len(view.hand) == 1 and not view.zone("stock"):
        return Text("durak.hint.go_out")
    if not view.zone("attacks"):
        return _why_open(view, move.card)
    trump = move.card.suit is view.variables["trump"]
    return Text("durak.hint.add_trump" if trump else "durak.hint.add")


def _attacks(view: View) -> list[Card]:
    return [card for card in view.zone("attacks") if card]


def _why_open(view: View, card: Card) -> Text:
    trump: Suit = view.variables["trump"]
    defender, plain = view.variables["defender"], view.hand - trump.cards
    if not view.memory.possible(zone_id("hand", defender)) & cards_beating(card, trump):
        return Text("durak.hint.unanswerable", who=defender)
    if card in plain and card.rank == min(other.rank for other in plain):
        return Text("durak.hint.open_low")
    if not plain and card is view.hand.lowest():
        return Text("durak.hint.open_trump")
    paired = view.hand.without(card) & cards_matching(card.alone)
    return Text("durak.hint.open_pair" if paired else "durak.hint.vary")


def _why_done(view: View) -> Text:
    suits = {move.card.suit for move in view.moves.using(ATTACK)}
    if not suits:
        return Text("durak.hint.nothing_to_add")
    only_trumps = suits == {view.variables["trump"]}
    return Text("durak.hint.keep_trumps" if only_trumps else "durak.hint.keep_high")


def _why_take(view: View) -> Text:
    attacks = _attacks(view)
    for at in unbeaten(len(attacks), view.variables["covered"]):
        if not view.hand & cards_beating(attacks[at], view.variables["trump"]):
            return Text("durak.hint.no_cover", card=attacks[at])
    return Text("durak.hint.too_many")


def _why_cover(view: View, card: Card, attack: Card) -> Text:
    in_suit = (view.hand & cards_beating(attack, view.variables["trump"])).of(attack.suit)
    if not in_suit:
        return Text("durak.hint.trump")
    if card is in_suit.lowest():
        return Text("durak.hint.cheapest", card=attack)
    return Text("durak.hint.safe_rank")  # The bot has no other cause to spend more.
