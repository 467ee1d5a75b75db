"""Scoring Hearts. Nothing here sees a card, so it also serves a game with a real deck."""

from dataclasses import dataclass
from typing import Final, NamedTuple

from ...engine.options import number, switch
from ...engine.sheet import Item, seats_with
from ...engine.zones import Seat

ALL_HEARTS: Final = 13
QUEEN_POINTS: Final = 13
JACK_POINTS: Final = -10
MOON_POINTS: Final = 26
MAX_ROUNDS: Final = 100


@dataclass(frozen=True)
class Options:
    target_score: int = number(100, least=1, most=1000, usual=(25, 50, 100, 150))
    jack_of_diamonds: bool = switch(False)
    moon_choice: bool = switch(False)


class Entry(NamedTuple):
    """One row of the score sheet: who took what."""

    hearts_taken: tuple[int, ...]
    took_queen: Seat
    took_jack: Seat
    moon_subtracted: bool = False


def shooter(entry: Entry) -> Seat | None:
    """Whoever shot the moon, by taking every heart and the Q♠."""
    return entry.took_queen if entry.hearts_taken[entry.took_queen] == ALL_HEARTS else None


def score(entry: Entry, options: Options) -> list[Item]:
    moon, taken = shooter(entry), entry.hearts_taken
    if moon is None:
        items = [Item(seat, n, "hearts.item.hearts", n) for seat, n in enumerate(taken) if n]
        items.append(Item(entry.took_queen, QUEEN_POINTS, "hearts.item.queen"))
    elif entry.moon_subtracted:
        items = [Item(moon, -MOON_POINTS, "hearts.item.moon")]
    else:
        rivals = [seat for seat in range(len(taken)) if seat != moon]
        items = [Item(seat, MOON_POINTS, "hearts.item.rival_moon") for seat in rivals]
        items.append(Item(moon, 0, "hearts.item.moon"))
    if options.jack_of_diamonds:
        items.append(Item(entry.took_jack, JACK_POINTS, "hearts.item.jack"))
    return items


def winners(totals: tuple[int, ...], rounds: int, options: Options) -> list[Seat]:
    """The lowest total wins once anyone reaches the target. A tie for lowest plays on."""
    lowest = seats_with(min(totals), totals)
    decided = max(totals) >= options.target_score and len(lowest) == 1
    return lowest if decided or rounds >= MAX_ROUNDS else []
