"""A position as the player knows it, to think ahead on. No face-down card is ever named."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from typing import Final, NamedTuple

from ...engine.cards import DECK, SUITS, Card
from ...engine.view import View
from ...engine.zones import zone_id
from .rules import ASCENDING, COLUMNS, KING, cards_building_on

# Where a step starts or ends, when that is not a column's index.
HOME: Final = -1
TALON: Final = -2

_BUILDING_ON: Final = {card: cards_building_on(card).listed() for card in DECK}
_KINGS: Final = [card for card in DECK if card.number == KING]


class Column(NamedTuple):
    hidden: int
    run: tuple[Card, ...]  # Empty above hidden cards when a card is about to be turned up.


class Board(NamedTuple):
    """The `talon` is the waste and then the stock, in the order drawn, with `None` if unseen."""

    columns: tuple[Column, ...]
    home: tuple[int, ...]  # The height of each suit's foundation.
    talon: tuple[Card | None, ...]
    drawn: int  # How much of the talon is in the waste.
    draw_count: int


class Step(NamedTuple):
    """A `move`, with whatever drawing it takes to reach its card, which lies `at` in `source`."""

    card: Card
    source: int
    at: int
    target: int


def board_of(view: View) -> Board:
    return board_with(known_zones(view), view.options["draw_count"])


def known_zones(view: View) -> dict[str, list[Card | None]]:
    """The cards in sight, and those of the talon that are remembered."""
    zones = {name: list(cards) for name, cards in view.zones.items()}
    zones["waste"], zones["stock"] = view.memory.known("waste"), view.memory.known("stock")
    return zones


def board_with(zones: dict[str, list[Card | None]], draw_count: int) -> Board:
    columns = []
    for word in COLUMNS:
        cards = zones[zone_id("column", word)]
        run = tuple([card for card in cards if card is not None])
        columns.append(Column(len(cards) - len(run), run))
    home = tuple([len(zones[zone_id("foundation", suit.letter)]) for suit in SUITS])
    talon = tuple(zones["waste"] + zones["stock"][::-1])
    return Board(tuple(columns), home, talon, len(zones["waste"]), draw_count)


def reachable(board: Board) -> list[int]:
    """The places in the talon that drawing alone can bring to the top of the waste."""
    size, stride = len(board.talon), board.draw_count
    this_pass, next_pass = range(board.drawn, size, stride), range(0, size, stride)
    return [drawn - 1 for drawn in sorted({*this_pass, *next_pass, size}) if drawn]


def is_due(board: Board, card: Card) -> bool:
    return card.number == board.home[card.suit.index] + 1


def turns_a_card(board: Board) -> bool:
    return any(hidden and not run for hidden, run in board.columns)


def steps(board: Board) -> list[Step]:
    """Every step with a known card. Gaps are all alike, so only the first is used."""
    wanted: dict[Card, list[int]] = {}
    for index, (hidden, run) in enumerate(board.columns):
        if run:
            for card in _BUILDING_ON[run[-1]]:
                wanted.setdefault(card, []).append(index)
        elif not hidden:
            for card in _KINGS:
                wanted.setdefault(card, [index])
    found = []
    for index, (hidden, run) in enumerate(board.columns):
        if run and is_due(board, run[-1]):
            found.append(Step(run[-1], index, len(run) - 1, HOME))
        for at, card in enumerate(run):
            if card in wanted and (hidden or card.number != KING):
                found.extend([Step(card, index, at, target) for target in wanted[card]])
    for at in reachable(board):
        seen = board.talon[at]
        if seen is not None and is_due(board, seen):
            found.append(Step(seen, TALON, at, HOME))
        if seen is not None and seen in wanted:
            found.extend([Step(seen, TALON, at, target) for target in wanted[seen]])
    for suit, height in zip(SUITS, board.home, strict=True):
        top = ASCENDING[suit][height - 1]
        if height and top in wanted:
            found.extend([Step(top, HOME, height - 1, target) for target in wanted[top]])
    return found


def after(board: Board, step: Step) -> Board:
    columns, home, talon, drawn = list(board.columns), list(board.home), board.talon, board.drawn
    moved: tuple[Card, ...] = (step.card,)
    if step.source == TALON:
        talon, drawn = talon[: step.at] + talon[step.at + 1 :], step.at
    elif step.source == HOME:
        home[step.card.suit.index] -= 1
    else:
        hidden, run = columns[step.source]
        columns[step.source], moved = Column(hidden, run[: step.at]), run[step.at :]
    if step.target == HOME:
        home[step.card.suit.index] += 1
    else:
        hidden, run = columns[step.target]
        columns[step.target] = Column(hidden, run + moved)
    return rewound(Board(tuple(columns), tuple(home), talon, drawn, board.draw_count))


def rewound(board: Board) -> Board:
    """Forgets how far the stock is drawn, if the same cards are reachable from its start."""
    in_step = board.drawn % board.draw_count == 0 or board.drawn == len(board.talon)
    if board.drawn and in_step:
        return Board(board.columns, board.home, board.talon, 0, board.draw_count)
    return board


def horizons(
    start: Board, onward: Callable[[Board], list[tuple[Step, Board]]]
) -> Iterator[list[tuple[Step, Board]]]:
    """The new boards one step away, then two, and so on, each with the first step towards it."""
    seen = {_likeness(start)}
    candidates = onward(start)
    while True:
        horizon = []
        for first, board in candidates:
            likeness = _likeness(board)
            if likeness not in seen:
                seen.add(likeness)
                horizon.append((first, board))
        if not horizon:
            return
        yield horizon
        candidates = [(first, then) for first, board in horizon for _, then in onward(board)]


def _likeness(board: Board) -> object:
    """The order of the columns makes no difference."""
    return frozenset(board.columns), board.home, board.talon, board.drawn
