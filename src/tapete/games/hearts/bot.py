"""How the bots play Hearts: by the rules of thumb of someone who counts the cards."""

from __future__ import annotations

from ...engine.cards import DIAMONDS, HEARTS, NO_CARDS, SPADES, Card, Cards, Rank
from ...engine.chance import FastChance
from ...engine.moves import Move
from ...engine.view import View
from ...engine.zones import Seat, zone_id
from ...mechanics.tricks import winning_position
from ...search.tricks.contest import best_move
from ...search.tricks.worlds import Imagination
from .hard import passes, plays
from .quick import QuickHearts
from .rules import (
    ADD,
    CARDS_PASSED,
    JACK_OF_DIAMONDS,
    PASS,
    PENALTY_CARDS,
    PLAY,
    QUEEN_OF_SPADES,
    SUBTRACT,
    Phase,
)
from .scoring import JACK_POINTS, MOON_POINTS, QUEEN_POINTS

ABOVE_THE_QUEEN = Cards.parse("Ks As")
SAFE_SPADE_LENGTH = 5
OBVIOUS_MOON_CARDS = 7


def easy(view: View, luck: FastChance) -> Move:
    """Sheds high cards and ducks when it can, but counts nothing and often plays at random."""
    if view.variables["phase"] is Phase.PASSING:
        return PASS(Cards.collect(sorted(view.hand, key=_rank)[-CARDS_PASSED:]))
    if view.variables["phase"] is Phase.CHOOSING_MOON:
        return ADD.bare
    legal = [move.card for move in view.moves]
    trick = [card for card in view.zone("trick") if card]
    if luck.below(4) == 0:
        return PLAY(luck.pick(legal))
    losers = [card for card in legal if trick and not would_win(card, trick)]
    return PLAY(max(losers, key=_rank) if losers else min(legal, key=_rank))


def normal(view: View, luck: FastChance) -> Move:
    if view.variables["phase"] is Phase.PASSING:
        return PASS(_cards_to_pass(view.hand, view.options["jack_of_diamonds"]))
    if view.variables["phase"] is Phase.CHOOSING_MOON:
        return _moon_choice(view)
    return PLAY(Position(view).best_card())


def hard(view: View, luck: FastChance, effort: float) -> Move:
    if view.variables["phase"] is Phase.CHOOSING_MOON:
        return _moon_choice(view)
    if len(view.moves) == 1:
        return view.moves.at(0)
    imagination = Imagination(view, QuickHearts)
    if view.variables["phase"] is Phase.PASSING:
        return best_move(imagination, passes(imagination, effort), effort, luck)
    moves = plays(view, shooter_is_ahead=Position(view).moon_threat() is not None)
    return best_move(imagination, moves, effort, luck)


def _rank(card: Card) -> int:
    return card.rank


def would_win(card: Card, trick: list[Card]) -> bool:
    return winning_position([*trick, card]) == len(trick)


def _cards_to_pass(hand: Cards, jack_counts: bool) -> Cards:
    kept = hand
    for _ in range(CARDS_PASSED):
        kept = kept - max(kept, key=lambda card: _burden(card, kept, jack_counts)).alone
    return hand - kept


def _burden(card: Card, hand: Cards, jack_counts: bool) -> float:
    """How much better the hand is without `card`."""
    suit = hand.of(card.suit)
    if card.suit is SPADES:
        guards = len([spade for spade in suit if spade.rank < Rank.QUEEN])
        if card.rank < Rank.QUEEN:
            return -5
        return 4 if guards >= SAFE_SPADE_LENGTH - 1 else 30 + (card is QUEEN_OF_SPADES)
    if jack_counts and card.suit is DIAMONDS and card.rank >= Rank.JACK:
        return -3
    low_cards = len([other for other in suit if other.rank <= Rank.FIVE])
    shortness = 0 if card.suit is HEARTS else max(0, 4 - len(suit)) * 2
    return card.rank - 2 * low_cards + shortness + (card.suit is HEARTS)


def _moon_choice(view: View) -> Move:
    """Adding to the others is right unless it would end the match with someone else ahead."""
    rivals = [total + MOON_POINTS for seat, total in enumerate(view.scores) if seat != view.seat]
    ends = max(rivals) >= view.options["target_score"]
    return SUBTRACT.bare if ends and min(rivals) < view.scores[view.seat or 0] else ADD.bare


class Position:
    """A turn to play, with what the seat has worked out about the other hands."""

    def __init__(self, view: View) -> None:
        self.seat: Seat = view.seat or 0
        self.hand = view.hand
        self.legal = [move.card for move in view.moves]
        self.trick = [card for card in view.zone("trick") if card]
        self.first_trick = view.variables["tricks_played"] == 0
        self.jack_counts: bool = view.options["jack_of_diamonds"]
        seats = [(self.seat + steps) % view.players for steps in range(1, view.players)]
        may_hold = [view.memory.possible(zone_id("hand", seat)) for seat in seats]
        self.yet_to_play = may_hold[: view.players - 1 - len(self.trick)]
        self.unseen = NO_CARDS
        for cards in may_hold:
            self.unseen = self.unseen | cards
        self.penalties = [
            view.memory.certain(zone_id("taken", seat)) & PENALTY_CARDS
            for seat in range(view.players)
        ]
        leader = view.variables["leader"]
        self.ahead = (leader + winning_position(self.trick)) % view.players if self.trick else None

    def best_card(self) -> Card:
        if self.moon_is_certain():
            return max(self.legal, key=_rank)
        return min(self.legal, key=lambda card: self._cost_now(card) - self._relief(card))

    def _sole_taker(self) -> Seat | None:
        takers = [seat for seat, cards in enumerate(self.penalties) if cards]
        return takers[0] if len(takers) == 1 else None

    def moon_is_certain(self) -> bool:
        on_lead_with_all = not self.trick and self._sole_taker() == self.seat
        return on_lead_with_all and not any(self.higher(card) for card in self.hand)

    def moon_threat(self) -> Seat | None:
        """Who is plainly shooting the moon, and may still take this trick."""
        taker = self._sole_taker()
        if taker is None or taker == self.seat:
            return None
        has_played = (taker - self.seat) % len(self.penalties) > len(self.yet_to_play)
        if has_played and self.ahead != taker:
            return None
        return taker if len(self.penalties[taker]) >= OBVIOUS_MOON_CARDS else None

    def higher(self, card: Card) -> list[Card]:
        return [other for other in self.unseen if other.outranks(card)]

    def _points(self, card: Card) -> int:
        if card is JACK_OF_DIAMONDS and self.jack_counts:
            return JACK_POINTS
        return QUEEN_POINTS if card is QUEEN_OF_SPADES else int(card.suit is HEARTS)

    def _chance_of_winning(self, card: Card) -> float:
        """Players duck when they can, so only one who holds nothing lower overtakes."""
        if self.trick and not would_win(card, self.trick):
            return 0
        chance = 1.0
        for may_hold in self.yet_to_play:
            suit = may_hold.of(card.suit)
            higher = len([other for other in suit if other.outranks(card)])
            absent = self._chance_of_lacking(1)
            chance *= 1 - absent ** (len(suit) - higher) * (1 - absent**higher)
        return chance

    def _chance_of_lacking(self, cards: int) -> float:
        """That one rival holds none of so many unseen cards."""
        return (1 - 1 / (len(self.penalties) - 1)) ** cards

    def _points_to_come(self, card: Card) -> float:
        """What those yet to play will add to a trick that `card` is winning."""
        points, share = 0.0, 1 - self._chance_of_lacking(1)
        for may_hold in self.yet_to_play:
            void = self._chance_of_lacking(len(may_hold.of(card.suit)))
            if card.suit is HEARTS:
                points += 1
            elif not self.first_trick and may_hold.of(HEARTS):
                points += void
            if QUEEN_OF_SPADES in may_hold and not self.first_trick:
                drops = 1 if card in ABOVE_THE_QUEEN else 0 if card.suit is SPADES else void
                points += QUEEN_POINTS * share * drops
        return points

    def _cost_now(self, card: Card) -> float:
        cards = [*self.trick, card]
        points = sum(map(self._points, cards))
        winning = self._chance_of_winning(card)
        threat = self.moon_threat()
        if threat is not None and any(each in PENALTY_CARDS for each in cards):
            feeds_the_moon = self.ahead == threat and card in PENALTY_CARDS
            saved = MOON_POINTS * (0.5 if self.yet_to_play else 1.0)  # Unless others stop it.
            return winning * (points - saved) + (1 - winning) * 6 * feeds_the_moon
        return winning * (1.6 * points + self._points_to_come(card))

    def _relief(self, card: Card) -> float:
        """The points that no longer holding `card` will save."""
        if card is QUEEN_OF_SPADES:
            return 6
        if self.jack_counts and card is JACK_OF_DIAMONDS:
            return -5
        queen_is_out = QUEEN_OF_SPADES in self.unseen
        if card in ABOVE_THE_QUEEN and queen_is_out:
            return 3.5
        if self.jack_counts and card.outranks(JACK_OF_DIAMONDS) and JACK_OF_DIAMONDS in self.unseen:
            return -1
        rest = self.unseen.of(card.suit)
        height = 1 - len(self.higher(card)) / len(rest) if rest else 0.3
        relief = height * (1.9 if card.suit is HEARTS else 1.4) + card.rank / 1000
        if card.suit is not SPADES:
            return relief + 0.8 / len(self.hand.of(card.suit))
        if self.hand & (ABOVE_THE_QUEEN | QUEEN_OF_SPADES.alone) and card.rank < Rank.QUEEN:
            guarding = queen_is_out or QUEEN_OF_SPADES in self.hand
            return relief - 2.5 * guarding
        return relief + (1.0 if queen_is_out and not self.trick else 0)  # Smoke the queen out.
