"""Whether a game is certainly lost, going only by what the player has seen."""

from __future__ import annotations

from functools import lru_cache
from typing import Final

from .board import Board, Step, after, horizons, reachable, rewound, steps, turns_a_card

BOARDS_TRIED: Final = 1000


def is_stuck(board: Board, boards_tried: int = BOARDS_TRIED) -> bool:
    """True if no moves can turn up a card, play one from the stock or get a new one home.

    Most positions are settled by their first steps. One with too many ways of shuffling its
    cards about gets the benefit of the doubt.
    """
    if any(board.talon[at] is None for at in reachable(board)):
        return False
    if not board.talon and not any(column.hidden for column in board.columns):
        return False
    return _leads_nowhere(rewound(board), boards_tried)


@lru_cache(maxsize=256)  # A stuck player keeps drawing, which leaves the rewound board as it is.
def _leads_nowhere(board: Board, boards_tried: int) -> bool:
    for horizon in horizons(board, _onward):
        boards_tried -= len(horizon)
        if boards_tried < 0 or any(_is_ahead(later, board) for _, later in horizon):
            return False
    return True


def _onward(board: Board) -> list[tuple[Step, Board]]:
    return [(step, after(board, step)) for step in steps(board)]


def _is_ahead(later: Board, now: Board) -> bool:
    higher = any(height > now.home[suit] for suit, height in enumerate(later.home))
    return higher or len(later.talon) < len(now.talon) or turns_a_card(later)
