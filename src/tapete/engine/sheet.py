"""The score sheet. Nothing here sees a card, so it can also serve a game with a real deck."""

from __future__ import annotations

from typing import Any, NamedTuple


class Item(NamedTuple):
    """Points that one seat scored for one reason. `label` is a text, which may mention `n`."""

    seat: int
    points: int
    label: str
    n: int = 1


class Row(NamedTuple):
    """A finished round: the game's entry of facts, what they scored, and the totals after it."""

    entry: Any
    items: tuple[Item, ...]
    totals: tuple[int, ...]


def add_items(totals: tuple[int, ...], items: list[Item]) -> tuple[int, ...]:
    """
    >>> add_items((10, 0), [Item(1, 13, "queen"), Item(1, 2, "hearts", n=2)])
    (10, 15)
    """
    after = list(totals)
    for item in items:
        after[item.seat] += item.points
    return tuple(after)


def seats_with(score: int, totals: tuple[int, ...]) -> list[int]:
    return [seat for seat, total in enumerate(totals) if total == score]
