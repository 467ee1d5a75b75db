"""The cues that the quick models of Spades, Euchre and Oh Hell share."""

from __future__ import annotations

from math import floor
from typing import Any, Final

from mypy_extensions import i64

from ...mechanics.bits import count
from ...mechanics.trick_game import TrickGame
from .card_bits import JOKER_BITS, above, cap, clamp, flag, lowest, suit_of, without
from .instinct import Instinct
from .model import PLAYING, QuickTricks

# The roles of a card in a trick. Each has another for a trump, and both for a card that is winning.
_LEADS: Final = 0
_FOLLOWS: Final = 4
_DOES_NOT_FOLLOW: Final = 8
_JOKER: Final = 12

_CARD: Final = 0  # Topics of the instinct. A game's own begin at `OWN_TOPIC`.
_BID: Final = 1
OWN_TOPIC: Final = 2

_BID_RANGE: Final = 2  # Nobody bids further than this from a rough count of their tricks.


class QuickTrumps(QuickTricks):
    def __init__(self, game: TrickGame[Any, Any], seat: int, instinct: Instinct) -> None:
        super().__init__(game, seat, instinct)
        # What a game says of the mover, as small numbers: what it is playing for, how that is
        # going, and what the others want.
        self.aim: i64 = 0
        self.prospects: i64 = 0
        self.company: i64 = 0

        self.unseen: i64 = 0
        self._spot: i64 = 0
        self._trumps_held: i64 = 0
        self._trumps_out: i64 = 0
        self._rivals_ruff: i64 = 0  # The suits that a later rival is known to lack, and may trump.
        self._partner_lacks: i64 = 0
        self._threats: i64 = 0  # The cards that later rivals may hold.

    def take_up_tricks(self, game: TrickGame[Any, Any], size: int) -> None:
        self.take_up(game, game.hands, game.taken)
        self.size = size
        for seat, player in enumerate(self.players):
            player.won = game.tricks_won[seat]
        if game.turns:
            self.join_trick(game.turns[0], game.trick.order)

    def pair_up(self) -> None:
        for player in self.players:
            player.partner = player.left.left

    def take_aim(self) -> None:
        """Set `aim`, `prospects` and `company` for a turn to play."""
        raise NotImplementedError

    def size_up(self) -> None:
        me = self.mover
        self.unseen = without(self.unplayed, me.hand)
        if self.stage != PLAYING:
            return
        self._rivals_ruff, self._partner_lacks, self._threats = 0, 0, 0
        player = me
        for _ in range(self.later):
            player = self.after(player)
            if player is me.partner:
                self._partner_lacks = player.lacks
            else:
                self._threats |= self.unseen & ~player.lacks
                if self.unseen & self.trumps & ~player.lacks:
                    self._rivals_ruff |= player.lacks
        self._spot = 2 * cap(self.later, 3) + flag(self.ahead is me.partner)
        self._trumps_held = cap(count(me.hand & (self.trumps | JOKER_BITS)), 4)
        self._trumps_out = cap((count(self.unseen & self.trumps) + 1) >> 1, 3)
        self.take_aim()

    def describe_card(self, card: i64) -> None:
        suit, higher, instinct = suit_of(card), above(card), self.instinct
        own, out, aim, spot = self.mover.hand & suit, self.unseen & suit, self.aim, self._spot
        over, under = count(out & higher), count(out & ~higher)
        own_over, own_under = cap(count(own & higher), 2), cap(count(own & (card - 1)), 3)
        role = _FOLLOWS if card & self.led else _DOES_NOT_FOLLOW if self.trick else _LEADS
        role = _JOKER if card & JOKER_BITS else role + 2 * flag(card & self.trumps != 0)
        role += flag(card & self.beating != 0)
        ruffs = 2 * flag(self._rivals_ruff & suit != 0) + flag(self._partner_lacks & suit != 0)
        best_stands = cap(count(self._threats & self.beating & self.led), 3)
        best_stands += 4 * flag(self._rivals_ruff & self.led != 0)
        cheapest = flag(own & self.beating & (card - 1) == 0)
        master = flag(over == 0)
        instinct.consider(_CARD)
        instinct.note(aim, role, spot, cap(count(self._threats & higher), 5), cheapest)
        instinct.note(aim, role, cap(over, 7), cap(under, 6), 0)
        instinct.note(aim, role, cap(count(own), 5), cap(over, 2), self._trumps_held)
        instinct.note(aim, role, own_over, own_under, cap(over, 3))
        instinct.note(aim, role, ruffs, master, self._trumps_out)
        instinct.note(aim, role, spot, best_stands, master)
        instinct.note(self.prospects, role, cap(over, 3), flag(self.later == 0), 0)
        instinct.note(self.company, role, cap(over, 2), spot, 0)

    # Bidding a number of tricks.

    def rough_tricks(self) -> float:
        """What the mover's hand may take. Cues about its cards put the count right."""
        hand = rest = self.mover.hand
        out = without(self.unplayed, hand)
        size, seats = float(self.tricks_left), float(self.seats)
        dealt = size * (seats - 1) / float(count(out))
        lasts = size / (size + 0.6 * seats) if self.trumps else size / (size + 1)
        tricks = 0.0
        while rest:
            card = lowest(rest)
            rest ^= card
            over = dealt * float(count(out & above(card)))
            if card & JOKER_BITS:
                tricks += 1
            elif card & self.trumps:
                tricks += 0.25 + 0.75 / (1 + 0.2 * over * (2 + over))
            else:
                tricks += lasts / (1 + over * (0.3 + over))
        return tricks

    def bids_near(self, tricks: float) -> i64:
        middle: i64 = floor(tricks + 0.5)
        least, most = clamp(middle - _BID_RANGE, 0, self.size), cap(middle + _BID_RANGE, self.size)
        return (2 << most) - (1 << least)

    def describe_bid(self, bid: i64, tricks: float, table: i64, company: i64) -> None:
        """`table` is the kind of hand, and `company` what the other bids mean to this one."""
        thirds: i64 = floor(3 * (float(bid) - tricks) + 0.5)
        lean = clamp(bid - floor(tricks + 0.5), -1, 1)
        heard: i64 = 0
        for player in self.players:
            heard += clamp(player.bid, 0, self.size)
        excess = clamp(heard - self.calls * self.size // self.seats, -3, 3)
        instinct, hand = self.instinct, self.mover.hand
        instinct.consider(_BID)
        instinct.note(thirds, 0, 0, 0, 0)
        instinct.note(thirds, table, flag(bid == 0), flag(self.calls == 0), 0)
        instinct.note(thirds, excess, cap(self.calls, 3), 0, 0)
        instinct.note(lean, company, cap(bid, 5), 0, 0)
        instinct.note(lean, table, self.seats, 0, 0)
        rest = hand if lean else 0
        while rest:
            card = lowest(rest)
            rest ^= card
            kind = 2 if card & JOKER_BITS else flag(card & self.trumps != 0)
            over, length = count(self.unseen & above(card)), count(hand & suit_of(card))
            instinct.note_again(lean, table, -1 - kind, cap(over, 4), cap(length, 6))
