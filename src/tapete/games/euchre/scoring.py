"""Scoring Euchre. Nothing here sees a card, so it also serves a game with a real deck."""

from dataclasses import dataclass
from typing import Final, NamedTuple

from ...engine.options import switch
from ...engine.sheet import Item, seats_with
from ...engine.zones import Seat
from ...mechanics.partners import SIDES, for_both, rivals_of, side_of

TRICKS: Final = 5
TRICKS_TO_MAKE: Final = 3
MADE_POINTS: Final = 1
MARCH_POINTS: Final = 2
LONE_MARCH_POINTS: Final = 4
EUCHRE_POINTS: Final = 2
TARGET_SCORE: Final = 10
MAX_DEALS: Final = 200


@dataclass(frozen=True)
class Options:
    stick_the_dealer: bool = switch(False)


class Entry(NamedTuple):
    """One row of the score sheet: who chose trumps, if anyone did, and that side's tricks."""

    maker: Seat | None
    tricks: int = 0
    alone: bool = False


def score(entry: Entry) -> list[Item]:
    maker = entry.maker
    if maker is None:
        return [item for side in SIDES for item in for_both(side, 0, "euchre.item.passed")]
    if entry.tricks < TRICKS_TO_MAKE:
        taken = TRICKS - entry.tricks
        return for_both(rivals_of(maker), EUCHRE_POINTS, "euchre.item.euchre", taken)
    if entry.tricks < TRICKS:
        return for_both(side_of(maker), MADE_POINTS, "euchre.item.made", entry.tricks)
    if entry.alone:
        return for_both(side_of(maker), LONE_MARCH_POINTS, "euchre.item.lone_march")
    return for_both(side_of(maker), MARCH_POINTS, "euchre.item.march")


def winners(totals: tuple[int, ...], deals: int) -> list[Seat]:
    over = any(total >= TARGET_SCORE for total in totals) or deals >= MAX_DEALS
    return seats_with(max(totals), totals) if over else []
