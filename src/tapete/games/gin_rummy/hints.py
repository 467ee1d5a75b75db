"""Hints for Gin Rummy: the bot's move, with what it does to the melds and the deadwood."""

from __future__ import annotations

from ...engine.cards import Card, Cards
from ...engine.chance import FastChance
from ...engine.text import Text
from ...engine.view import View
from ...mechanics.melds import best_melds, deadwood, melds_of_three, pips
from ..listing import Hint
from . import bot
from .rules import DISCARD, KNOCK, TAKE, Phase


def hint(view: View) -> Hint:
    move = bot.normal(view, FastChance(0))
    if move.uses(KNOCK):
        left = deadwood(view.hand - move.cards)
        return Hint(move, Text("gin_rummy.hint.knock" if left else "gin_rummy.hint.gin", n=left))
    if move.uses(DISCARD):
        return Hint(move, _why_discard(view, move.card))
    if view.variables["phase"] is Phase.REFUSED:
        return Hint(move, Text("gin_rummy.hint.refused"))
    why = _why_take if move.uses(TAKE) else _why_leave
    return Hint(move, why(view.hand, view.visible("discards").lowest()))


def _why_take(hand: Cards, upcard: Card) -> Text:
    for meld in best_melds(hand | upcard.alone).melds:
        if upcard in meld:
            run = meld.of(upcard.suit) == meld
            return Text("gin_rummy.hint.run" if run else "gin_rummy.hint.set", n=len(meld))
    return Text("gin_rummy.hint.then_knock", n=bot.deadwood_with(hand, upcard))


def _why_leave(hand: Cards, upcard: Card) -> Text:
    if not any(meld.without(upcard) <= hand for meld in melds_of_three(upcard)):
        return Text("gin_rummy.hint.no_meld")
    if bot.deadwood_with(hand, upcard) >= deadwood(hand):
        return Text("gin_rummy.hint.no_gain")
    return Text("gin_rummy.hint.breaks_a_meld")


def _is_promising(card: Card, loose: Cards) -> bool:
    """Whether one more card would meld it with another loose one."""
    return any(len(meld - loose) == 1 for meld in melds_of_three(card))


def _why_discard(view: View, card: Card) -> Text:
    if view.moves.using(KNOCK):
        return Text("gin_rummy.hint.late", n=min(bot.deadwood_by_discard(view).values()))
    loose = best_melds(view.hand).loose
    if card not in loose:
        return Text("gin_rummy.hint.least", n=deadwood(view.hand.without(card)))
    higher = [other for other in loose if pips(other) > pips(card)]
    if not higher:
        return Text("gin_rummy.hint.highest", n=pips(card))
    if all(_is_promising(other, loose.without(card)) for other in higher):
        return Text("gin_rummy.hint.keep_higher")
    if not _is_promising(card, loose):
        return Text("gin_rummy.hint.lonely")
    return Text("gin_rummy.hint.loose", n=pips(card))
