"""How the bots play Spades: count the sure tricks, make the contract, and mind the Nils."""

from __future__ import annotations

from ...engine.cards import CLUBS, DIAMONDS, HEARTS, SPADES, Card, Cards, Rank
from ...engine.chance import FastChance
from ...engine.moves import Move
from ...engine.view import View
from ...engine.zones import Seat
from ...mechanics.outlook import Outlook
from ...mechanics.partners import Side, partner_of, rivals_of, side_of
from ...mechanics.trick_game import PLAY
from ...search.tricks.contest import best_move
from ...search.tricks.worlds import Imagination
from .quick import QuickSpades
from .rules import BID, BLIND_NIL, LOOK, NIL, RANKING, Phase
from .scoring import NIL_BID, TRICKS, Entry, contract, tricks_for_contract

PLAIN_SUITS = (CLUBS, DIAMONDS, HEARTS)
# The most that the lowest, second and third cards of a suit may be, in a hand that can duck.
DUCKING_RANKS = (Rank.SIX, Rank.NINE, Rank.JACK)
LAST_HAND_MARGIN = 70  # Rivals this near the target will probably reach it now.
HOPELESS_DEFICIT = 200
COVER_MARGIN = 5  # How many more of a Nil's cards than need be may be left able to win.


def easy(view: View, luck: FastChance) -> Move:
    """Bids its aces, kings and long spades, and then takes whatever it can."""
    seat = view.seat or 0
    if view.variables["phase"] is Phase.LOOKING:
        return LOOK.bare
    if view.variables["phase"] is Phase.BIDDING:
        honours = len([card for card in view.hand if card.rank >= Rank.KING])
        return BID.naming(str(max(1, honours + max(0, len(view.hand.of(SPADES)) - 3))))
    wants_it = view.variables["bids"][seat] != NIL_BID
    return PLAY(Outlook(view, RANKING, partner_of(seat)).casually(wants_it, luck))


def normal(view: View, luck: FastChance) -> Move:
    seat = view.seat or 0
    if view.variables["phase"] is Phase.LOOKING:
        return BLIND_NIL.bare if _is_desperate(view, seat) else LOOK.bare
    if view.variables["phase"] is Phase.BIDDING:
        return _bid(view, seat)
    return PLAY(_card(view, seat))


def hard(view: View, luck: FastChance, effort: float) -> Move:
    if view.variables["phase"] is Phase.LOOKING or len(view.moves) == 1:
        return normal(view, luck)
    if view.variables["phase"] is Phase.PLAYING:
        moves = [PLAY(card) for card in _sound_cards(view, view.seat or 0)]
    else:
        sure = len([card for card in view.hand.of(SPADES) if RANKING.above(card) <= view.hand])
        bids = range(sure, TRICKS + 1)
        moves = [NIL.bare if bid == NIL_BID else BID.naming(str(bid)) for bid in bids]
    return best_move(Imagination(view, QuickSpades), moves, effort, luck)


def _sound_cards(view: View, seat: Seat) -> list[Card]:
    """Those that no partner would complain of. Of equal cards, it leads high and follows low."""
    entry = Entry(view.variables["bids"], view.variables["tricks_won"])
    nils, partner = standing_nils(entry), partner_of(seat)
    outlook = Outlook(view, RANKING, partner)
    if partner not in nils:
        outlook.spare_partner()
    elif seat in nils:
        return outlook.legal
    elif outlook.ahead == partner:
        return outlook.winners() or outlook.legal
    elif partner in outlook.later:
        risks = {card: _cards_left_exposed(outlook, card) for card in outlook.legal}
        outlook.legal = [c for c in risks if risks[c] <= min(risks.values()) + COVER_MARGIN]
    elif not outlook.later and 0 < len(view.hand) <= 2 * tricks_needed(entry, side_of(seat)):
        return outlook.winners() or outlook.legal
    return outlook.legal if outlook.trick else outlook.legal[::-1]


def _cards_left_exposed(outlook: Outlook, card: Card) -> int:
    """How many cards the partner may have to follow with that would be winning after `card`."""
    best = card if outlook.best is None or outlook.would_win(card) else outlook.best
    led = RANKING.cards_of([*outlook.trick, card][0].suit)
    return len(outlook.holdings[outlook.partner or 0].possible & led & RANKING.beating(best))


def _is_desperate(view: View, seat: Seat) -> bool:
    """Only the partner who bids first goes blind, so that two bots never both do."""
    ours, theirs = view.scores[seat], view.scores[rivals_of(seat)[0]]
    bids_first = (seat - view.dealer) % view.players in (1, 2)
    nearly_lost = theirs >= view.options["target_score"] - LAST_HAND_MARGIN
    return bool(bids_first and nearly_lost and theirs - ours >= HOPELESS_DEFICIT)


def _bid(view: View, seat: Seat) -> Move:
    bids = view.variables["bids"]
    partners_bid, expected = bids[partner_of(seat)], _expected_tricks(view.hand)
    if partners_bid != NIL_BID and expected < 1.8 and _can_duck(view.hand):
        return NIL.bare
    heard = [bid for bid in bids if bid is not None]
    expected += 0.12 * (3 * len(heard) - sum(heard))
    return BID.naming(str(max(1, min(round(expected), TRICKS - (partners_bid or 0)))))


def _expected_tricks(hand: Cards) -> float:
    spades = hand.of(SPADES)
    # An honour of spades needs a lower one beside it for each higher one that is missing.
    honours = [
        card
        for card in spades
        if card.rank >= Rank.JACK
        and len(RANKING.above(card) - spades) < len(spades - RANKING.above(card))
    ]
    tricks = sum(1 if len(RANKING.above(card) - spades) <= 1 else 0.6 for card in honours)
    long_spades = min(max(0, len(spades) - 3), len(spades) - len(honours))
    ruffs = 0.0
    for suit in PLAIN_SUITS:
        ranks = [card.rank for card in hand.of(suit)]
        length = len(ranks)
        tricks += (Rank.ACE in ranks) * (0.95 if length <= 5 else 0.7)
        tricks += (Rank.KING in ranks) * (0.7 if 2 <= length <= 4 else 0.35)
        tricks += (Rank.QUEEN in ranks) * (0.3 if 3 <= length <= 4 else 0.05)
        ruffs += (1.6, 0.9, 0.3, 0)[min(length, 3)]
    spare = len(spades) - len(honours) - long_spades
    return tricks + 0.8 * long_spades + 0.8 * min(ruffs, spare)


def _can_duck(hand: Cards) -> bool:
    spades = hand.of(SPADES)
    if len(spades) > 3 or any(card.rank > Rank.TEN for card in spades):
        return False
    return all(
        card.rank <= most
        for suit in PLAIN_SUITS
        for card, most in zip(hand.of(suit), DUCKING_RANKS, strict=False)
    )


def _card(view: View, seat: Seat) -> Card:
    entry = Entry(view.variables["bids"], view.variables["tricks_won"])
    nils, partner = standing_nils(entry), partner_of(seat)
    outlook = Outlook(view, RANKING, partner)
    if seat in nils:
        return outlook.to_lose()
    if partner in nils and (partner in outlook.later or outlook.ahead == partner):
        return _cover(outlook)
    outlook.spare_partner()
    needed, left = tricks_needed(entry, side_of(seat)), len(view.hand)
    rival_nils = [each for each in nils if each != partner]
    if outlook.ahead in rival_nils:
        return outlook.to_lose()
    if needed <= 0 and any(each in outlook.later for each in rival_nils):
        return outlook.to_lose()
    if 0 < needed <= left and entry.bids[partner] == NIL_BID and outlook.ahead == partner:
        return outlook.weakest(outlook.winners() or outlook.legal)  # Its tricks are no help.
    wants_it = needed > 0 or can_set_rivals(entry, seat, left)
    return outlook.to_win() if wants_it else outlook.to_lose()


def standing_nils(entry: Entry) -> list[Seat]:
    """Those who bid Nil and have taken no trick yet."""
    return [seat for seat, bid in enumerate(entry.bids) if not bid + entry.tricks[seat]]


def can_set_rivals(entry: Entry, seat: Seat, tricks_left: int) -> bool:
    need = tricks_needed(entry, rivals_of(seat))
    return 0 < need <= tricks_left and tricks_left - need <= 2


def tricks_needed(entry: Entry, side: Side) -> int:
    return contract(entry, side) - tricks_for_contract(entry, side)


def _cover(outlook: Outlook) -> Card:
    """Get above a partner who bid Nil, or high enough for that partner to get under."""
    winners = outlook.winners()
    if not winners:
        return outlook.weakest(outlook.legal)
    if not outlook.trick:
        return max(winners, key=lambda card: _shelter(outlook, card))
    trumping = outlook.trick[0].suit is not SPADES and outlook.is_trump(winners[0])
    if outlook.ahead == outlook.partner or trumping:
        return outlook.weakest(winners)
    return outlook.strongest(winners)


def _shelter(outlook: Outlook, lead: Card) -> tuple[int, bool]:
    """A lead is safer the fewer of its suit the partner may have above it."""
    may_hold = outlook.holdings[outlook.partner or 0].possible
    return -len(may_hold & RANKING.above(lead)), not outlook.is_trump(lead)
