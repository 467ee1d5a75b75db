"""Hints for Crazy Eights: the normal bot's play, and never a call forgotten."""

from __future__ import annotations

from ...engine.cards import JOKER, SUITS, Card, Rank, Suit
from ...engine.moves import Move
from ...engine.text import Text
from ...engine.view import View
from ..listing import Hint
from . import bot
from .faces import WILD, value
from .rules import CATCH, LAST, PASS, PLAY

_FEW_CARDS = 2


def hint(view: View) -> Hint:
    assert view.seat is not None
    exposed = view.variables["exposed"]
    if CATCH.bare in view.moves:
        return Hint(CATCH.bare, Text("crazy_eights.hint.catch", who=exposed))
    if exposed == view.seat:
        return Hint(LAST.bare, Text("crazy_eights.hint.call"))
    if view.seat not in view.waiting:
        return Hint(None, Text("crazy_eights.hint.safe"))
    if LAST.bare in view.moves and len(view.hand) == 2:
        return Hint(LAST.bare, Text("crazy_eights.hint.call_ahead"))
    move = bot.best_turn(view, view.seat)
    return Hint(move, _why_play(view, move) if move.uses(PLAY) else _why_not_play(view, move))


def _why_not_play(view: View, move: Move) -> Text:
    if move == PASS.bare:
        return Text("crazy_eights.hint.stuck")
    if view.variables["debt"]:
        return Text("crazy_eights.hint.pay")
    drawing = view.variables["drawing"]
    return Text("crazy_eights.hint.draw_on" if drawing else "crazy_eights.hint.draw")


def _why_play(view: View, move: Move) -> Text:
    if len(view.hand) == 1:
        return Text("crazy_eights.hint.go_out")
    if view.variables["debt"]:
        return Text("crazy_eights.hint.pass_debt")
    up_next = (view.variables["turn"] + view.variables["direction"]) % view.players
    held = len(view.zone("hand", up_next))
    if held <= _FEW_CARDS and _hinders(view, move.card):
        return Text("crazy_eights.hint.hinder", who=up_next, n=held)
    return _why_wild(view, move) if move.card in WILD else _why_plain(view, move.card)


def _hinders(view: View, card: Card) -> bool:
    reverses = card.rank is Rank.ACE and view.players > 2
    attacks = card is JOKER or card.rank in (Rank.TWO, Rank.JACK)
    return view.options["uno_mode"] and (reverses or attacks)


def _why_wild(view: View, move: Move) -> Text:
    rivals = [seat for seat in range(view.players) if seat != view.seat]
    if any(len(view.zone("hand", seat)) == 1 for seat in rivals):
        return Text("crazy_eights.hint.shed_wild")
    plain, named = view.hand - WILD, Suit.parse(move.words[0])
    if plain and len(plain.of(named)) == max(len(plain.of(suit)) for suit in SUITS):
        return Text("crazy_eights.hint.name_longest", suit=named)
    return Text("crazy_eights.hint.wild", suit=named)


def _why_plain(view: View, card: Card) -> Text:
    others = {move.card for move in view.moves.using(PLAY)} - {card}
    if not others:
        return Text("crazy_eights.hint.only")
    plain = [other for other in others if other not in WILD]
    if not plain:
        return Text("crazy_eights.hint.keep_wild")
    left = len((view.hand - WILD).of(card.suit)) - 1
    if left and any(other.suit is not card.suit for other in plain):
        return Text("crazy_eights.hint.long_suit", n=left)
    if value(card) > max(map(value, plain)):
        return Text("crazy_eights.hint.costly", n=value(card))
    follows = card.suit is view.variables["suit"]
    return Text("crazy_eights.hint.same_suit" if follows else "crazy_eights.hint.same_rank")
