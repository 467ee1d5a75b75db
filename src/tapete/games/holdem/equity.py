"""What a call or a raise can expect, from showdowns dealt out of the rivals' ranges."""

from __future__ import annotations

from bisect import bisect_right
from itertools import accumulate
from typing import Final, final

from ...engine.chance import FastChance
from ...engine.view import View
from .holdings import EVERY_CARD, bits_of, strength
from .ranges import Ranges
from .rules import FULL_BOARD

_TRIES_FOR_A_FREE_HOLDING: Final = 20


@final
class Prospect:
    """Of betting a total, if nobody bet again. `equity` is the share of the pot if it is contested.

    `folds` is the chance that it is not, `takings` the chips collected either way.
    """

    def __init__(self, cost: int, folds: float, equity: float, takings: float) -> None:
        self.cost: Final = cost
        self.folds: Final = folds
        self.equity: Final = equity
        self.takings: Final = takings
        self.gain: Final = takings - cost


@final
class Showdowns:
    """The same deals serve every bet, so that bets compare fairly."""

    def __init__(self, view: View, ranges: Ranges, deals: int, luck: FastChance) -> None:
        self._ranges: Final = ranges
        self._seat: Final = view.seat or 0
        self._staked: Final[list[int]] = list(view.variables["staked"])
        self._bets: Final[list[int]] = list(view.variables["bets"])
        self._chips: Final[list[int]] = list(view.variables["chips"])
        self._deals: Final = deals
        # For each deal, and each rival in it:
        self._held: Final[list[int]] = []
        self._leads: Final[list[int]] = []  # Its strength less ours.
        self._nerves: Final[list[float]] = []  # It stays if its chance of staying is greater.
        hole, board = bits_of(view.hand.listed()), view.visible("board").listed()
        shared = bits_of(board)
        running = [list(accumulate(ranges.weights[seat])) for seat in ranges.rivals]
        for _ in range(deals):
            self._deal(hole, shared, FULL_BOARD - len(board), running, luck)

    def _deal(
        self, hole: int, board: int, to_come: int, running: list[list[float]], luck: FastChance
    ) -> None:
        holdings, used, first = self._ranges.holdings, hole | board, len(self._held)
        for weights in running:
            at = 0
            for _ in range(_TRIES_FOR_A_FREE_HOLDING):
                at = bisect_right(weights, luck.fraction() * weights[-1])
                if not holdings[at].cards & used:
                    break
            used |= holdings[at].cards
            self._held.append(at)
        while to_come:
            card = EVERY_CARD[luck.below(len(EVERY_CARD))]
            if not card & used:
                used, board, to_come = used | card, board | card, to_come - 1
        ours = strength(hole | board)
        for at in self._held[first:]:
            self._leads.append(strength(holdings[at].cards | board) - ours)
            self._nerves.append(luck.fraction())

    def prospect(self, total: int) -> Prospect:
        rivals = self._ranges.rivals
        staying = [self._ranges.staying(seat, total) for seat in rivals]
        paying = [self._stake_at(seat, total) for seat in range(len(self._staked))]
        ours, stakes = paying[self._seat], self._staked.copy()
        stakes[self._seat] = ours
        contested, shares, takings = 0, 0.0, 0.0
        for deal in range(self._deals):
            callers, sharing, lost_up_to = 0, 1, 0
            for turn, seat in enumerate(rivals):
                at = deal * len(rivals) + turn
                stays = self._nerves[at] < staying[turn][self._held[at]]
                stakes[seat] = paying[seat] if stays else self._staked[seat]
                if stays:
                    callers += 1
                    if self._leads[at] > 0:
                        lost_up_to = max(lost_up_to, stakes[seat])
                    elif self._leads[at] == 0:
                        sharing += 1
            # Above the stake of the last hand to beat ours lie the side pots that we win.
            won = matched = 0
            for seat, stake in enumerate(stakes):
                won += max(0, min(stake, ours) - lost_up_to)
                if seat != self._seat:
                    matched = max(matched, stake)
            returned = max(0, ours - matched)
            takings += returned + (won - returned) / sharing
            if callers:
                contested += 1
                shares += 0.0 if lost_up_to else 1 / sharing
        cost, folds = ours - self._staked[self._seat], 1 - contested / self._deals
        return Prospect(cost, folds, shares / max(1, contested), takings / self._deals)

    def _stake_at(self, seat: int, total: int) -> int:
        return self._staked[seat] + min(max(0, total - self._bets[seat]), self._chips[seat])
