"""Scoring Regicide. Nothing here sees a card, so it also serves a game with a real deck."""

from dataclasses import dataclass
from typing import Final, NamedTuple

from ...engine.options import switch
from ...engine.sheet import Item
from ...engine.zones import Seat

ENEMIES: Final = 12


@dataclass(frozen=True)
class Options:
    strict_empty_tavern: bool = switch(False)
    jesters_aside: bool = switch(False)


class Entry(NamedTuple):
    """The only row of the score sheet: how far the team got."""

    enemies_beaten: int


def score(entry: Entry, players: int) -> list[Item]:
    beaten = entry.enemies_beaten
    return [Item(seat, beaten, "regicide.item.beaten", beaten) for seat in range(players)]


def winners(entry: Entry, players: int) -> list[Seat]:
    return list(range(players)) if entry.enemies_beaten == ENEMIES else []
