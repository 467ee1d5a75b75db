"""How the bots play Euchre: count the tricks in hand, draw trumps and trust the partner."""

from __future__ import annotations

from ...engine.cards import SUITS, Card, Cards, Rank, Suit
from ...engine.chance import FastChance
from ...engine.moves import Move
from ...engine.view import View
from ...engine.zones import Seat, zone_id
from ...mechanics.outlook import Outlook
from ...mechanics.partners import partner_of, side_of
from ...mechanics.trick_game import PLAY
from ...mechanics.trumps import with_bowers
from ...search.tricks.contest import best_move
from ...search.tricks.worlds import Imagination
from .quick import QuickEuchre
from .rules import ALONE, CALL, DISCARD, ORDER, PASS, Phase
from .scoring import MARCH_POINTS, TARGET_SCORE

# The tricks that each trump is good for, from the right bower down to the nine.
TRUMP_TRICKS = (1.0, 0.8, 0.65, 0.55, 0.5, 0.45, 0.45)
ENOUGH_TO_MAKE = 2.2  # The partner is trusted for the rest.
ENOUGH_ALONE = 3.3


def easy(view: View, luck: FastChance) -> Move:
    """Chooses any suit of which it has three, never goes alone, and counts nothing."""
    phase, seat = view.variables["phase"], view.seat or 0
    if phase in (Phase.ORDERING, Phase.CALLING):
        suit = max(suits_on_offer(view), key=lambda each: len(view.hand.of(each)))
        enough = len(view.hand & with_bowers(suit).trump_cards) >= 3
        return _make(view, suit) if enough or PASS.bare not in view.moves else PASS.bare
    outlook = Outlook(view, with_bowers(view.variables["trumps"]), partner_of(seat))
    if phase is Phase.DISCARDING:
        return DISCARD(outlook.weakest(outlook.legal))
    return PLAY(outlook.casually(True, luck))


def normal(view: View, luck: FastChance) -> Move:
    phase, seat = view.variables["phase"], view.seat or 0
    if phase is Phase.PLAYING:
        return PLAY(_card(view, seat))
    if phase is Phase.DISCARDING:
        return DISCARD(_worst_card(view.hand, view.variables["trumps"]))
    return _choose_trumps(view, seat)


def hard(view: View, luck: FastChance, effort: float) -> Move:
    seat, moves = view.seat or 0, list(view.moves)
    if len(moves) == 1:
        return moves[0]
    if view.variables["phase"] is Phase.PLAYING:
        moves = [PLAY(card) for card in _sound_cards(view, seat)]
    elif view.variables["phase"] is Phase.DISCARDING:
        above = with_bowers(view.variables["trumps"]).above
        moves = [move for move in moves if not any(move.card in above(low) for low in view.hand)]
    elif not _may_go_alone(view, seat):
        moves = [move for move in moves if ALONE not in move.words]
    return best_move(Imagination(view, QuickEuchre), moves, effort, luck)


def _may_go_alone(view: View, seat: Seat) -> bool:
    """Not while handing a rival the right bower, nor when a plain march would win the match."""
    to_a_rival = view.variables["phase"] is Phase.ORDERING and view.dealer not in side_of(seat)
    hands_over_bower = to_a_rival and view.variables["upcard"].rank is Rank.JACK
    return not hands_over_bower and view.scores[seat] + MARCH_POINTS < TARGET_SCORE


def _sound_cards(view: View, seat: Seat) -> list[Card]:
    """Those that no partner would complain of. Of equal cards, it leads high and follows low."""
    ranking = with_bowers(view.variables["trumps"])
    outlook = Outlook(view, ranking, partner_of(seat))
    outlook.spare_partner()
    partner = outlook.holdings.get(partner_of(seat))
    draws_partner = partner is not None and partner.possible & ranking.trump_cards
    if draws_partner and not outlook.trick and not outlook.rivals_may_hold(ranking.trump_cards):
        outlook.legal = outlook.plain() or outlook.legal
    return sorted(outlook.legal, key=outlook.strength, reverse=not outlook.trick)


def suits_on_offer(view: View) -> list[Suit]:
    ordering = view.variables["phase"] is Phase.ORDERING
    return [suit for suit in SUITS if (suit is view.variables["upcard"].suit) == ordering]


def _make(view: View, suit: Suit, *words: str) -> Move:
    ordering = view.variables["phase"] is Phase.ORDERING
    return ORDER.naming(*words) if ordering else CALL.naming(suit.letter, *words)


def _tricks_in(hand: Cards, trumps: Suit) -> float:
    ranking = with_bowers(trumps)
    held = hand & ranking.trump_cards
    tricks = sum(TRUMP_TRICKS[len(ranking.above(card))] for card in held)
    for suit in SUITS:
        ranks = [card.rank for card in (hand - held).of(suit)]
        tricks += 0.5 * (Rank.ACE in ranks) + 0.15 * (Rank.KING in ranks) + sum(ranks) / 1000
        if suit is not trumps and not ranks and len(held) >= 2:
            tricks += 0.2
    return tricks


def _worst_card(hand: Cards, trumps: Suit) -> Card:
    ranking = with_bowers(trumps)
    spare = sorted(hand - ranking.trump_cards or hand, key=ranking.height)
    return max(spare, key=lambda card: _tricks_in(hand.without(card), trumps))


def _choose_trumps(view: View, seat: Seat) -> Move:
    hand, upcard = view.hand, view.variables["upcard"]
    suit = max(suits_on_offer(view), key=lambda each: _tricks_in(hand, each))
    ranking, gift = with_bowers(suit), 0.0
    if view.variables["phase"] is Phase.ORDERING:
        worth = TRUMP_TRICKS[len(ranking.above(upcard))]
        if seat == view.dealer:
            hand = hand.with_another(upcard)
            hand = hand.without(_worst_card(hand, suit))
        else:
            gift = 0.7 * worth if view.dealer == partner_of(seat) else -0.7 * worth
    tricks = _tricks_in(hand, suit)
    has_right_bower = bool(hand.of(suit) & Cards.ranked(Rank.JACK))
    needs_four = view.scores[seat] + MARCH_POINTS < TARGET_SCORE
    if has_right_bower and needs_four and tricks + min(gift, 0) >= ENOUGH_ALONE:
        return _make(view, suit, ALONE)
    if tricks + gift >= ENOUGH_TO_MAKE or PASS.bare not in view.moves:
        return _make(view, suit)
    return PASS.bare


def _card(view: View, seat: Seat) -> Card:
    ranking, maker = with_bowers(view.variables["trumps"]), view.variables["maker"]
    outlook = Outlook(view, ranking, partner_of(seat))
    upcard = view.variables["upcard"].alone
    dealer = outlook.holdings.get(view.dealer)
    if dealer is not None:  # Nobody discards the trump that they have just picked up.
        dealer.known = upcard & view.memory.possible(zone_id("hand", view.dealer))
    outlook.spare_partner()
    if outlook.trick:
        return outlook.to_win()
    trumps = [card for card in outlook.legal if outlook.is_trump(card)]
    if trumps and maker in side_of(seat):
        top, rivals_may_trump = (
            outlook.strongest(trumps),
            outlook.rivals_may_hold(ranking.trump_cards),
        )
        if outlook.is_master(top) and (rivals_may_trump or view.variables["alone"]):
            return top
        if rivals_may_trump and not any(view.variables["tricks_won"]):
            if seat != maker:
                return top  # It shows the maker where that trump is, and draws two of the rivals'.
            if len(trumps) >= 3:
                return outlook.weakest(trumps)
    elif len(outlook.legal) > 2:
        outlook.legal = outlook.plain() or outlook.legal  # Defenders keep theirs for trumping.
    return outlook.to_win()
