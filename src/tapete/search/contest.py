"""Finds the best of some moves by playing each out in the same worlds."""

from __future__ import annotations

from math import sqrt
from typing import Any, Final, final

from ..engine.chance import FastChance
from ..engine.moves import Move
from ..engine.view import View
from .playbook import Playbook
from .worlds import Worlds

_HEATS: Final = 10
# In standard errors. How far behind a move must be to drop out, falling to nothing by the end:
_FIRST_BAR: Final = 3.0
# and how far ahead to replace the habit, so that noise never picks an odd move over a sound one.
_DOUBT: Final = 0.7
_FEWEST_WORLDS_TO_JUDGE: Final = 12


@final
class Contender:
    def __init__(self, move: Move) -> None:
        self.move: Final = move
        self.outcomes: Final[list[float]] = []
        self.total = 0.0

    def clearly_beats(self, other: Contender, bar: float) -> bool:
        """Whether it leads by over `bar` standard errors. The worlds are paired."""
        worlds = len(self.outcomes)
        lead, spread = (self.total - other.total) / worlds, 0.0
        for world in range(worlds):
            deviation = self.outcomes[world] - other.outcomes[world] - lead
            spread += deviation * deviation
        return lead > bar * sqrt(spread) / worlds + 1e-9


def best_move(
    view: View, playbook: Playbook[Any], moves: list[Move], playouts: float, luck: FastChance
) -> Move:
    """The move that fares best, in about so many `playouts` at most.

    The first of `moves` is the habit: it is played unless another proves better.
    """
    contenders = [Contender(move) for move in dict.fromkeys(moves)]
    if len(contenders) == 1:
        return moves[0]
    habit, seat, worlds = contenders[0], view.seat or 0, Worlds(view, playbook, luck)
    allowance = 0.0
    for heat in range(_HEATS):
        allowance += playouts / _HEATS
        while allowance > 0:
            worlds.draw()
            for contender in contenders:
                game = worlds.copy()
                game.apply(seat, contender.move)
                outcome = playbook.outcome(game, seat)
                contender.outcomes.append(outcome)
                contender.total += outcome
            allowance -= len(contenders)
        if len(contenders[0].outcomes) >= _FEWEST_WORLDS_TO_JUDGE:
            contenders = _survivors(contenders, habit, heat)
        if len(contenders) == 1:
            break
    leader = _leader(contenders)
    keeps_habit = contenders[0] is habit and not leader.clearly_beats(habit, _DOUBT)
    return habit.move if keeps_habit else leader.move


def _leader(contenders: list[Contender]) -> Contender:
    leader = contenders[0]
    for contender in contenders:
        if contender.total > leader.total + 1e-9:
            leader = contender
    return leader


def _survivors(contenders: list[Contender], habit: Contender, heat: int) -> list[Contender]:
    """Those that may yet win. Of moves that have always fared alike, the first stands for all."""
    leader, bar = _leader(contenders), _FIRST_BAR * (1 - (heat + 1) / _HEATS)
    survivors: list[Contender] = []
    for contender in contenders:
        if leader.clearly_beats(contender, bar + (_DOUBT if contender is habit else 0.0)):
            continue
        if heat < 2 or all(contender.outcomes != earlier.outcomes for earlier in survivors):
            survivors.append(contender)
    return survivors
