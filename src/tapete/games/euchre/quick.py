"""Euchre as `hard` imagines it.

Every card lies two bits lower than usual, so that the bowers can move to the top of the trumps.
"""

from __future__ import annotations

from typing import Final, final

from mypy_extensions import i64

from ...engine.cards import NO_SUIT, Cards, Suit
from ...engine.moves import Move
from ...mechanics.bits import count
from ...search.tricks.card_bits import (
    CLUB_BITS,
    SUIT_WIDTH,
    above,
    bits_of,
    bits_of_suit,
    cap,
    flag,
    lowest,
    suit_of,
)
from ...search.tricks.instinct import Instinct
from ...search.tricks.model import BIDDING, EXCHANGING, NOBODY, OVER, PLAYING, Player
from ...search.tricks.trumps import OWN_TOPIC, QuickTrumps
from . import scoring
from .rules import ALONE, CALL, ORDER, PASS, Euchre, Phase
from .scoring import TRICKS

# Before the play, an option is a pass, or the first or second bit of the suit to be trumps.
_WITH_PARTNER: Final = 1
_ALONE: Final = 2
_CALLS: Final = _WITH_PARTNER | _ALONE
_PASS: Final = 4

# Within a suit.
_JACK: Final = 1 << 7
_ACE: Final = 1 << 10
_LEFT_BOWER: Final = 1 << 11
_RIGHT_BOWER: Final = 1 << 12

_MAKER: Final = 1  # As a player's bid.
_LAP: Final = 4
_PRIDE: Final = 0.01  # The worth of a trick that changes no score.
_CALL_TOPIC: Final = OWN_TOPIC
_DISCARD_TOPIC: Final = OWN_TOPIC + 1


@final
class QuickEuchre(QuickTrumps):
    def __init__(self, game: Euchre, seat: int, instinct: Instinct) -> None:
        super().__init__(game, seat, instinct)
        self.stake, self.swing, self.nuance = 25.0, 1.3, 0.03
        self._stuck: Final = game.options.stick_the_dealer
        self._upcard: Final[i64] = self.bits(game.upcard.alone)
        self._pack: Final[i64] = self.bits(game.deck)
        self.pair_up()
        self.trumps = bits_of_suit(game.trumps)
        self.calls = (seat - game.dealer - 1) % _LAP + _LAP * (game.phase is Phase.CALLING)
        if game.maker is not None:
            self.players[game.maker].bid = _MAKER
            self.absent = self.players[game.maker].partner.seat if game.alone else NOBODY
        self.take_up_tricks(game, TRICKS)
        self.tricks_left = cap(self.tricks_left, TRICKS)
        self.dealer.put_aside = self.bits(game.discard.cards)
        if game.phase is Phase.DISCARDING:
            self.stage = EXCHANGING
        self._picked_up: Final = game.trumps is game.upcard.suit and self.absent != game.dealer
        if game.trumps is not NO_SUIT and not self._picked_up:
            self.unplayed &= ~_with_bowers(self._upcard, self.trumps)

    def bits(self, cards: Cards) -> i64:
        return _with_bowers(bits_of(cards) >> 2, self.trumps)

    def option_of(self, move: Move) -> i64:
        if move.uses(ORDER) or move.uses(CALL):
            ordered = move.uses(ORDER)
            suit = suit_of(self._upcard) if ordered else bits_of_suit(Suit.parse(move.words[0]))
            return lowest(suit) * (_ALONE if ALONE in move.words else _WITH_PARTNER)
        return _PASS if move.uses(PASS) else self.bits(move.cards)

    def options_before_play(self) -> i64:
        if self.stage == EXCHANGING:
            return self.mover.hand
        turned = lowest(suit_of(self._upcard)) * _CALLS
        if self.calls < _LAP:
            return turned | _PASS
        calls: i64 = 0 if self._stuck and self.mover is self.dealer else _PASS
        for suit in range(4):
            calls |= _CALLS << suit * SUIT_WIDTH
        return calls & ~turned

    def act_before_play(self, option: i64) -> None:
        if self.stage == EXCHANGING:
            self.mover.hand ^= option
            self.mover.put_aside = option
            self._begin_play()
        elif option != _PASS:
            self._make(suit_of(option), option != lowest(suit_of(option)))
        elif self.calls < 2 * _LAP:
            self.mover = self.mover.left
        else:
            self.stage = OVER

    def _make(self, trumps: i64, alone: bool) -> None:
        self.mover.bid = _MAKER
        self.absent = self.mover.partner.seat if alone else NOBODY
        if self.calls <= _LAP and self.absent != self.dealer.seat:
            self.dealer.hand |= self._upcard
            self.stage, self.mover = EXCHANGING, self.dealer
            self.unplayed = self._pack
        else:
            self.unplayed = self._pack ^ self._upcard
            self._begin_play()
        self.trumps = trumps
        self.unplayed = _with_bowers(self.unplayed, trumps)
        for player in self.players:
            player.hand = _with_bowers(player.hand, trumps)

    def _begin_play(self) -> None:
        before = self.dealer if self.absent == NOBODY else self.players[self.absent].partner
        self.lead(before.left)

    def reopen(self) -> None:
        super().reopen()
        self.dealer.hand |= self.dealer.put_aside
        for player in self.players:
            player.hand = _with_bowers(player.hand, self.trumps) & ~self._upcard
        self.trumps = 0

    def take_aim(self) -> None:
        me, maker = self.mover, self._maker()
        side = 0 if me is maker else 1 if me is maker.partner else 2
        self.aim = side + 3 * flag(self.absent != NOBODY)
        ours, theirs = me.won + me.partner.won, me.left.won + me.left.partner.won
        self.prospects = (self.aim * 4 + cap(ours, 3)) * 4 + cap(theirs, 3)
        self.company = (self.aim * 4 + (maker.seat - me.seat) % 4) * 2 + flag(ours + theirs == 0)

    def _maker(self) -> Player:
        """The dealer, if everyone passed."""
        for player in self.players:
            if player.bid == _MAKER:
                return player
        return self.dealer

    def describe(self, option: i64) -> None:
        if self.stage == PLAYING:
            self.describe_card(option)
        elif self.stage == BIDDING:
            self.instinct.consider(_CALL_TOPIC)
            if option != _PASS:
                self._describe_call(suit_of(option), flag(option != lowest(suit_of(option))))
        else:
            own, trump = self.mover.hand & suit_of(option), flag(option & self.trumps != 0)
            over, held = count(self.unseen & above(option)), count(self.mover.hand & self.trumps)
            has_the_top = flag(self.unseen & suit_of(option) < own)
            self.instinct.consider(_DISCARD_TOPIC)
            self.instinct.note(trump, over, count(own), has_the_top, 0)
            self.instinct.note(trump, cap(over, 2), count(own), held, flag(self.absent == NOBODY))

    def _describe_call(self, trumps: i64, alone: i64) -> None:
        instinct, turn = self.instinct, self.calls
        hand, upcard = _with_bowers(self.mover.hand, trumps), _with_bowers(self._upcard, trumps)
        pack = _with_bowers(self._pack, trumps)
        picks_up = flag(turn == _LAP - 1)
        if picks_up:
            hand |= upcard
        elif turn >= _LAP:
            pack ^= upcard
        held, plain = count(hand & trumps), hand & ~trumps
        suits: i64 = 0
        aces: i64 = 0
        for index in range(4):
            suit: i64 = CLUB_BITS << index * SUIT_WIDTH
            suits += flag(plain & suit != 0)
            aces += flag(plain & suit > pack & suit & ~hand)
        honours = (hand & trumps) // (lowest(trumps) * _ACE)
        same_colour = flag(_same_colour(trumps) & self._upcard != 0)
        turned = count(pack & above(upcard)) if turn < _LAP else same_colour
        instinct.note(alone, turn, turned, 0, 0)
        instinct.note(alone, turn, held, flag(self._stuck), 0)
        instinct.note(alone, picks_up, held, suits, aces)
        instinct.note(alone, picks_up, honours, held, aces)
        instinct.note(alone, 0, 0, 0, 0)
        while hand:
            card = lowest(hand)
            hand ^= card
            instinct.note_again(
                alone, 1 + flag(card & trumps != 0), count(pack & above(card)), 0, 0
            )

    def settle(self) -> float:
        maker = self._maker()
        tricks, defender = maker.won + maker.partner.won, maker.left
        maker.gain, defender.gain = _PRIDE * float(tricks), _PRIDE * float(TRICKS - tricks)
        if maker.bid != _MAKER:
            defender.gain = 0.0
        elif tricks < scoring.TRICKS_TO_MAKE:
            defender.gain += scoring.EUCHRE_POINTS
        elif tricks < TRICKS:
            maker.gain += scoring.MADE_POINTS
        else:
            alone = self.absent != NOBODY
            maker.gain += scoring.LONE_MARCH_POINTS if alone else scoring.MARCH_POINTS
        maker.partner.gain, defender.partner.gain = maker.gain, defender.gain
        most = max(maker.total + maker.gain, defender.total + defender.gain)
        return max(0.0, scoring.TARGET_SCORE - most)


def _same_colour(suit: i64) -> i64:
    index = count(lowest(suit) - 1) // SUIT_WIDTH
    return CLUB_BITS << (3 - index) * SUIT_WIDTH


def _with_bowers(cards: i64, trumps: i64) -> i64:
    """Move the bowers to their places, or if they are there, back again."""
    if trumps:
        right = lowest(trumps) * (_JACK | _RIGHT_BOWER)
        left = lowest(_same_colour(trumps)) * _JACK | lowest(trumps) * _LEFT_BOWER
        if cards & right:
            cards ^= right
        if cards & left:
            cards ^= left
    return cards
