"""A Golf grid and what it is worth. Places count from 0, along the top row and then the bottom."""

from __future__ import annotations

from typing import Final

from ...engine.cards import Card, Rank
from .scoring import Options

COLUMNS: Final = 3
PLACES: Final = 6


def facing(at: int) -> int:
    """The other place of the same column."""
    return (at + COLUMNS) % PLACES


def value(card: Card, options: Options) -> int:
    if card.rank is Rank.JOKER:
        return options.joker_value
    if card.rank is Rank.TWO:
        return options.two_value
    return 0 if card.rank is Rank.KING else min(card.number, 10)


def cancelled(grid: list[Card | None], at: int) -> bool:
    """Whether a card in view is paired by rank in its column."""
    card, other = grid[at], grid[facing(at)]
    return card is not None and other is not None and card.rank is other.rank


def points_in_view(grid: list[Card | None], options: Options) -> int:
    """What a grid adds up to, leaving out the cards that are face down."""
    points = 0
    for at, card in enumerate(grid):
        if card is not None and not cancelled(grid, at):
            points += value(card, options)
    return points
