"""Finds the reason why a move is not among those offered."""

from __future__ import annotations

from .errors import IllegalMove, UnreadableMove
from .game import AnyGame
from .moves import Move
from .offers import Offer
from .text import Text
from .zones import Seat


def refuse(game: AnyGame, seat: Seat, move: Move) -> IllegalMove:
    if not game.in_round:
        return IllegalMove(Text("refusal.match_over"))
    offers = game.moves(seat).alternatives()
    same_verb = [offer for offer in offers if move.uses(offer.verb)]
    if same_verb and move.words and not any(offer.then for offer in same_verb):
        key = "refusal.not_a_card" if same_verb[0].pick else "refusal.stray_word"
        return UnreadableMove(Text(key, word=move.words[0]))
    objection = game.objection(seat, move)
    if objection is not None:
        return IllegalMove(objection)
    if same_verb:
        return IllegalMove(_misfit(same_verb, move))
    if seat not in game.waiting:
        return IllegalMove(Text("refusal.not_your_turn"))
    verbs = ", ".join(dict.fromkeys([offer.verb.name for offer in offers]))
    return IllegalMove(Text("refusal.not_now", verb=move.verb, verbs=verbs))


def _misfit(offers: list[Offer], move: Move) -> Text:
    picks = {offer.pick for offer in offers}
    if len(picks) == 1 and len(move.cards) not in picks:
        n = offers[0].pick
        return Text("refusal.pick_exactly", n=n) if n else Text("refusal.takes_no_cards")
    return Text("refusal.not_offered", example=repr(offers[0].at(0)))
