"""Frees reference cycles in sweeps too short for a table to notice.

By itself Python counts the objects made less those freed. A busy server frees as many as it makes,
so sweeps come seldom, find everything new, and stop every room for a tenth of a second or more.
"""

from __future__ import annotations

import gc
import sys

SWEEPS_BETWEEN_FULL_ONES = 3000
GROWTH_WORTH_A_FULL_SWEEP = 1.25
MOST_UNSWEPT_BLOCKS = 3_000_000  # Some 300 MB. Past it, a full sweep does not wait its turn.
_SWEEPS_BETWEEN_WEIGHINGS = 10
_NEW_OBJECTS_IN_A_BURST = 50_000  # So many are swept without waiting for the next call.
_YOUNG_GENERATIONS = 1
_NEVER = 2**30


class Collector:
    def __init__(self) -> None:
        """Take over from Python. What exists by now is the program itself, and is never swept."""
        gc.freeze()
        gc.set_threshold(_NEW_OBJECTS_IN_A_BURST, _NEVER, _NEVER)
        self._sweeps = 0  # Since the last full one.
        self._blocks = sys.getallocatedblocks()  # As it left them.

    def sweep(self) -> None:
        """Call it ten times a second. It looks at each object once, while it is new."""
        gc.collect(_YOUNG_GENERATIONS)
        self._sweeps += 1
        if self._sweeps % _SWEEPS_BETWEEN_WEIGHINGS == 0 and self._has_grown():
            gc.collect()
            self._sweeps, self._blocks = 0, sys.getallocatedblocks()

    def _has_grown(self) -> bool:
        """Cycles that die old, such as an unloaded room's, wait until they are worth the pause."""
        blocks = sys.getallocatedblocks()
        if self._sweeps < SWEEPS_BETWEEN_FULL_ONES:
            return blocks > self._blocks + MOST_UNSWEPT_BLOCKS
        return blocks > self._blocks * GROWTH_WORTH_A_FULL_SWEEP
