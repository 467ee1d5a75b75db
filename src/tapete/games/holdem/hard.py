"""How `hard` bets: by its equity against what the betting says that each rival holds."""

from __future__ import annotations

from math import fsum
from typing import Final, final

from ...engine.chance import FastChance
from ...engine.moves import Move
from ...engine.view import View
from ...engine.zones import Seat
from .betting import give_up, nearest_raise, owed, raise_range, raise_to, stay
from .equity import Prospect, Showdowns
from .holdings import HOLDINGS, bits_of, outs
from .ranges import OPENING, SHORT_STACK, Ranges
from .rules import FULL_BOARD, NOT_YET
from .styles import Style

_DEALS: Final = 8000
_HOLDINGS_WEIGHED: Final = 60_000  # There are far fewer, so only a tiny effort leaves any out.
_FEWEST: Final = 16

_HEADS_UP_OPENING: Final = 0.8
_STANDS_A_RAISE: Final = 0.25  # The share of holdings worth raising into someone wild.
_WARINESS: Final = 2.5  # Folding a blind costs little, so a suspicion of wildness is enough.
_CONNECTED: Final = 0.6  # Suited neighbours play better than they rank.
_BET_SIZES: Final = [0.5, 0.66, 0.8]  # Of the pot. Bluffs use the same, so a size tells nothing.
_BIG_BET: Final = 1.1
_RERAISE: Final = 0.9
# The equity when called that makes a bet, or a raise, one for value.
_WORTH_A_BET: Final = 0.54
_WORTH_A_RAISE: Final = 0.62
_WORTH_A_RERAISE: Final = 0.52  # Before the flop.
_MONSTER: Final = 0.8
_TRAPS: Final = 0.15
_GOOD_DRAW: Final = 8  # Outs.
# How often it bluffs where a bluff would pay. Always would be easy to read.
_BLUFFS: Final = 0.55
_BLUFFS_WITH_A_DRAW: Final = 0.8
_BLUFF_RAISES: Final = 0.3  # Of those.
_POTS_WORTH_A_SHOVE: Final = 3  # The deepest stack that goes all in just to win the pot.
# The least that a raise leaves behind, in pots after a call.
_LEFT_TO_BET: Final = 0.35
_LEFT_TO_SEE_A_FLOP: Final = 0.7

_REALISED: Final = 0.9
_REALISED_BEFORE_THE_FLOP: Final = 0.77
_FOR_POSITION: Final = 0.12
_FOR_A_DRAW: Final = 0.2
_FOR_STRENGTH: Final = 0.4

# A better spot will come than a coin toss, and soon against someone who always bets.
_CAUTION: Final = 0.06
_PATIENCE: Final = 0.18
_DEEP_STACK: Final = 45  # In big blinds.


@final
class Decision:
    def __init__(self, view: View, luck: FastChance, effort: float) -> None:
        facts = view.variables
        self._view: Final = view
        self._luck: Final = luck
        self._effort: Final = effort
        self._seat: Final[Seat] = view.seat or 0
        self._rivals: Final[list[Seat]] = [seat for seat in facts["live"] if seat != view.seat]
        self._blind: Final[int] = facts["big_blind"]
        self._price: Final[int] = facts["price"]
        self._pot: Final[int] = sum(facts["staked"])
        self._styles: Final = [Style(seat, view.sheet, self._blind) for seat in self._rivals]
        self._hole: Final = bits_of(view.hand.listed())
        self._board: Final = view.visible("board").listed()
        self._to_come: Final = FULL_BOARD - len(self._board)
        reach: list[int] = [bet + facts["chips"][seat] for seat, bet in enumerate(facts["bets"])]
        # The highest total that could be both bet and called.
        self._stack: Final = min(reach[self._seat], max([reach[seat] for seat in self._rivals]))

    def move(self) -> Move:
        deep = self._stack > SHORT_STACK * self._blind
        if deep and not self._board and self._price <= self._blind:
            return self._open()
        view, luck = self._view, self._luck
        ranges = Ranges(view, _FEWEST + int(_HOLDINGS_WEIGHED * self._effort), luck)
        showdowns = Showdowns(view, ranges, _FEWEST + int(_DEALS * self._effort), luck)
        staying = showdowns.prospect(self._price)
        passive = staying.takings * self._realised(staying)
        passive -= staying.cost * (1 + self._caution(staying))
        if raise_range(view) and self._stack > self._price:
            total = self._raise(showdowns, max(0.0, passive), deep)
            if total:
                return nearest_raise(view, total)
        return stay(view) if passive >= 0 or staying.equity >= _MONSTER else give_up(view)

    def _open(self) -> Move:
        """With deep stacks and no raise yet, it goes by its seat and by who may fight back."""
        view, facts = self._view, self._view.variables
        behind = len([seat for seat in self._rivals if facts["answered"][seat] == NOT_YET])
        limpers = len(self._rivals) - behind
        top = HOLDINGS[self._hole].top
        one, other = view.hand[0], view.hand[1]
        if one.suit is other.suit and abs(int(one.rank) - int(other.rank)) <= 2:
            top *= _CONNECTED
        heads_up = len([chips for chips in view.scores if chips]) == 2
        playable = _HEADS_UP_OPENING if heads_up and behind else OPENING[behind]
        looseness = fsum([style.looseness for style in self._styles]) / len(self._styles)
        raising = playable / min(1.0, looseness) / (1 + limpers / 2)
        limping = playable * (1.3 if limpers else 1.1)
        # Chips put in against someone wild are lost, unless the cards can stand a raise.
        wary = min(1.0, _WARINESS * self._wildest()) if behind else 0.0
        raising += (min(raising, _STANDS_A_RAISE) - raising) * wary
        limping += (min(limping, _STANDS_A_RAISE) - limping) * wary
        if top <= raising:
            return nearest_raise(view, round(self._blind * (2.5 + 1.5 * limpers)))
        cheap = owed(view) < self._blind
        worth_a_limp = (limpers or cheap) and top <= limping
        return stay(view) if worth_a_limp else give_up(view)

    def _raise(self, showdowns: Showdowns, passive: float, deep: bool) -> int:
        """The total to raise to, or 0. Checking, calling or folding would gain `passive`."""
        if self._board:
            total = self._sized(self._luck.pick(_BET_SIZES))
            needed = _WORTH_A_RAISE if self._price else _WORTH_A_BET
        else:
            total = self._sized(_RERAISE) if deep else self._stack
            needed = _WORTH_A_RERAISE
        raising = showdowns.prospect(total)
        if raising.equity < needed + self._caution(raising) / 2:
            return total if self._bluffs(total, raising, passive, deep) else 0
        if raising.equity < _MONSTER or not self._board:
            return total
        may_trap = self._to_come and not self._price and not self._acts_last()
        if may_trap and self._luck.fraction() < max(_TRAPS, self._wildest()):
            return 0
        bigger = self._sized(_BIG_BET)
        pays = showdowns.prospect(bigger).gain > raising.gain
        return bigger if pays and self._luck.below(2) else total

    def _bluffs(self, total: int, raising: Prospect, passive: float, deep: bool) -> bool:
        gain, drawing = raising.gain - self._caution(raising) * raising.cost, self._is_drawing()
        if total == self._stack and (drawing or not self._board):
            return gain > passive and (total <= _POTS_WORTH_A_SHOVE * self._pot or not deep)
        if self._to_come:  # A bluff that is called seldom gets to see every card for nothing.
            gain -= (1 - raising.folds) * raising.equity * raising.cost / 2
        often = _BLUFFS_WITH_A_DRAW if drawing else _BLUFFS
        often *= (_BLUFF_RAISES if self._price else 1) * (1 - self._wildest())
        return gain > passive and self._luck.fraction() < often

    def _sized(self, share_of_the_pot: float) -> int:
        """All in, if what would be left is too little to fold for."""
        total = max(raise_to(self._view, share_of_the_pot), raise_range(self._view)[0])
        left = _LEFT_TO_BET if self._board else _LEFT_TO_SEE_A_FLOP
        return self._stack if self._stack - total <= left * (self._pot + 2 * total) else total

    def _realised(self, staying: Prospect) -> float:
        """The share of its equity that a hand collects, as later bets drive it out or pay it."""
        if not self._to_come:
            return 1.0
        share = _REALISED if self._board else _REALISED_BEFORE_THE_FLOP
        share += _FOR_POSITION * self._acts_last() + _FOR_A_DRAW * self._is_drawing()
        share += _FOR_STRENGTH * (staying.equity - 0.5)
        left_to_bet = min(1.0, max(0, self._stack - self._price) / (self._pot + staying.cost))
        return 1 + (share - 1) * left_to_bet

    def _caution(self, prospect: Prospect) -> float:
        """The margin asked on each chip, when much of a stack is at risk and can afford to wait."""
        can_wait = min(1.0, self._stack / (_DEEP_STACK * self._blind))
        at_risk = min(1.0, 2 * prospect.cost / self._view.scores[self._seat])
        # Someone wild will bet again, so any pot is likely to be for the whole stack.
        return (_CAUTION * at_risk + _PATIENCE * self._wildest()) * can_wait

    def _is_drawing(self) -> bool:
        if not self._board or not self._to_come:
            return False
        return outs(self._hole, bits_of(self._board)) >= _GOOD_DRAW

    def _acts_last(self) -> bool:
        last: Seat = self._view.variables["live"][-1]
        return last == self._seat

    def _wildest(self) -> float:
        return max([style.wild for style in self._styles])
