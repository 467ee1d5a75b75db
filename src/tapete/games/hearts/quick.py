"""Hearts as `hard` imagines it."""

from __future__ import annotations

from typing import Final, final

from mypy_extensions import i64

from ...mechanics.bits import count
from ...search.tricks.card_bits import (
    CLUB_BITS,
    DIAMOND_BITS,
    HEART_BITS,
    SPADE_BITS,
    SUIT_WIDTH,
    above,
    cap,
    flag,
    lowest,
    suit_of,
    without_equals,
)
from ...search.tricks.instinct import Instinct
from ...search.tricks.model import EXCHANGING, PLAYING, Player, QuickTricks
from .rules import CARDS_PASSED, Hearts, Phase
from .scoring import JACK_POINTS, MOON_POINTS, QUEEN_POINTS

_QUEEN: Final = 1 << 3 * SUIT_WIDTH + 10
_JACK: Final = 1 << SUIT_WIDTH + 9
_PENALTIES: Final = HEART_BITS | _QUEEN
_LOW: Final = 0x7F * (1 | 1 << SUIT_WIDTH | 1 << 2 * SUIT_WIDTH | 1 << 3 * SUIT_WIDTH)  # 2 to 8.
_POINTS_A_HAND: Final = 8.0  # For whoever is nearest the target.
_SLIP: Final = 0.03  # The chance that a pass follows no instinct.

# Kinds of card. Spades and diamonds are plain unless the Q♠, or a J♦ that counts, is in play.
_PLAIN: Final = 0
_HEART: Final = 1
_LOW_SPADE: Final = 2
_THE_QUEEN: Final = 3
_HIGH_SPADE: Final = 4
_LOW_DIAMOND: Final = 5
_THE_JACK: Final = 6
_HIGH_DIAMOND: Final = 7

# The roles of a card in a trick.
_LEADS: Final = 0
_DUCKS: Final = 1
_OVERTAKES: Final = 2
_TAKES: Final = 3
_IS_THROWN: Final = 4

# Who may shoot the moon. The further along it is, the more is added.
_NOBODY_CAN: Final = 0
_ANYONE_CAN: Final = 1
_MOVER_CAN: Final = 2
_RIVAL_CAN: Final = 5

_CARD_TOPIC: Final = 0
_PASS_TOPIC: Final = 1


@final
class QuickHearts(QuickTricks):
    def __init__(self, game: Hearts, seat: int, instinct: Instinct) -> None:
        super().__init__(game, seat, instinct)
        self.stake, self.swing, self.nuance = 80.0, 5.5, 0.15
        self._jack: Final[i64] = _JACK if game.options.jack_of_diamonds else 0
        self._moon_choice: Final = game.options.moon_choice
        self._target: Final = float(game.options.target_score)
        self._direction: Final[i64] = game.pass_direction
        self._received: Final[i64] = self.bits(game.received[seat])
        self._giver: Final = self.players[game.left_of(seat, -game.pass_direction)]
        self._unseen: i64 = 0
        self._voids: i64 = 0  # The suits that a later player is known to lack.
        self._threats: i64 = 0  # The cards that later players may hold.
        self._queen: i64 = 0
        self._jack_is: i64 = 0
        self._at_stake: i64 = 0
        self._moon: i64 = 0
        self._shooter_is: i64 = 0
        self._weakness: i64 = 0
        self.take_up(game, game.hands, game.taken)
        self.size = len(game.deck) // game.players
        if game.phase is Phase.PASSING:
            self.stage = EXCHANGING
        else:
            self.join_trick(game.leader, game.trick.order)

    def options_before_play(self) -> i64:
        return self.mover.hand

    def act_before_play(self, option: i64) -> None:
        """The players pass in turn, a card at a time, and see nothing until all have."""
        self.mover.hand ^= option
        self.mover.put_aside |= option
        if self.calls % CARDS_PASSED == 0:
            self.mover = self.mover.left
        if self.calls == CARDS_PASSED * self.seats:
            for player in self.players:
                self.players[(player.seat + self._direction) % self.seats].hand |= player.put_aside
            self.reopen()

    def reopen(self) -> None:
        for player in self.players:
            if player.hand & lowest(self.deck):
                self.lead(player)

    def exchange_fit(self, trust: float) -> float:
        """It supposes that the giver was itself given the three cards that it least wants."""
        if not self._received:
            return 1.0
        giver, leader, hand, fit = self._giver, self.mover, self._giver.hand, 1.0
        self.stage, self.mover = EXCHANGING, giver
        for _ in range(CARDS_PASSED):
            giver.hand ^= self.favourite(giver.hand)
        passed = self._received
        giver.hand |= passed
        while passed:
            fit *= _SLIP + (1 - _SLIP) * self.chance_of(passed, trust)
            giver.hand ^= lowest(passed)
            passed &= passed - 1
        self.stage, self.mover, giver.hand = PLAYING, leader, hand
        return fit

    def playable(self) -> i64:
        hand = self.mover.hand
        if self.tricks_left == self.size:
            return hand & (self.led or lowest(self.deck)) or hand & ~_PENALTIES or hand
        if self.trick or HEART_BITS & ~self.unplayed:
            return hand & self.led or hand
        return hand & ~HEART_BITS or hand

    def choices(self, cards: i64) -> i64:
        scoring = _QUEEN | self._jack
        plain = cards & ~scoring
        return without_equals(plain, (self.unplayed & ~plain) | self.best) | cards & scoring

    def size_up(self) -> None:
        me = player = self.mover
        self._unseen = self.unplayed & ~me.hand
        self._queen, self._jack_is = self._whereabouts(_QUEEN), self._whereabouts(self._jack)
        low = me.hand & _LOW
        self._weakness = cap(8 * (count(low) + count(low & HEART_BITS)) // count(me.hand), 5)
        if self.stage != PLAYING:
            return
        self._voids, self._threats = 0, 0
        for _ in range(self.later):
            player = player.left
            self._voids |= player.lacks
            self._threats |= self._unseen & ~player.lacks
        hearts = count(self.trick & HEART_BITS)
        self._at_stake = 3 if self.trick & _QUEEN else cap(hearts, 2)
        if self.tricks_left == self.size:
            self._at_stake = 4
        self._watch_the_moon()

    def _whereabouts(self, card: i64) -> i64:
        """Gone, held, out, or in the trick."""
        if card & self.unplayed:
            return 1 if card & self.mover.hand else 2
        return 3 if card & self.trick else 0

    def _watch_the_moon(self) -> None:
        self._moon, self._shooter_is = _ANYONE_CAN, 0
        for player in self.players:
            if player.taken & _PENALTIES:
                if self._moon != _ANYONE_CAN:
                    self._moon, self._shooter_is = _NOBODY_CAN, 0
                    return
                progress = count(player.taken & _PENALTIES) + 2 * count(player.taken & _QUEEN)
                self._moon = _MOVER_CAN if player is self.mover else _RIVAL_CAN
                self._moon += cap(progress >> 2, 2)
                to_play = (player.seat - self.mover.seat) % self.seats <= self.later
                self._shooter_is = 1 if to_play else 2 * flag(player is self.ahead)

    def _kind(self, card: i64) -> i64:
        if card & SPADE_BITS and self._queen:
            return _LOW_SPADE if card < _QUEEN else _THE_QUEEN if card == _QUEEN else _HIGH_SPADE
        if card & DIAMOND_BITS and self._jack_is:
            return _LOW_DIAMOND if card < _JACK else _THE_JACK if card == _JACK else _HIGH_DIAMOND
        return _HEART if card & HEART_BITS else _PLAIN

    def describe(self, option: i64) -> None:
        suit, higher, kind = suit_of(option), above(option), self._kind(option)
        own, out, instinct = self.mover.hand & suit, self._unseen & suit, self.instinct
        over, under, length = count(out & higher), count(out & ~higher), count(own)
        guards = cap(count(own & (option - 1)), 4)
        exposure = cap(count(out & (lowest(own) - 1)), 3)  # Of the lowest card held in the suit.
        prize = self._jack_is if kind >= _LOW_DIAMOND else self._queen
        if self.stage != PLAYING:
            instinct.consider(_PASS_TOPIC)
            instinct.note(kind, count(higher), flag(suit == CLUB_BITS), 0, 0)
            instinct.note(kind, prize, cap(length, 6), self.size - count(self.mover.hand), 0)
            instinct.note(kind, guards, cap(under >> 1, 4), exposure, 0)
            instinct.note(kind, prize, cap(length, 6), self._direction, 0)
            instinct.note(kind, self._weakness, cap(over, 4), 0, 0)
            return
        role = _IS_THROWN if self.trick else _LEADS
        if option & self.led:
            role = _DUCKS if not option & self.beating else _OVERTAKES if self.later else _TAKES
        threats, later, moon = self._threats & suit, cap(self.later, 3), self._moon
        ruffed = flag(self._voids & suit != 0) + 2 * flag(self._threats & _QUEEN != 0)
        hope = self._weakness if _ANYONE_CAN <= moon < _RIVAL_CAN else self._shooter_is
        ducking = flag(own & ~self.beating != 0)
        instinct.consider(_CARD_TOPIC)
        instinct.note(role, kind, prize, self._at_stake, 2 * later + ducking)
        instinct.note(role, cap(kind, 2), cap(over, 6), cap(under, 7), 0)
        instinct.note(role, kind, prize, cap(length, 5), guards)
        instinct.note(role, kind, ruffed, cap(count(threats & ~higher), 4), cap(over, 2))
        instinct.note(role, cap(kind, 2), ruffed, cap(over + under, 9), later)
        instinct.note(role, cap(kind, 2), exposure, cap(guards, 2), cap(length, 4))
        instinct.note(role, cap(kind, 3), moon, hope, cap(over, 2))
        instinct.note(role, moon, hope, self._at_stake, flag(over == 0))
        instinct.note(role, kind, cap(self.tricks_left >> 1, 5), cap(under, 3), self.seats)

    def settle(self) -> float:
        most = -self._target
        shooter: Player | None = None
        for player in self.players:
            if player.taken & _PENALTIES == _PENALTIES:
                shooter = player
        for player in self.players:
            points = count(player.taken & HEART_BITS) + QUEEN_POINTS * count(player.taken & _QUEEN)
            if shooter is not None:
                points = MOON_POINTS * (flag(player is not shooter) - flag(self._moon_choice))
            player.gain = float(-points - JACK_POINTS * count(player.taken & self._jack))
            most = max(most, -player.total - player.gain)
        return 0.5 + (self._target - most) / _POINTS_A_HAND if most < self._target else 0.0
