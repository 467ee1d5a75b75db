"""Pots: nobody can win more from a rival than they staked themselves. Stakes are by seat."""

from __future__ import annotations

from typing import NamedTuple

from ..engine.zones import Seat


class Pot(NamedTuple):
    chips: int
    contenders: tuple[Seat, ...]


def unmatched(stakes: tuple[int, ...]) -> tuple[int, ...]:
    """What goes back to each seat because no other staked as much.

    >>> unmatched((20, 50, 100, 10))
    (0, 0, 50, 0)
    """
    matched = sorted(stakes)[-2]
    return tuple([max(0, stake - matched) for stake in stakes])


def pots(stakes: tuple[int, ...], live: list[Seat]) -> list[Pot]:
    """The main pot, then each side pot: a layer for each different stake of a `live` seat.

    Folded chips stay in, and contenders keep the order of `live`.

    >>> pots((20, 50, 50, 10), [0, 1, 2])
    [Pot(chips=70, contenders=(0, 1, 2)), Pot(chips=60, contenders=(1, 2))]
    """
    levels = sorted({stakes[seat] for seat in live})
    layers: list[Pot] = []
    below = 0
    for level in levels:
        ceiling = max(stakes) if level == levels[-1] else level
        so_far = sum([min(stake, ceiling) for stake in stakes])
        if so_far > below:
            contenders = [seat for seat in live if stakes[seat] >= level]
            layers.append(Pot(so_far - below, tuple(contenders)))
        below = so_far
    return layers


def shares(chips: int, ways: int) -> list[int]:
    """An even split. The first in line get one each of the chips left over.

    >>> shares(26, 3)
    [9, 9, 8]
    """
    return [chips // ways + (1 if turn < chips % ways else 0) for turn in range(ways)]
