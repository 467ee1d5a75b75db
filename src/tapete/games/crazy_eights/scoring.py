"""Scoring Crazy Eights. Nothing here sees a card, so it also serves a game with a real deck."""

from dataclasses import dataclass
from typing import NamedTuple

from ...engine.options import switch
from ...engine.sheet import Item, seats_with
from ...engine.zones import Seat


@dataclass(frozen=True)
class Options:
    draw_one_and_pass: bool = switch(False)
    uno_mode: bool = switch(False)


class Entry(NamedTuple):
    """One row of the score sheet: what each hand was worth at the end. An empty one is worth 0."""

    hand_values: tuple[int, ...]


def target(players: int) -> int:
    return 100 if players == 2 else 150 if players <= 4 else 200


def round_winner(entry: Entry) -> Seat | None:
    """The cheapest hand, which is the empty one unless the round was stopped. A tie has none."""
    cheapest = seats_with(min(entry.hand_values), entry.hand_values)
    return cheapest[0] if len(cheapest) == 1 else None


def score(entry: Entry) -> list[Item]:
    winner, values = round_winner(entry), entry.hand_values
    items = [Item(s, 0, "crazy_eights.item.held", n) for s, n in enumerate(values) if s != winner]
    if winner is not None:
        items.append(Item(winner, sum(values) - values[winner], "crazy_eights.item.collected"))
    return items


def winners(totals: tuple[int, ...]) -> list[Seat]:
    return seats_with(max(totals), totals) if max(totals) >= target(len(totals)) else []
