"""Exact play of a world's last moves, with every card face up."""

from __future__ import annotations

from typing import Any, Final, final

from ..engine.game import AnyGame
from ..engine.zones import Seat
from .playbook import Playbook, fire_timer


@final
class Endgame:
    """Tries every line to the end. Each seat takes what its playbook says is worth most to it."""

    def __init__(self, playbook: Playbook[Any]) -> None:
        self._playbook: Final = playbook
        self._saved: Final[list[AnyGame]] = []  # A position for each depth, made once.

    def outcome(self, game: AnyGame, seat: Seat) -> float:
        """It changes the game. The cost is exponential, so ask only near the end."""
        return self._worths(game, 0)[seat]

    def _worths(self, game: AnyGame, depth: int) -> list[float]:
        while not self._playbook.settled(game):
            if not game.waiting:
                fire_timer(game)
                continue
            mover = game.waiting[0]
            moves = game.offers(mover)
            if len(moves) == 1:
                game.apply(mover, moves.at(0))
                continue
            if depth == len(self._saved):
                self._saved.append(game.blank())
            self._saved[depth].restore(game)
            best: list[float] = []
            for index in range(len(moves)):
                if index:
                    game.restore(self._saved[depth])
                game.apply(mover, moves.at(index))
                worths = self._worths(game, depth + 1)
                if not best or worths[mover] > best[mover]:
                    best = worths
            return best
        return [self._playbook.worth(game, each) for each in range(game.players)]
