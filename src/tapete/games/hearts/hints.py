"""Hints for Hearts: the normal bot's move, and a fact of the position that speaks for it."""

from __future__ import annotations

from ...engine.cards import HEARTS, SPADES, SUITS, Card, Cards, Rank
from ...engine.chance import FastChance
from ...engine.text import Text
from ...engine.view import View
from ...layout.trick_hints import NO_CLEAR_REASON, only_card
from ..listing import Hint
from .bot import ABOVE_THE_QUEEN, Position, normal, would_win
from .rules import ADD, JACK_OF_DIAMONDS, PASS, PENALTY_CARDS, PLAY, QUEEN_OF_SPADES


def hint(view: View) -> Hint:
    move = normal(view, FastChance(0))
    if move.uses(PASS):
        return Hint(move, _why_pass(move.cards, view.hand - move.cards))
    if move.uses(PLAY):
        return Hint(move, _why_play(Position(view), move.card))
    return Hint(move, Text("hearts.hint.add" if move.uses(ADD) else "hearts.hint.subtract"))


def _why_pass(cards: Cards, kept: Cards) -> Text:
    if QUEEN_OF_SPADES in cards:
        return Text("hearts.hint.pass_queen")
    if cards & ABOVE_THE_QUEEN:
        return Text("hearts.hint.pass_high_spades")
    for suit in SUITS:
        if cards.of(suit) and not kept.of(suit):
            return Text("hearts.hint.void", suit=suit)
    if not any(other.outranks(card) for card in cards for other in kept):
        return Text("hearts.hint.pass_highest")
    high = len([card for card in cards if card.rank >= Rank.TEN])
    return Text("hearts.hint.pass_high", n=high) if high else NO_CLEAR_REASON


def _why_play(position: Position, card: Card) -> Text:
    trick = position.trick
    if position.first_trick and not trick:
        return Text("hearts.hint.opening")
    if len(position.legal) == 1:
        return only_card(len(position.hand), bool(trick) and card.suit is trick[0].suit)
    if not trick:
        return _why_lead(position, card)
    return _why_win(position, card) if would_win(card, trick) else _why_lose(position, card)


def _why_lead(position: Position, card: Card) -> Text:
    if position.moon_is_certain():
        return Text("hearts.hint.moon")
    higher = position.higher(card)
    if card is JACK_OF_DIAMONDS and position.jack_counts and not higher:
        return Text("hearts.hint.best_jack")
    if card.suit is SPADES and card.rank < Rank.QUEEN and QUEEN_OF_SPADES in position.unseen:
        return Text("hearts.hint.smoke_out")
    if higher and len(higher) == len(position.unseen.of(card.suit)):
        return Text("hearts.hint.lowest_left")
    if len(position.hand.of(card.suit)) == 1 and len(position.hand) > 2:
        return Text("hearts.hint.void", suit=card.suit)
    if higher:
        return Text("hearts.hint.lead_under", n=len(higher))
    if card.suit is not HEARTS and len(position.unseen.of(card.suit)) >= len(position.yet_to_play):
        return Text("hearts.hint.lead_early", suit=card.suit, n=len(position.unseen.of(card.suit)))
    if not any(position.higher(each) for each in position.legal):
        return Text("hearts.hint.any_lead_wins")
    return NO_CLEAR_REASON


def _why_lose(position: Position, card: Card) -> Text:
    led = position.trick[0].suit
    if card is QUEEN_OF_SPADES:
        return Text("hearts.hint.drop_queen")
    if card in ABOVE_THE_QUEEN and QUEEN_OF_SPADES in position.unseen:
        return Text("hearts.hint.drop_high_spade")
    if card.suit is not led:
        return Text(
            "hearts.hint.drop_heart" if card.suit is HEARTS else "hearts.hint.drop", suit=led
        )
    losers = [each for each in position.legal if not would_win(each, position.trick)]
    highest = not any(each.outranks(card) for each in losers)
    return Text("trick.hint.highest_loser" if highest else "trick.hint.loses")


def _why_win(position: Position, card: Card) -> Text:
    cards, last = [*position.trick, card], not position.yet_to_play
    has_points, threat = any(each in PENALTY_CARDS for each in cards), position.moon_threat()
    if position.jack_counts and JACK_OF_DIAMONDS in cards:
        return Text("hearts.hint.take_jack")
    if has_points and threat is not None:
        return Text("hearts.hint.stop_moon", who=threat)
    if not has_points:
        if last:
            return Text("hearts.hint.free_trick")
        return Text("hearts.hint.first_trick" if position.first_trick else "hearts.hint.no_points")
    if all(would_win(each, position.trick) for each in position.legal):
        if last and not any(each.outranks(card) for each in position.legal):
            return Text("trick.hint.yours_anyway")
        if not last and not any(card.outranks(each) for each in position.legal):
            return Text("trick.hint.lowest_winner")
    hearts = len([each for each in cards if each.suit is HEARTS])
    if QUEEN_OF_SPADES not in cards and any(card.outranks(each) for each in position.legal):
        return Text("hearts.hint.few_points", n=hearts)
    return NO_CLEAR_REASON
