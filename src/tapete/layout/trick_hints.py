"""Why a card is worth playing to a trick. Each reason is given only after checking its facts."""

from __future__ import annotations

from ..engine.cards import NO_SUIT, Card
from ..engine.text import Text
from ..mechanics.outlook import Outlook

NO_CLEAR_REASON = Text("trick.hint.unclear")


def only_card(hand_size: int, follows_suit: bool) -> Text:
    if hand_size == 1:
        return Text("trick.hint.last_card")
    return Text("trick.hint.only_of_suit" if follows_suit else "trick.hint.only_card")


def why_play(outlook: Outlook, card: Card, *, avoiding: Text | None = None) -> Text:
    """The seat wants tricks, unless `avoiding` says why it does not."""
    if len(set(outlook.legal)) == 1:
        led = outlook.ranking.suit_led(outlook.trick)
        return only_card(len(outlook.hand), card in outlook.ranking.cards_of(led))
    if avoiding is None:
        return _to_answer(outlook, card) if outlook.trick else _to_lead(outlook, card)
    how = _to_lose(outlook, card)
    return Text("trick.hint.motive", motive=avoiding, how=how) if how else NO_CLEAR_REASON


def _keeps_better(outlook: Outlook, card: Card) -> bool:
    best = outlook.strongest(outlook.hand.listed())
    # A suit that has lost its jack to the trumps has a "stronger" nine, which no player would see.
    plainly = outlook.is_trump(best) or best.rank > card.rank
    return plainly and outlook.strength(best) > outlook.strength(card)


def _to_lead(outlook: Outlook, card: Card) -> Text:
    ranking, trump = outlook.ranking, outlook.is_trump(card)
    if outlook.is_master(card):
        return Text("trick.hint.best_trump" if trump else "trick.hint.best_of_suit")
    if trump:
        return Text("trick.hint.draw_trumps")
    alone = len(outlook.hand & ranking.cards_of(card.suit)) == 1
    if alone and outlook.hand & ranking.trump_cards:
        return Text("trick.hint.void_to_trump", suit=card.suit)
    return Text("trick.hint.lead_low") if _keeps_better(outlook, card) else NO_CLEAR_REASON


def _to_answer(outlook: Outlook, card: Card) -> Text:
    led = outlook.ranking.suit_led(outlook.trick)
    if outlook.would_win(card):
        if not outlook.later:
            return Text("trick.hint.wins_last")
        if outlook.is_trump(card) and led not in (outlook.ranking.trumps, NO_SUIT):
            return Text("trick.hint.trump_it", suit=led)
        return Text("trick.hint.wins_high" if outlook.is_master(card) else "trick.hint.wins_so_far")
    if outlook.ahead == outlook.partner:
        return Text("trick.hint.partner_wins")
    if outlook.winners():
        return Text("trick.hint.let_it_go")
    return Text("trick.hint.cannot_win" if _keeps_better(outlook, card) else "trick.hint.loses")


def _to_lose(outlook: Outlook, card: Card) -> Text | None:
    strength, legal = outlook.strength(card), outlook.legal
    if not outlook.trick:
        if outlook.rivals_may_hold(outlook.ranking.beating(card)):
            return Text("trick.hint.lead_to_lose")
        return Text("trick.hint.weakest") if card is outlook.weakest(legal) else None
    losers = [each for each in legal if not outlook.would_win(each)]
    if card in losers:
        highest = strength == outlook.strength(outlook.strongest(losers))
        return Text("trick.hint.highest_loser" if highest else "trick.hint.loses")
    if not losers and outlook.later and strength == outlook.strength(outlook.weakest(legal)):
        return Text("trick.hint.lowest_winner")
    if not losers and not outlook.later and strength == outlook.strength(outlook.strongest(legal)):
        return Text("trick.hint.yours_anyway")
    return None
