"""Oh Hell as `hard` imagines it."""

from __future__ import annotations

from math import floor
from typing import Final, final

from mypy_extensions import i64

from ...engine.moves import Move
from ...mechanics.bits import count
from ...search.tricks.card_bits import bits_of_suit, cap, clamp, flag, without
from ...search.tricks.instinct import Instinct
from ...search.tricks.model import PLAYING
from ...search.tricks.trumps import QuickTrumps
from .rules import BID, OhHell
from .scoring import points

_NOTHING_TO_LOSE: Final = 4  # The aim of one who has missed, where a miss costs no more by growing.


@final
class QuickOhHell(QuickTrumps):
    def __init__(self, game: OhHell, seat: int, instinct: Instinct) -> None:
        super().__init__(game, seat, instinct)
        self._soft: Final = game.options.soft_scoring
        self._hook: Final = game.options.dealer_hook
        self._hands_left: Final = float(len(game.schedule) - len(game.sheet) - 1)
        self._tricks = 0.0
        self.stake, self.swing, self.nuance = 60.0, 5.0 if self._soft else 9.0, 0.3
        self.trumps = bits_of_suit(game.trumps)
        for at, bid in enumerate(game.bids):
            if bid is not None:
                self.players[at].bid = bid
                self.calls += 1
        self.take_up_tricks(game, game.hand_size)
        if game.stock.order:
            turned = self.bits(game.stock.top.alone)
            self.deck, self.unplayed = without(self.deck, turned), without(self.unplayed, turned)

    def option_of(self, move: Move) -> i64:
        return 1 << int(move.words[0]) if move.uses(BID) else self.bits(move.cards)

    def options_before_play(self) -> i64:
        bids, unclaimed = self.bids_near(self.rough_tricks()), self._unclaimed()
        barred = self._hook and self.mover is self.dealer and unclaimed >= 0
        return bids & ~(1 << unclaimed) if barred else bids

    def _unclaimed(self) -> i64:
        tricks = self.size
        for player in self.players:
            tricks -= clamp(player.bid, 0, self.size)
        return tricks

    def act_before_play(self, option: i64) -> None:
        self.mover.bid = count(option - 1)
        if self.mover is self.dealer:
            self.lead(self.dealer.left)
        else:
            self.mover = self.mover.left

    def size_up(self) -> None:
        self._tricks = self.rough_tricks()
        super().size_up()

    def take_aim(self) -> None:
        me = player = self.mover
        needs = me.bid - me.won
        surplus: i64 = floor(3 * (self._tricks - float(needs)) + 0.5)
        if self._soft and not 0 <= needs <= self.tricks_left:
            self.aim = _NOTHING_TO_LOSE
        else:
            self.aim = 0 if needs <= 0 else 2 + clamp((surplus + 1) // 3, -1, 1)
        wanted: i64 = 0
        hungry: i64 = 0
        for turn in range(self.seats - 1):
            player = player.left
            wanted += clamp(player.bid - player.won, 0, self.size)
            hungry += flag(turn < self.later and player.won < player.bid)
        contest = clamp(wanted + clamp(needs, 0, self.size) - self.tricks_left, -1, 1)
        self.prospects = (clamp(needs, 0, 3) * 11 + clamp(surplus, -5, 5)) * 3 + contest
        ahead_wants_it = flag(self.ahead.won < self.ahead.bid)
        self.company = (self.aim * 3 + cap(hungry, 2)) * 2 + ahead_wants_it

    def describe(self, option: i64) -> None:
        if self.stage == PLAYING:
            self.describe_card(option)
        else:
            bid = count(option - 1)
            length = self.size if self.size < 3 else cap(2 + self.size // 3, 6)
            contest = clamp(self._unclaimed() - bid, -2, 2) if self.mover is self.dealer else 3
            self.describe_bid(bid, self._tricks, 2 * length + flag(self.trumps == 0), contest)

    def settle(self) -> float:
        for player in self.players:
            player.gain = float(points(player.bid, player.won, self._soft))
        return self._hands_left
