"""Shares cards at random among groups of places, each card going only where it may."""

from __future__ import annotations

from typing import Final, final

from .cards import Card
from .chance import FastChance

_MOST_STATES_TO_COUNT: Final = 30_000
_STIRS_FOR_EACH_CARD: Final = 40
_NO_DEAL_FITS: Final = "no deal fits this memory"


@final
class Group:
    """Places that may hold the same cards."""

    def __init__(self, tokens: int) -> None:
        self.tokens: Final = tokens
        self.room = 0
        self.stride = 0  # Its digit in a number that holds the room left in every group.
        self.dealt: list[Card] = []

    def room_in(self, state: int) -> int:
        return state // self.stride % (self.room + 1)


@final
class Loose:
    """A card, and the groups that it may be in."""

    def __init__(self, card: Card, groups: list[Group]) -> None:
        self.card: Final = card
        self.groups: Final = groups


class Sharing:
    def draw(self, chance: FastChance) -> list[Group]:
        """A group for each loose card, in order."""
        raise NotImplementedError


def way_to_share(loose: list[Loose], groups: list[Group]) -> Sharing:
    states = 1
    for group in groups:
        if any(len(each.groups) > 1 and group in each.groups for each in loose):
            states *= group.room + 1
    return Counted(loose, groups) if states <= _MOST_STATES_TO_COUNT else Stirred(loose)


@final
class Counted(Sharing):
    """Counts the ways to finish from each point, so that every draw is exact and independent."""

    def __init__(self, loose: list[Loose], groups: list[Group]) -> None:
        self._loose: Final = loose
        self._ways: Final[list[dict[int, float]]] = [{} for _ in loose]
        stride = 1
        for group in groups:
            group.stride = stride
            stride *= group.room + 1
        self._all_room: Final = stride - 1
        if not self._count(0, self._all_room):
            raise ValueError(_NO_DEAL_FITS)

    def _count(self, turn: int, state: int) -> float:
        """The ways to share the cards from `turn` on among groups with this much room."""
        if turn == len(self._loose):
            return 0.0 if state else 1.0
        if state not in self._ways[turn]:
            ways = 0.0
            for group in self._loose[turn].groups:
                if group.room_in(state):
                    ways += self._count(turn + 1, state - group.stride)
            self._ways[turn][state] = ways
        return self._ways[turn][state]

    def draw(self, chance: FastChance) -> list[Group]:
        state, drawn = self._all_room, []
        for turn, loose in enumerate(self._loose):
            chosen = loose.groups[0]
            luck = chance.fraction() * self._count(turn, state) if len(loose.groups) > 1 else -1.0
            for group in loose.groups:
                ways = self._count(turn + 1, state - group.stride) if group.room_in(state) else 0.0
                if ways:
                    chosen, luck = group, luck - ways
                    if luck < 0:
                        break
            drawn.append(chosen)
            state -= chosen.stride
        return drawn


@final
class Stirred(Sharing):
    """For too many states to count: finds one sharing, then rotates cards at random.

    Each rotation is as likely as its reverse, so the draws tend to the uniform.
    """

    def __init__(self, loose: list[Loose]) -> None:
        self._loose: Final = loose
        self._held: Final[dict[Group, list[int]]] = {}
        for turn in range(len(loose)):
            if not self._place(turn, set()):
                raise ValueError(_NO_DEAL_FITS)
        homes = {turn: group for group, turns in self._held.items() for turn in turns}
        self._homes: Final = [homes[turn] for turn in range(len(loose))]
        self._free: Final = [turn for turn, each in enumerate(loose) if len(each.groups) > 1]

    def _place(self, turn: int, tried: set[Group]) -> bool:
        """One augmenting path of a bipartite matching."""
        for group in self._loose[turn].groups:
            if group not in tried:
                tried.add(group)
                held = self._held.setdefault(group, [])
                if len(held) < group.room:
                    held.append(turn)
                    return True
                for at, other in enumerate(held):
                    if self._place(other, tried):
                        held[at] = turn
                        return True
        return False

    def draw(self, chance: FastChance) -> list[Group]:
        free, homes = self._free, self._homes
        for _ in range(_STIRS_FOR_EACH_CARD * len(free)):
            ring = [free[chance.below(len(free))], free[chance.below(len(free))]]
            while chance.below(4) == 0:  # Swaps alone cannot go round three hands with voids.
                ring.append(free[chance.below(len(free))])
            moved = [homes[turn] for turn in [*ring[1:], ring[0]]]
            fits = all(moved[at] in self._loose[turn].groups for at, turn in enumerate(ring))
            if fits and len(set(ring)) == len(ring):
                for at, turn in enumerate(ring):
                    homes[turn] = moved[at]
        return homes.copy()
