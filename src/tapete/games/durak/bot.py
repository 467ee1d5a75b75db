"""How the bots play Durak: shed the low cards, and keep trumps for when the stock is gone."""

from __future__ import annotations

from ...engine.cards import NO_CARDS, Card, Cards, Rank, Suit
from ...engine.chance import FastChance
from ...engine.moves import Move, Verb
from ...engine.view import View
from ...engine.zones import zone_id
from ...mechanics.recall import Retention, recalled
from .bout import cards_beating, cards_matching, number_of, unbeaten
from .hard import choose
from .rules import ATTACK, BEAT, DONE, TAKE, TRANSFER

NORMAL_RETAINS = Retention(own=range(12, 60), others=range(12, 60))

TRUMP_WORTH = 13  # So that the lowest trump is dearer than any other ace.
PAIR_WORTH = 1.5  # In ranks: a card with a twin to follow it is a better opening.
SAFE_RANK_WORTH = 2.5  # A cover whose rank is on the table invites no new attack.
LATE_STOCK = 4
STUCK_BOUTS = 8


def easy(view: View, luck: FastChance) -> Move:
    """Covers whenever it can, but as often as not with the first card that comes to hand."""
    moves = [move for move in view.moves if move.cards]
    if not moves or (DONE.bare in view.moves and luck.below(3) == 0):
        return DONE.bare if DONE.bare in view.moves else TAKE.bare
    if luck.below(2) == 0:
        return luck.pick(moves)
    return min(moves, key=lambda move: _worth(move.card, view.variables["trump"]))


def normal(view: View, luck: FastChance) -> Move:
    if view.seat == view.variables["defender"]:
        return _defence(view)
    return _addition(view) if view.zone("attacks") else ATTACK(_opening(view, luck))


def hard(view: View, luck: FastChance, effort: float) -> Move:
    assert view.seat is not None
    return choose(view, view.seat, luck, effort)


def _worth(card: Card, trump: Suit) -> int:
    return card.rank + TRUMP_WORTH * (card.suit is trump)


def _playable(view: View, verb: Verb) -> list[Card]:
    """The cheapest first."""
    trump = view.variables["trump"]
    return sorted([move.card for move in view.moves.using(verb)], key=lambda c: _worth(c, trump))


def _opening(view: View, luck: FastChance) -> Card:
    trump, cards = view.variables["trump"], _playable(view, ATTACK)
    plain = [card for card in cards if card.suit is not trump]
    if view.variables["idle_bouts"] >= STUCK_BOUTS:  # The same cards are going round.
        return luck.pick(cards)
    if not view.zone("stock") and view.players - len(view.variables["out"]) == 2:
        # A rival who picks up loses the lead, so these can all be played, and one more.
        memory = recalled(view, NORMAL_RETAINS)
        theirs = memory.possible(zone_id("hand", view.variables["defender"]))
        winners = [card for card in cards if not theirs & cards_beating(card, trump)]
        if winners and len(winners) >= len(cards) - 1:
            return winners[0]
    ranks = [card.rank for card in plain]
    return min(plain or cards[:1], key=lambda c: c.rank - PAIR_WORTH * ranks.count(c.rank))


def _addition(view: View) -> Move:
    """While there is a stock, a good card would only be replaced by a worse one."""
    trump, stock = view.variables["trump"], len(view.zone("stock"))
    for card in _playable(view, ATTACK):
        if card.suit is trump:
            spare = not stock and view.hand <= trump.cards
        else:
            spare = stock <= LATE_STOCK or card.rank < Rank.KING
        if spare:
            return ATTACK(card)
    return DONE.bare


def _defence(view: View) -> Move:
    trump, covers = view.variables["trump"], _covers(view)
    for card in _playable(view, TRANSFER)[:1]:
        needs_a_trump = any(cover.card.suit is trump for cover in covers)
        if card.suit is not trump or needs_a_trump or not covers:
            return TRANSFER(card)
    return covers[-1] if covers else TAKE.bare


def _covers(view: View) -> list[Move]:
    """A cheap cover for every open attack, from the hardest down, or none if one has no answer."""
    trump, attacks = view.variables["trump"], [card for card in view.zone("attacks") if card]
    safe = cards_matching(view.visible("attacks") | view.visible("defences"))
    targets = unbeaten(len(attacks), view.variables["covered"])
    covers: list[Move] = []
    spent: Cards = NO_CARDS
    for at in sorted(targets, key=lambda at: -_worth(attacks[at], trump)):
        able = (view.hand - spent) & cards_beating(attacks[at], trump)
        if not able:
            return []
        if len(targets) > 1:  # Another attack may need the trump.
            able = able.of(attacks[at].suit) or able
        card = min(able, key=lambda c: _worth(c, trump) - SAFE_RANK_WORTH * (c in safe))
        covers.append(BEAT(card, number_of(at)))
        spent |= card.alone
    return covers
