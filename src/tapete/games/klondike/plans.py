"""How `hard` keeps to a plan though it keeps no state.

A plan runs from one new card to the next. It depends only on the board as it was when that card
showed, which the history gives back, so every move on the way finds the same plan.
"""

from __future__ import annotations

from functools import lru_cache

from ...engine.cards import NO_CARDS, Card
from ...engine.chance import FastChance
from ...engine.events import Event, Moved, Played, Shown, Undone
from ...engine.view import View
from .board import (
    HOME,
    TALON,
    Board,
    Step,
    after,
    board_with,
    known_zones,
    reachable,
    rewound,
    steps,
)
from .planner import Planner
from .promise import WEIGHTS, Promise
from .rules import MOVE
from .sketch import CARD_AT


def planned_step(view: View, board: Board, effort: float) -> Step | None:
    """`None` if there is no plan, or if someone else's moves have left it."""
    events = _since_the_last_new_card(view.history)
    made = len([event for event in events if isinstance(event, Played) and event.move.uses(MOVE)])
    plan = _plan(rewound(_board_before(events, view)), effort)
    if made >= len(plan):
        return None
    expected, step = plan[made]
    # How far the stock is drawn changes on the way to a card, so it need only be in reach.
    alike = (expected.columns, expected.talon) == (board.columns, board.talon)
    return step if alike and (step.source != TALON or step.at in reachable(board)) else None


def _since_the_last_new_card(history: tuple[Event, ...]) -> tuple[Event, ...]:
    start, drawn = 0, NO_CARDS
    for at, event in enumerate(history):
        if isinstance(event, Moved):
            if event.source == "stock" and not event.cards <= drawn:
                start, drawn = at + 1, drawn | event.cards
        elif isinstance(event, (Shown, Undone)):
            start = at + 1
    return history[start:]


def _board_before(events: tuple[Event, ...], view: View) -> Board:
    zones = known_zones(view)
    for event in events[::-1]:
        if isinstance(event, Moved):
            zones[event.source].insert(event.at, zones[event.target].pop(event.to))
    return board_with(zones, view.options["draw_count"])


@lru_cache(maxsize=64)
def _plan(board: Board, effort: float) -> list[tuple[Board, Step]]:
    """Each step, with the board that it is taken on."""
    planner = Planner(board, Promise(WEIGHTS[board.draw_count]), FastChance(board))
    position = planner.best(effort)
    moves: list[tuple[Card, bool]] = []
    while position is not None and position.before is not None:
        moves.append((CARD_AT[position.card], position.home > position.before.home))
        position = position.before
    plan = []
    for card, goes_home in moves[::-1]:
        for each, homeward in [*_uncovering(board, card, goes_home), (card, goes_home)]:
            step = next(
                s for s in steps(board) if s.card is each and homeward == (s.target == HOME)
            )
            plan.append((board, step))
            board = after(board, step)
    return plan


def _uncovering(board: Board, card: Card, goes_home: bool) -> list[tuple[Card, bool]]:
    """A run must move to the twin of a card that goes home from under it."""
    for _, run in board.columns:
        if goes_home and card in run[:-1]:
            return [(run[run.index(card) + 1], False)]
    return []
