"""Choosing among numbered options, in worlds that a game keeps in a quick model of its own."""

from __future__ import annotations

from math import sqrt
from typing import Final

_HEATS: Final = 8
_FEWEST_WORLDS_TO_JUDGE: Final = 24
# In standard errors: how far behind an option drops out, and how far ahead it replaces the habit.
_HOPELESS: Final = 3.0
_DOUBT: Final = 0.8


class Trials:
    def next_world(self) -> None:
        raise NotImplementedError

    def outcome(self, option: int) -> float:
        """How an option fares in the present world, which it leaves as it was. More is better."""
        raise NotImplementedError

    def best(self, options: int, playouts: float) -> int:
        """The option that fares best. Option 0 is the habit, kept unless another proves better."""
        alive = list(range(options))
        outcomes: list[list[float]] = [[] for _ in alive]
        leader, allowance = 0, 0.0
        for heat in range(_HEATS):
            if len(alive) == 1:
                break
            allowance += playouts / _HEATS
            while allowance > 0:
                self.next_world()
                for option in alive:
                    outcomes[option].append(self.outcome(option))
                allowance -= len(alive)
            if len(outcomes[alive[0]]) < _FEWEST_WORLDS_TO_JUDGE:
                continue
            totals = [_total(outcomes[option]) for option in alive]
            leader = alive[totals.index(max(totals))]
            bar = _DOUBT + (_HOPELESS - _DOUBT) * (1 - (heat + 1) / _HEATS)
            alive = [each for each in alive if not _leads(outcomes[leader], outcomes[each], bar)]
        return 0 if alive[0] == 0 else leader


def _total(outcomes: list[float]) -> float:
    """`sum` rounds floats differently from one Python to the next."""
    total = 0.0
    for outcome in outcomes:
        total += outcome
    return total


def _leads(one: list[float], other: list[float], bar: float) -> bool:
    """Whether `one` is ahead by over `bar` standard errors. The worlds are paired."""
    lead = squares = 0.0
    for world in range(len(one)):
        gap = one[world] - other[world]
        lead += gap
        squares += gap * gap
    return lead > bar * sqrt(max(0.0, squares - lead * lead / len(one))) + 1e-9
