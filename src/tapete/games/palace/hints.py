"""Hints for Palace: the normal bot's move, and what it does to the pile or the next player."""

from __future__ import annotations

from ...engine.cards import Cards, Rank
from ...engine.chance import FastChance
from ...engine.text import Text
from ...engine.view import View
from ...engine.zones import Seat
from ..listing import Hint
from . import bot
from .pile import OF_RANK, WILD, burns, cards_fitting
from .rules import FLIP, READY, TAKE, TRADE, VOTE, Phase


def hint(view: View) -> Hint:
    assert view.seat is not None
    if view.variables["phase"] is Phase.VOTING:
        return Hint(VOTE.naming(str(view.seat)), Text("palace.hint.vote"))
    # The same luck at every turn could send the same cards round for ever.
    move = bot.normal(view, FastChance(view.variables["turns"]))
    if move.uses(TRADE):
        return Hint(move, Text("palace.hint.trade"))
    if move.uses(READY):
        return Hint(move, Text("palace.hint.ready"))
    if move.uses(FLIP):
        return Hint(move, Text("palace.hint.flip"))
    if move.uses(TAKE):
        return Hint(move, Text("palace.hint.take", card=view.zone("pile")[-1]))
    return Hint(move, _power(view, move.cards) or _why_ordinary(view, view.seat, move.cards))


def _power(view: View, cards: Cards) -> Text | None:
    if len(cards) == _cards_left(view, view.seat):
        return Text("palace.hint.go_out")
    if cards[0].rank is Rank.TEN:
        return Text("palace.hint.ten")
    if burns([*filter(None, view.zone("pile")), *cards]):
        return Text("palace.hint.four")
    return Text("palace.hint.two") if cards[0].rank is Rank.TWO else None


def _why_ordinary(view: View, seat: Seat, cards: Cards) -> Text:
    rival, rank = bot.next_player(view, seat), cards[0].rank
    answers = bot.possible_answers(view, rival, view.memory)
    if answers and not answers & cards_fitting(cards[0]):
        return Text("palace.hint.unanswerable", who=rival)
    playable = Cards.collect([move.card for move in view.moves if move.size == 1])
    if any(card.rank < rank for card in playable - WILD):
        last_blind = not answers and _cards_left(view, rival) == 1
        return Text("palace.hint.last_blind", who=rival) if last_blind else Text("palace.hint.vary")
    if len(cards) > 1:
        return Text("palace.hint.several", n=len(cards))
    if playable & OF_RANK[rank] != cards:
        return Text("palace.hint.keep_one")
    return Text("palace.hint.only" if playable == cards else "palace.hint.lowest")


def _cards_left(view: View, seat: Seat | None) -> int:
    return sum(len(view.zone(layer, seat)) for layer in ("hand", "face_up", "blind"))
