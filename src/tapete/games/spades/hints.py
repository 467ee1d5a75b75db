"""Hints for Spades: the normal bot's move, and a fact of the position that speaks for it."""

from __future__ import annotations

from ...engine.cards import SPADES, Card, Rank
from ...engine.chance import FastChance
from ...engine.text import Text
from ...engine.view import View
from ...engine.zones import Seat
from ...layout.trick_hints import why_play
from ...mechanics.outlook import Outlook
from ...mechanics.partners import partner_of, rivals_of, side_of
from ..listing import Hint
from .bot import can_set_rivals, normal, standing_nils, tricks_needed
from .rules import BID, BLIND_NIL, LOOK, NIL, RANKING
from .scoring import Entry


def hint(view: View) -> Hint:
    move, seat = normal(view, FastChance(0)), view.seat or 0
    if move.uses(LOOK):
        return Hint(move, Text("spades.hint.look"))
    if move.uses(BLIND_NIL):
        behind = view.scores[rivals_of(seat)[0]] - view.scores[seat]
        return Hint(move, Text("spades.hint.blind_nil", n=behind))
    if move.uses(NIL):
        return Hint(move, Text("spades.hint.nil"))
    if move.uses(BID):
        high = len([card for card in view.hand if card.rank >= Rank.KING])
        return Hint(move, Text("spades.hint.bid", high=high, spades=len(view.hand.of(SPADES))))
    return Hint(move, _why_play(view, seat, move.card))


def _why_play(view: View, seat: Seat, card: Card) -> Text:
    entry, partner = Entry(view.variables["bids"], view.variables["tricks_won"]), partner_of(seat)
    outlook, nils = Outlook(view, RANKING, partner), standing_nils(entry)
    if seat in nils or len(outlook.legal) == 1:
        return why_play(outlook, card, avoiding=Text("spades.hint.own_nil"))
    if partner in nils and (partner in outlook.later or outlook.ahead == partner):
        return Text("spades.hint.cover" if outlook.winners() else "spades.hint.cannot_cover")
    if outlook.ahead in nils and not outlook.would_win(card):
        return Text("spades.hint.break_nil", who=outlook.ahead)
    made = tricks_needed(entry, side_of(seat)) <= 0
    in_danger = [each for each in nils if each == outlook.ahead or (made and each in outlook.later)]
    if in_danger:
        return why_play(outlook, card, avoiding=Text("spades.hint.rival_nil"))
    if made and not can_set_rivals(entry, seat, len(view.hand)):
        return why_play(outlook, card, avoiding=Text("spades.hint.bags"))
    return why_play(outlook, card)
