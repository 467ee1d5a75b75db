"""How hard a bot may think, so that it is ready when its pause ends.

A bot that ran over would show, by how long it took, whether it had a choice to make.
"""

from __future__ import annotations

from ...engine.cards import COMPILED

LEAST_EFFORT = 0.001
MARGIN = 0.8
FORGIVING = 0.98  # What is left of a slow move's mark after each quicker one.
FIRST_GUESS_SECONDS = 1.0 if COMPILED else 50.0


class Efforts:
    def __init__(self) -> None:
        self._seconds_at_full_effort: dict[str, float] = {}  # Of each game's slowest recent move.

    def within(self, seconds: float, game: str) -> float:
        return max(LEAST_EFFORT, min(1.0, MARGIN * seconds / self._cost(game)))

    def note(self, game: str, effort: float, seconds: float) -> None:
        self._seconds_at_full_effort[game] = max(seconds / effort, FORGIVING * self._cost(game))

    def _cost(self, game: str) -> float:
        return max(self._seconds_at_full_effort.get(game, FIRST_GUESS_SECONDS), 1e-3)
