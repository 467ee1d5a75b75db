"""Hints for Euchre: the normal bot's move, and a fact of the position that speaks for it."""

from __future__ import annotations

from ...engine.cards import Card, Cards, Rank, Suit
from ...engine.chance import FastChance
from ...engine.moves import Move
from ...engine.text import Text
from ...engine.view import View
from ...layout.trick_hints import why_play
from ...mechanics.outlook import Outlook
from ...mechanics.partners import partner_of
from ...mechanics.trick_game import PLAY
from ...mechanics.trumps import with_bowers
from ..listing import Hint
from .bot import normal, suits_on_offer
from .rules import ALONE, DISCARD, ORDER, PASS, Phase
from .scoring import TRICKS, TRICKS_TO_MAKE

JACKS = Cards.ranked(Rank.JACK)


def hint(view: View) -> Hint:
    move = normal(view, FastChance(0))
    if move.uses(PLAY):
        return Hint(move, _why_play(view, move.card))
    if move.uses(DISCARD):
        return Hint(move, _why_discard(view, move.card))
    return Hint(move, _why_pass(view) if move.uses(PASS) else _why_make(view, move))


def _trumps_held(view: View, suit: Suit) -> Cards:
    """If `suit` were chosen now. The dealer would pick up an ordered upcard."""
    held = view.hand & with_bowers(suit).trump_cards
    picks_up = view.variables["phase"] is Phase.ORDERING and view.seat == view.dealer
    return held.with_another(view.variables["upcard"]) if picks_up else held


def _why_pass(view: View) -> Text:
    most = max(len(_trumps_held(view, suit)) for suit in suits_on_offer(view))
    if most == 0:
        return Text("euchre.hint.no_trumps")
    if most >= TRICKS_TO_MAKE:
        return Text("euchre.hint.risk")
    ordering = view.variables["phase"] is Phase.ORDERING
    return Text("euchre.hint.few_trumps" if ordering else "euchre.hint.few_in_any", n=most)


def _why_make(view: View, move: Move) -> Text:
    suit = view.variables["upcard"].suit if move.uses(ORDER) else Suit.parse(move.words[0])
    held = _trumps_held(view, suit)
    count = min(len(held), TRICKS)
    if ALONE in move.words:
        return Text("euchre.hint.alone", n=count)
    if PASS.bare not in view.moves:
        return Text("euchre.hint.stuck", n=count)
    if len(held & JACKS) == 2:
        return Text("euchre.hint.both_bowers")
    if move.uses(ORDER) and view.dealer == partner_of(view.seat or 0):
        return Text("euchre.hint.for_partner", n=count)
    return Text("euchre.hint.make", n=count)


def _why_discard(view: View, card: Card) -> Text:
    plain = view.hand - with_bowers(view.variables["trumps"]).trump_cards
    if not plain:
        return Text("euchre.hint.all_trumps")
    if len(plain.of(card.suit)) == 1:
        return Text("trick.hint.void_to_trump", suit=card.suit)
    return Text("euchre.hint.keep_trumps")


def _why_play(view: View, card: Card) -> Text:
    ranking = with_bowers(view.variables["trumps"])
    outlook = Outlook(view, ranking, partner_of(view.seat or 0))
    if ranking.suit_of(card) is not card.suit and outlook.would_win(card):
        return Text("euchre.hint.left_bower", card=ranking.above(card).lowest())
    return why_play(outlook, card)
