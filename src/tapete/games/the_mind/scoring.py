"""Scoring The Mind. Nothing here sees a card, so it also serves a game with a real deck."""

from dataclasses import dataclass
from typing import Final, NamedTuple

from ...engine.options import switch
from ...engine.sheet import Item
from ...engine.zones import Seat

LEVELS_FOR: Final = {2: 12, 3: 10, 4: 8}
STAR_LEVELS: Final = (2, 5, 8)
LIFE_LEVELS: Final = (3, 6, 9)
MOST_STARS: Final = 3
MOST_LIVES: Final = 5


@dataclass(frozen=True)
class Options:
    extreme_mode: bool = switch(False)


class Entry(NamedTuple):
    """One row of the score sheet: what the team had left when a level ended, before any reward."""

    level: int
    lives: int
    stars: int


def earns_a_star(entry: Entry) -> bool:
    return entry.lives > 0 and entry.level in STAR_LEVELS and entry.stars < MOST_STARS


def earns_a_life(entry: Entry) -> bool:
    return entry.level in LIFE_LEVELS and 0 < entry.lives < MOST_LIVES


def at_the_start(players: int) -> Entry:
    return Entry(0, players, 1)


def rewarded(entry: Entry) -> Entry:
    """What the team takes into the next level."""
    life, star = 1 if earns_a_life(entry) else 0, 1 if earns_a_star(entry) else 0
    return Entry(entry.level, entry.lives + life, entry.stars + star)


def score(entry: Entry, players: int) -> list[Item]:
    """A point for each level passed, the same for everyone."""
    if not entry.lives:
        return [Item(seat, 0, "the_mind.item.failed", entry.level) for seat in range(players)]
    items = []
    for seat in range(players):
        items.append(Item(seat, 1, "the_mind.item.passed", entry.level))
        if earns_a_star(entry):
            items.append(Item(seat, 0, "the_mind.item.star"))
        if earns_a_life(entry):
            items.append(Item(seat, 0, "the_mind.item.life"))
    return items


def winners(entry: Entry, players: int) -> list[Seat]:
    return list(range(players)) if entry.lives and entry.level == LEVELS_FOR[players] else []
