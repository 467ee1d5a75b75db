"""One hand of a trick game, cut down to machine words so that `hard` can play it out very fast.

An option is one bit: a card, as in `card_bits`, or a bid. Tests check each model against its rules.
"""

from __future__ import annotations

from math import exp, sqrt
from typing import Final, final

from mypy_extensions import i64

from ...engine.cards import Card, Cards
from ...engine.game import AnyGame
from ...engine.moves import Move
from ...engine.zones import Zone
from ...mechanics.bits import count
from .card_bits import (
    JOKER_BITS,
    above,
    bits_of,
    highest,
    lowest,
    suit_of,
    together,
    without,
    without_equals,
)
from .instinct import UNIT, Instinct

# The stages of a hand.
BIDDING: Final = 0
EXCHANGING: Final = 1
PLAYING: Final = 2
OVER: Final = 3

NO_BID: Final = -1
NOBODY: Final = -1
_ANY_CARD: Final = -1
_CERTAIN: Final = 30.0  # Log odds that leave no doubt.


@final
class Player:
    def __init__(self, seat: i64, total: float) -> None:
        self.seat: Final[i64] = seat
        self.total: Final = total  # Before this hand.
        self.left: Player = self
        self.partner: Player = self  # Itself, if it has none.
        self.gain = 0.0  # What the hand scored it, with more being better.
        self.hand: i64 = 0
        self.lacks: i64 = 0  # What everyone knows that it does not hold.
        self.taken: i64 = 0
        self.won: i64 = 0
        self.bid: i64 = NO_BID
        self.put_aside: i64 = 0  # Its passed or discarded cards.

    def copy(self, other: Player) -> None:
        self.hand, self.lacks, self.taken = other.hand, other.lacks, other.taken
        self.won, self.bid, self.put_aside = other.won, other.bid, other.put_aside


class QuickTricks:
    """A subclass is built from a game in which a seat is to move, and takes up its position."""

    def __init__(self, game: AnyGame, seat: int, instinct: Instinct) -> None:
        sign = -1.0 if game.lowest_wins else 1.0
        self.instinct: Final = instinct
        self.players: Final = [Player(at, sign * game.totals[at]) for at in range(game.players)]
        for player in self.players:
            player.left = self.players[(player.seat + 1) % game.players]
        self.seats: Final[i64] = game.players
        self.dealer: Final = self.players[game.dealer]
        self.deck: i64 = 0  # Less any card that is known to be out of the hand.
        self.size: i64 = 0  # The tricks in the hand.

        # In points: what winning the match is worth, how far luck moves a total in one hand,
        # and how much better a move tends to be that instinct finds e times as likely.
        self.stake = 0.0
        self.swing = 1.0
        self.nuance = 1.0

        self.stage: i64 = BIDDING
        self.mover = self.players[seat]
        self.calls: i64 = 0  # The turns taken before the play.
        self.absent: i64 = NOBODY
        self.trumps: i64 = 0
        self.unplayed: i64 = 0
        self.tricks_left: i64 = 0
        self.trick: i64 = 0
        self.led: i64 = 0
        self.best: i64 = 0
        self.beating: i64 = _ANY_CARD
        self.ahead = self.mover
        self.later: i64 = 0  # How many play to this trick after the mover.

    # What a game writes.

    def option_of(self, move: Move) -> i64:
        """The bits of a move, or none if it is hidden or has no place in the model."""
        return self.bits(move.cards)

    def bits(self, cards: Cards) -> i64:
        return bits_of(cards)

    def options_before_play(self) -> i64:
        raise NotImplementedError

    def act_before_play(self, option: i64) -> None:
        raise NotImplementedError

    def playable(self) -> i64:
        hand = self.mover.hand
        return hand & (self.led | JOKER_BITS) if hand & self.led else hand

    def choices(self, cards: i64) -> i64:
        """One of each set of `cards` that are as good as each other."""
        return without_equals(cards, (self.unplayed & ~cards) | self.best)

    def size_up(self) -> None:
        """Work out what the mover's options have in common, before any is described."""
        raise NotImplementedError

    def describe(self, option: i64) -> None:
        """Give the instinct an option's cues, from only what the mover can know."""
        raise NotImplementedError

    def settle(self) -> float:
        """Set each player's `gain`, and say about how many hands the match has left."""
        raise NotImplementedError

    def reopen(self) -> None:
        """With every card back in its hand, go back to the first move that the table saw."""
        self.stage, self.mover = BIDDING, self.dealer.left

    def exchange_fit(self, trust: float) -> float:
        """Once reopened, how well the hands fit any cards that were passed before that."""
        return 1.0

    # Taking up a position.

    def take_up(self, game: AnyGame, hands: list[Zone], taken: list[Zone]) -> None:
        self.deck = self.unplayed = self.bits(game.deck)
        for seat, player in enumerate(self.players):
            player.hand = self.bits(hands[seat].cards)
            player.taken = self.bits(taken[seat].cards)
            self.unplayed = without(self.unplayed, player.taken)
        self.tricks_left = count(self.mover.hand)

    def join_trick(self, leader: int, trick: list[Card]) -> None:
        self.lead(self.players[leader])
        for card in trick:
            self.mover.hand = together(self.mover.hand, self.bits(card.alone))
            self._play(self.bits(card.alone))

    def copy(self, other: QuickTricks) -> None:
        for seat, player in enumerate(self.players):
            player.copy(other.players[seat])
        self.mover, self.ahead = self.players[other.mover.seat], self.players[other.ahead.seat]
        self.stage, self.calls, self.absent = other.stage, other.calls, other.absent
        self.trumps, self.unplayed = other.trumps, other.unplayed
        self.tricks_left, self.later = other.tricks_left, other.later
        self.trick, self.led = other.trick, other.led
        self.best, self.beating = other.best, other.beating

    def rewind(self, played: list[int]) -> None:
        """Go back to the start of the hand, given the cards that each seat has played."""
        for seat, player in enumerate(self.players):
            player.hand = together(player.hand, played[seat])
            player.lacks, player.taken, player.won, player.bid = 0, 0, 0, NO_BID
        self.calls, self.absent = 0, NOBODY
        self.unplayed, self.tricks_left = self.deck, self.size
        self.reopen()

    # Playing.

    def options(self) -> i64:
        if self.stage == PLAYING:
            return self.choices(self.playable())
        return self.options_before_play()

    def act(self, option: i64) -> None:
        if self.stage == PLAYING:
            self._play(option)
        else:
            self.calls += 1
            self.act_before_play(option)

    def act_all(self, options: i64) -> None:
        while options:
            self.act(lowest(options))
            options &= options - 1

    def after(self, player: Player) -> Player:
        return player.left.left if player.left.seat == self.absent else player.left

    def lead(self, leader: Player) -> None:
        self.stage, self.mover, self.ahead = PLAYING, leader, leader
        self.trick, self.led, self.best, self.beating = 0, 0, 0, _ANY_CARD
        self.later = self.seats - (1 if self.absent == NOBODY else 2)

    def _play(self, card: i64) -> None:
        mover = self.mover
        mover.hand, self.unplayed = without(mover.hand, card), without(self.unplayed, card)
        if not card & JOKER_BITS:
            if not self.led:
                self.led = suit_of(card)
            elif not card & self.led:
                mover.lacks |= self.led
        self.trick |= card
        if card & self.beating:
            self.ahead, self.best = mover, card
            ruffs = 0 if card & self.trumps else self.trumps
            self.beating = 0 if card & JOKER_BITS else above(card) | ruffs | JOKER_BITS
        if self.later:
            self.later -= 1
            self.mover = self.after(mover)
            return
        self.ahead.won += 1
        self.ahead.taken |= self.trick
        self.tricks_left -= 1
        self.lead(self.ahead)
        if not self.tricks_left:
            self.stage = OVER

    # Playing by instinct.

    def appeal(self, option: i64) -> i64:
        """Call `size_up` first."""
        self.describe(option)
        return self.instinct.appeal

    def favourite(self, options: i64) -> i64:
        if not options & (options - 1):
            return options
        self.size_up()
        best = lowest(options)
        most = self.appeal(best)
        options ^= best
        while options:
            appeal = self.appeal(lowest(options))
            if appeal > most:
                best, most = lowest(options), appeal
            options &= options - 1
        return best

    def chance_of(self, chosen: i64, trust: float) -> float:
        """That the mover picks one of `chosen`. With less `trust`, it strays more from instinct."""
        options = self.options()
        if self.stage == PLAYING:
            if not options & (options - 1):
                return 1.0
            chosen = self.stand_in(chosen)
        self.size_up()
        part = whole = 0.0
        while options:
            odds = exp(trust * float(self.appeal(lowest(options))) / UNIT)
            whole += odds
            if lowest(options) & chosen:
                part += odds
            options &= options - 1
        return part / whole

    def stand_in(self, card: i64) -> i64:
        """The option that is as good as a playable card."""
        return highest(self.options() & ((card << 1) - 1))

    def play_out(self) -> None:
        while self.stage != OVER:
            self.act(self.favourite(self.options()))

    def worth(self, seat: i64) -> float:
        """Of a finished hand: a seat's lead in it, and its chance of the match."""
        spread = self.swing * sqrt(self.settle()) + 1 / _CERTAIN
        me = self.players[seat]
        lead = against = rivals = 0.0
        for rival in self.players:
            if rival is not me and rival is not me.partner and rival.partner.seat >= rival.seat:
                behind = rival.total + rival.gain - me.total - me.gain
                against += exp(min(behind / spread, _CERTAIN))
                lead += me.gain - rival.gain
                rivals += 1
        return lead / rivals + self.stake / (1 + against)
