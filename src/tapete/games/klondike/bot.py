"""How the bots play Klondike.

They keep no state, yet never go round in circles: each move shows a new card, takes one out of
the talon or sends one home, or else shortens the way to doing so. With no such move, they resign.
"""

from __future__ import annotations

from collections.abc import Callable
from functools import lru_cache

from ...engine.cards import SUITS, Card
from ...engine.chance import FastChance
from ...engine.moves import Move
from ...engine.view import View
from .board import (
    HOME,
    TALON,
    Board,
    Step,
    after,
    board_of,
    horizons,
    is_due,
    rewound,
    steps,
    turns_a_card,
)
from .plans import planned_step
from .rules import ACE, COLUMNS, DRAW, FINISH, FOUNDATION, MOVE, RECYCLE, RESIGN

BOARDS_PONDERED = 150
TURNED_CARD_WORTH = 5  # In cards left ready to play.

_OTHER_COLOUR = {suit: [other.index for other in SUITS if other.red != suit.red] for suit in SUITS}


def easy(view: View, luck: FastChance) -> Move:
    """Plays any card that it can as soon as it can, with no thought for what comes next."""
    if FINISH.bare in view.moves:
        return FINISH.bare
    board = board_of(view)
    useful = [step for step in steps(board) if _is_plain_gain(step)]
    ready = [step for step in useful if _is_at_hand(board, step)]
    if ready:
        return _move(luck.pick([step for step in ready if step.target == HOME] or ready))
    return _turn_the_stock(view) if useful or None in board.talon else RESIGN.bare


def normal(view: View, luck: FastChance) -> Move:
    """Learns the stock by heart, and spends its cards only to turn up the hidden ones."""
    if FINISH.bare in view.moves:
        return FINISH.bare
    board = board_of(view)
    step = next_step(board)
    if step is None:
        return _turn_the_stock(view) if None in board.talon else RESIGN.bare
    return _move(step) if _is_at_hand(board, step) else _turn_the_stock(view)


def hard(view: View, luck: FastChance, effort: float) -> Move:
    """Looks through the stock first, and then plans its way to each hidden card."""
    if FINISH.bare in view.moves:
        return FINISH.bare
    board = board_of(view)
    if None in board.talon:
        step = _safe_from_columns(board)
        if step is None and board.draw_count == 1:
            step = _safe_from_waste(board)
        return _move(step) if step else _turn_the_stock(view)
    step = planned_step(view, board, effort)
    if step is None:
        return normal(view, luck)
    return _move(step) if _is_at_hand(board, step) else _turn_the_stock(view)


def next_step(board: Board) -> Step | None:
    return _safe_from_columns(board) or _safe_from_waste(board) or _plan(rewound(board))


def _is_plain_gain(step: Step) -> bool:
    whole_run = step.source != HOME and step.at == 0
    return step.target == HOME or step.source == TALON or whole_run


def _is_at_hand(board: Board, step: Step) -> bool:
    return step.source != TALON or step.at == board.drawn - 1


def _move(step: Step) -> Move:
    return MOVE(step.card, FOUNDATION if step.target == HOME else COLUMNS[step.target])


def _turn_the_stock(view: View) -> Move:
    return DRAW.bare if view.zone("stock") else RECYCLE.bare


# Cards that can go home without a thought.


def is_safe(board: Board, card: Card) -> bool:
    """Whether it can go home, and no card still needs it to build on. An ace never does."""
    if not is_due(board, card):
        return False
    below = min(board.home[suit] for suit in _OTHER_COLOUR[card.suit])
    return card.number <= max(2, below + 1)


def _safe_from_columns(board: Board) -> Step | None:
    for index, (_, run) in enumerate(board.columns):
        if run and is_safe(board, run[-1]):
            return Step(run[-1], index, len(run) - 1, HOME)
    return None


def _safe_from_waste(board: Board) -> Step | None:
    """Drawing three, each card played changes which come up next, so only aces go unplanned."""
    top = board.talon[board.drawn - 1] if board.drawn else None
    if top is None or not is_safe(board, top) or (board.draw_count > 1 and top.number != ACE):
        return None
    return Step(top, TALON, board.drawn - 1, HOME)


# Thinking ahead.


@lru_cache(maxsize=64)  # The same board is met at every draw on the way to a card.
def _plan(board: Board) -> Step | None:
    """The first step to the best goal in sight. Long plans wait until the stock is known."""
    if None in board.talon:
        return _nearest(board, turns_a_card, boards=0)
    return (
        _nearest(board, _opens_up)
        or _nearest(board, lambda later: len(later.talon) < len(board.talon))
        or _nearest(board, lambda later: sum(later.home) > sum(board.home), take_back=False)
    )


def _opens_up(board: Board) -> bool:
    cleared = not board.talon and not any(column.hidden for column in board.columns)
    return cleared or turns_a_card(board)


def _nearest(
    start: Board,
    goal: Callable[[Board], bool],
    *,
    boards: int = BOARDS_PONDERED,
    take_back: bool = True,
) -> Step | None:
    """The first step of the best among the shortest ways to a goal.

    It gives up only between horizons, so a goal once in sight stays in sight on the way there.
    """

    def onward(board: Board) -> list[tuple[Step, Board]]:
        allowed = [step for step in steps(board) if take_back or step.source != HOME]
        return [(step, _tidied(after(board, step))) for step in allowed]

    for horizon in horizons(start, onward):
        reached = [(first, board) for first, board in horizon if goal(board)]
        if reached:
            return max(reached, key=lambda way: _promise(way[1]))[0]
        boards -= len(horizon)
        if boards < 0:
            break
    return None


def _tidied(board: Board) -> Board:
    while step := _safe_from_columns(board):
        board = after(board, step)
    return board


def _promise(board: Board) -> int:
    """It is best to dig where most cards are hidden, and to leave many cards ready to play."""
    dug = sum(TURNED_CARD_WORTH + hidden for hidden, run in board.columns if hidden and not run)
    return dug + len({step.card for step in steps(board) if _is_plain_gain(step)})
