"""Scoring Pyramid. Nothing here sees a card, so it also serves a game with a real deck."""

from dataclasses import dataclass
from typing import Final, NamedTuple

from ...engine.options import one_of, switch
from ...engine.sheet import Item

PLAYER: Final = 0
PYRAMID_CARDS: Final = 28


@dataclass(frozen=True)
class Options:
    max_passes: int = one_of(3, (1, 2, 3))
    winnable: bool = switch(False)


class Entry(NamedTuple):
    """How a game ended. Only the cards left in the pyramid count."""

    cards_left: int
    moves: int


def score(entry: Entry) -> list[Item]:
    """There are no points, but the total says how far the player got."""
    cleared = PYRAMID_CARDS - entry.cards_left
    return [Item(PLAYER, cleared, "pyramid.item.cleared", cleared)]
