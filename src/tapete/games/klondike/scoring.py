"""Scoring Klondike. Nothing here sees a card, so it also serves a game with a real deck."""

from dataclasses import dataclass
from typing import Final, NamedTuple

from ...engine.options import one_of, switch
from ...engine.sheet import Item

PLAYER: Final = 0
ALL_CARDS: Final = 52


@dataclass(frozen=True)
class Options:
    draw_count: int = one_of(1, (1, 3))
    winnable: bool = switch(False)


class Entry(NamedTuple):
    """How a game ended. A card is *home* when it is on its foundation."""

    won: bool
    cards_home: int
    moves: int


def score(entry: Entry) -> list[Item]:
    return [Item(PLAYER, entry.cards_home, "klondike.item.cards_home", entry.cards_home)]
