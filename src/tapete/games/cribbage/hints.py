"""Hints for Cribbage: the bot's move, with the points that it makes or denies."""

from __future__ import annotations

from ...engine.cards import DECK, Card, Cards
from ...engine.chance import FastChance
from ...engine.text import Text
from ...engine.view import View
from ..listing import Hint
from . import bot
from .counting import FIFTEEN, LIMIT, count_of, pegging, show, total, value
from .rules import CRIB, PLAY

HIGHEST_VALUE = 10


def hint(view: View) -> Hint:
    move = bot.normal(view, FastChance(0))
    if move.uses(CRIB):
        return Hint(move, _why_discard(view, move.cards))
    if move.uses(PLAY):
        return Hint(move, _why_play(view, move.card))
    return Hint(move, Text("cribbage.refusal.said_go"))


def _why_discard(view: View, thrown: Cards) -> Text:
    kept, (one, other) = view.hand - thrown, thrown
    scores = [total(show(kept, cut, nobs=view.options["nobs"])) for cut in DECK - view.hand]
    together = one.rank is other.rank or value(one) + value(other) == FIFTEEN
    if together and view.seat == view.dealer:
        return Text("cribbage.hint.feed_crib")
    if not min(scores):
        return Text("cribbage.hint.hopeful", n=sum(map(bool, scores)), of=len(scores))
    if not together and view.seat != view.dealer:
        return Text("cribbage.hint.starve_crib", n=min(scores))
    return Text("cribbage.hint.keep", n=min(scores))


def _why_play(view: View, card: Card) -> Text:
    seat = view.waiting[0]
    played = [*(each for each in view.zone("count") if each), card]
    made, count = pegging(played), count_of(played)
    if view.scores[seat] + total(made) >= view.options["target_score"]:
        return Text("cribbage.hint.wins", n=total(made))
    if made:
        best = max(made, key=lambda each: each.points)
        return Text(f"cribbage.hint.{best.kind.name.lower()}", n=best.points)
    if len(view.moves) == 1:
        return Text("cribbage.hint.last" if len(view.hand) == 1 else "cribbage.hint.only")
    if not view.zone("hand", 1 - seat) or view.variables["said_go"] is not None:
        return Text("cribbage.hint.unanswered")
    twin = any(other.rank is card.rank for other in view.hand.without(card))
    if twin and count + 2 * value(card) <= LIMIT:
        return Text("cribbage.hint.bait")
    if count < FIFTEEN - HIGHEST_VALUE or FIFTEEN < count < LIMIT - HIGHEST_VALUE:
        return Text("cribbage.hint.out_of_reach", n=count)
    if count > LIMIT - HIGHEST_VALUE:
        return Text("cribbage.hint.squeeze", n=count, room=LIMIT - count)
    if count + HIGHEST_VALUE not in (FIFTEEN, LIMIT):
        return Text("cribbage.hint.no_ten", n=count)
    return Text("cribbage.hint.fits", n=count)
