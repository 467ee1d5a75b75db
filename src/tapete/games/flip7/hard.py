"""How `hard` plays: by exact odds, unless playing the round out shows a better way to the match."""

from __future__ import annotations

from typing import Final

from ...engine.chance import FastChance
from ...engine.moves import Move
from ...engine.view import View
from .odds import after_a_hit, counted
from .playout import Playout
from .rules import HIT, STAY

_PLAYOUTS: Final = 20_000
_HITS_AHEAD: Final = 2
_LEAST_EFFORT_TO_LOOK_AHEAD: Final = 0.005
_CLEAR_CUT: Final = 2.5  # Points. So much outweighs the state of a match that is not ending.
_WITHIN_A_ROUND: Final = 30  # Points from the target.


def choose(view: View, luck: FastChance, effort: float) -> Move:
    moves = list(view.moves)
    if len(moves) == 1:
        return moves[0]
    playout = Playout(view, luck)
    seat = playout.seat
    if HIT.bare in moves:
        row, rivals_best = playout.rows[seat], playout.best_rival_total(seat)
        ahead = _HITS_AHEAD if effort >= _LEAST_EFFORT_TO_LOOK_AHEAD else 0
        stock, discards = counted(playout.stock), counted(playout.discards)
        gain = after_a_hit(row, stock, discards, ahead) - row.worth()
        own, alone = playout.total(seat), playout.active.count(True) == 1
        if _is_beaten(playout):
            return HIT.bare
        if alone and own >= playout.goal and own > rivals_best:
            return STAY.bare
        habit = HIT.bare if gain > 0 else STAY.bare
        ending = max(own, rivals_best) >= playout.goal - _WITHIN_A_ROUND
        safely_short = gain > 0 and own < playout.goal
        if abs(gain) >= _CLEAR_CUT and not alone and (safely_short or not ending):
            return habit
    else:
        target = str(playout.usual_target(seat, playout.to_aim))
        habit = next(move for move in moves if move.words[0] == target)
    playout.moves = [habit, *[move for move in moves if move != habit]]
    return playout.moves[playout.best(len(moves), _PLAYOUTS * effort)]


def _is_beaten(playout: Playout) -> bool:
    """Whether a rival has banked enough to win the match if we stop here."""
    needed = max(playout.goal, playout.total(playout.seat) + 1)
    return any(not on and playout.total(seat) >= needed for seat, on in enumerate(playout.active))
