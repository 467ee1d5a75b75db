"""Scoring President. Nothing here sees a card, so it also serves a game with a real deck."""

from dataclasses import dataclass
from enum import Enum, auto
from typing import Final, NamedTuple

from ...engine.options import number, one_of, switch
from ...engine.sheet import Item
from ...engine.zones import Seat

THREE_PRESIDENCIES: Final = "three_presidencies"
FIXED_ROUNDS: Final = "fixed_rounds"
PRESIDENCIES_TO_WIN: Final = 3


@dataclass(frozen=True)
class Options:
    closing_cards: bool = switch(True)
    bombs: bool = switch(True)
    fallen_president_becomes_poor: bool = switch(False)
    match_end: str = one_of(THREE_PRESIDENCIES, (THREE_PRESIDENCIES, FIXED_ROUNDS))
    rounds: int = number(5, least=1, most=50, usual=(3, 5, 7, 10))


class Entry(NamedTuple):
    """One row of the score sheet: the seats in the order that they ran out of cards."""

    exit_order: tuple[Seat, ...]


class Title(Enum):
    PRESIDENT = auto()
    VICE_PRESIDENT = auto()
    CITIZEN = auto()
    VICE_POOR = auto()
    POOR = auto()


def title_at(place: int, players: int) -> Title:
    """Places count from 0. Three players have no vices."""
    if place == 0:
        return Title.PRESIDENT
    if place == players - 1:
        return Title.POOR
    if players > 3 and place == 1:
        return Title.VICE_PRESIDENT
    return Title.VICE_POOR if players > 3 and place == players - 2 else Title.CITIZEN


def ranking(entry: Entry, president: Seat | None, options: Options) -> tuple[Seat, ...]:
    """The seats from best to worst, after a round that `president` began in office."""
    order = entry.exit_order
    if president is None or president == order[0] or not options.fallen_president_becomes_poor:
        return order
    return (*[seat for seat in order if seat != president], president)


def next_dealer(last_ranking: tuple[Seat, ...]) -> Seat:
    """The Poor deals."""
    return last_ranking[-1]


def score(entry: Entry, president: Seat | None, options: Options) -> list[Item]:
    """A point for each player beaten, or else for the presidency alone."""
    seats, items = ranking(entry, president, options), []
    for place, seat in enumerate(seats):
        beaten = len(seats) - 1 - place
        points = beaten if options.match_end == FIXED_ROUNDS else 1 if place == 0 else 0
        title = title_at(place, len(seats)).name.lower()
        items.append(Item(seat, points, f"president.titles.{title}"))
    return items


def winners(
    totals: tuple[int, ...], rounds: int, last_ranking: tuple[Seat, ...], options: Options
) -> list[Seat]:
    """A tie goes to the better place in the last round."""
    if options.match_end == FIXED_ROUNDS:
        decided = rounds >= options.rounds
    else:
        decided = max(totals) >= PRESIDENCIES_TO_WIN
    return [seat for seat in last_ranking if totals[seat] == max(totals)][:1] if decided else []
