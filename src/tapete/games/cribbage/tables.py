"""What cribs and hands are worth, and so who will win. `scripts/cribbage_tables.py` finds it."""

from __future__ import annotations

import tomllib
from functools import cache
from importlib.resources import files
from typing import Any, Final, final

from .ranks import KING

# The order in which a hand scores. The pone is the player who did not deal.
STAGES: Final = ["dealer_pegs", "pone_pegs", "pone_hand", "dealer_hand", "crib"]
NEW_HAND: Final = 0
PONE_PEGS: Final = 1
PONE_HAND: Final = 2
CRIB: Final = 4

_FARTHEST: Final = 60  # To need more is taken to be the same.
_SIDE: Final = _FARTHEST + 1


@cache
def _read() -> dict[str, Any]:
    return tomllib.loads((files("tapete") / "games/cribbage/tables.toml").read_text("utf-8"))


@cache
def crib_gains(deals: bool) -> list[list[float]]:
    """By the numbers of two cards thrown, the mean crib: a gain to the dealer, or else a loss."""
    return gains_from(_read()["cribs"]["own" if deals else "rival"], deals)


def gains_from(cribs: list[list[float]], deals: bool) -> list[list[float]]:
    blank = [0.0] * (KING + 1)
    return [blank, *[[0.0, *[mean if deals else -mean for mean in row]] for row in cribs]]


@final
class Board:
    """The dealer's chance of the match at each stage of a hand. Stages score independently."""

    def __init__(self, counts: dict[str, list[int]]) -> None:
        self._odds: Final = [[n / sum(counts[name]) for n in counts[name]] for name in STAGES]
        self._chances: Final = [[0.0] * _SIDE**2 for _ in STAGES]
        # The dealer always pegs, so a new hand rests only on places nearer the end.
        for both in range(2, 2 * _FARTHEST + 1):
            for stage in [NEW_HAND, *range(CRIB, NEW_HAND, -1)]:
                for dealer in range(max(1, both - _FARTHEST), min(both, _SIDE)):
                    chance = self._work_out(stage, dealer, both - dealer)
                    self._chances[stage][dealer * _SIDE + both - dealer] = chance

    def chance(self, stage: int, dealer_needs: int, pone_needs: int) -> float:
        """Before `stage`. If both have got there, the pone counted first."""
        if pone_needs <= 0 or dealer_needs <= 0:
            return 0.0 if pone_needs <= 0 else 1.0
        if stage > CRIB:
            return 1 - self.chance(NEW_HAND, pone_needs, dealer_needs)
        place = min(dealer_needs, _FARTHEST) * _SIDE + min(pone_needs, _FARTHEST)
        return self._chances[stage][place]

    def _work_out(self, stage: int, dealer_needs: int, pone_needs: int) -> float:
        chance = 0.0
        for points, odds in enumerate(self._odds[stage]):
            if PONE_PEGS <= stage <= PONE_HAND:
                chance += odds * self.chance(stage + 1, dealer_needs, pone_needs - points)
            else:
                chance += odds * self.chance(stage + 1, dealer_needs - points, pone_needs)
        return chance


@cache
def board() -> Board:
    return Board(_read()["scores"])
