"""What a solitaire's solver answers."""

from __future__ import annotations

from typing import Final, NamedTuple

WON: Final = "won"
LOST: Final = "lost"  # Proved: every position worth trying was tried.
UNKNOWN: Final = "unknown"  # The search reached its limit first.


class Solution(NamedTuple):
    verdict: str
    moves: list[str]  # In notation, from the deal to the win.
    positions: int  # How many the search kept.
