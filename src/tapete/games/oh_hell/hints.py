"""Hints for Oh Hell: the normal bot's move, and a fact of the position that speaks for it."""

from __future__ import annotations

from ...engine.cards import JOKER, NO_SUIT, Card, Rank
from ...engine.chance import FastChance
from ...engine.text import Text
from ...engine.view import View
from ...layout.trick_hints import why_play
from ...mechanics.outlook import Outlook
from ...mechanics.trumps import with_trumps
from ..listing import Hint
from .bot import normal
from .rules import BID


def hint(view: View) -> Hint:
    move = normal(view, FastChance(0))
    outlook = Outlook(view, with_trumps(view.variables["trumps"]))
    if move.uses(BID):
        return Hint(move, _why_bid(view, outlook, int(move.words[0])))
    return Hint(move, _why_play(view, outlook, move.card))


def _why_bid(view: View, outlook: Outlook, bid: int) -> Text:
    hand, ranking = view.hand, outlook.ranking
    if len(view.moves) == 1:
        return Text("oh_hell.hint.only_bid")
    if bid == 0 and all(outlook.rivals_may_hold(ranking.beating(card)) for card in hand):
        return Text("oh_hell.hint.none_sure")
    if ranking.trumps is NO_SUIT:
        return Text("oh_hell.hint.no_trumps", n=len([c for c in hand if c.rank >= Rank.JACK]))
    strong = len([card for card in hand if card.rank >= Rank.ACE or outlook.is_trump(card)])
    if JOKER in hand:
        return Text("oh_hell.hint.count_wizards", n=strong)
    if strong:
        return Text("oh_hell.hint.count", n=strong)
    return Text("oh_hell.hint.weak" if BID.naming("0") in view.moves else "oh_hell.hint.not_zero")


def _why_play(view: View, outlook: Outlook, card: Card) -> Text:
    seat = view.seat or 0
    needed = view.variables["bids"][seat] - view.variables["tricks_won"][seat]
    if card is JOKER and len(view.hand) > 1:
        return Text(
            "oh_hell.hint.wizard" if outlook.would_win(card) else "oh_hell.hint.late_wizard"
        )
    if needed > 0 or (needed < 0 and view.options["soft_scoring"]):
        return why_play(outlook, card)
    motive = Text("oh_hell.hint.over" if needed else "oh_hell.hint.enough")
    return why_play(outlook, card, avoiding=motive)
