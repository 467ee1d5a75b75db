"""Which cards add up to what. Suits do not matter here, so the search is over counts of values."""

from __future__ import annotations

from functools import lru_cache
from typing import Final, TypeAlias

from ...engine.cards import Cards

HIGHEST: Final = 10
_REMEMBERED: Final = 20_000

Counts: TypeAlias = tuple[int, ...]  # How many cards there are of each value, indexed by value.
Group: TypeAlias = tuple[int, ...]  # Values, highest first.


def total(cards: Cards) -> int:
    return sum([card.number for card in cards])


def counts_of(cards: Cards) -> Counts:
    """Courts have no value, and are left out."""
    counts = [0] * (HIGHEST + 1)
    for card in cards:
        if card.number <= HIGHEST:
            counts[card.number] += 1
    return tuple(counts)


@lru_cache(maxsize=_REMEMBERED)
def groups(pool: Counts, target: int) -> tuple[Group, ...]:
    """Every way to make `target` from `pool`. The one way to make 0 is with no cards.

    >>> groups(counts_of(Cards.parse("Ac 2c 3c 5c 6c 8c")), 8)
    ((8,), (6, 2), (5, 3), (5, 2, 1))
    """
    return tuple(_groups_up_to(pool, target, min(target, HIGHEST)))


def _groups_up_to(pool: Counts, target: int, value: int) -> list[Group]:
    if target == 0:
        return [()]
    while value > 0 and not pool[value]:
        value -= 1
    found: list[Group] = []
    if value > 0:
        for copies in range(min(pool[value], target // value), -1, -1):
            for rest in _groups_up_to(pool, target - copies * value, value - 1):
                found.append((value,) * copies + rest)
    return found


@lru_cache(maxsize=_REMEMBERED)
def covers(wanted: Counts, pool: Counts, target: int) -> bool:
    """Whether separate groups of `target` from `pool` can take in all its `wanted` cards.

    >>> table = counts_of(Cards.parse("7c 7d 2c"))
    >>> covers(table, table, 8), covers(counts_of(Cards.parse("2c")), table, 9)
    (False, True)
    """
    highest = HIGHEST
    while highest and not wanted[highest]:
        highest -= 1
    if not highest:
        return True
    # The highest wanted card must be in some group, which may as well use wanted copies first.
    for group in groups(pool, target):
        if highest in group and covers(_without(wanted, group), _without(pool, group), target):
            return True
    return False


def _without(counts: Counts, group: Group) -> Counts:
    left = list(counts)
    for value in group:
        if left[value]:
            left[value] -= 1
    return tuple(left)
