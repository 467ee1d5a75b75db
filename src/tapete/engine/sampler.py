"""Deals the cards that a seat cannot place, uniformly among all the deals that fit its memory."""

from __future__ import annotations

from typing import Final, final

from .cards import Card, Cards
from .chance import FastChance
from .memory import Memory
from .table import Table


@final
class _Group:
    """Places that may hold the same cards. `stride` is its digit in a number that counts room."""

    def __init__(self, tokens: int) -> None:
        self.tokens: Final = tokens
        self.room = 0
        self.stride = 0
        self.dealt: list[Card] = []

    def room_in(self, state: int) -> int:
        return state // self.stride % (self.room + 1)


@final
class Sampler:
    """Counts the ways to finish a deal from each point, so every draw is exact and independent."""

    def __init__(self, memory: Memory) -> None:
        self._memory: Final = memory
        self._groups: Final[dict[int, _Group]] = {}
        self._pinned: Final[dict[str, list[Card]]] = {}
        self._places: Final[dict[str, list[_Group]]] = {}
        self._loose: Final[list[tuple[Card, list[_Group]]]] = []
        self._ways: Final[list[dict[int, float]]] = []
        self._group_places()
        self._all_room = self._number_the_states()
        if not self._count(0, self._all_room):
            raise ValueError("no deal fits this memory")

    def _group_places(self) -> None:
        anywhere = repeated = 0
        for zone in self._memory.zones.values():
            for place in zone.places:
                repeated |= anywhere & place
                anywhere |= place
        dealt = 0
        for name, zone in self._memory.zones.items():
            places, pinned = zone.places, 0
            if not zone.ordered:
                pinned = places[0] & ~repeated
                places = [places[0] ^ pinned] * (zone.count - pinned.bit_count())
            dealt |= pinned
            self._pinned[name] = self._memory.tokens.faces(pinned).listed()
            self._places[name] = [self._make_room(tokens) for tokens in places]
        for index, card in enumerate(self._memory.tokens.cards):
            if not dealt >> index & 1:
                groups = [group for group in self._groups.values() if group.tokens >> index & 1]
                self._loose.append((card, groups))
                self._ways.append({})
        self._loose.sort(key=_freedom)

    def _make_room(self, tokens: int) -> _Group:
        if tokens not in self._groups:
            self._groups[tokens] = _Group(tokens)
        self._groups[tokens].room += 1
        return self._groups[tokens]

    def _number_the_states(self) -> int:
        stride = 1
        for group in self._groups.values():
            group.stride = stride
            stride *= group.room + 1
        return stride - 1

    def _count(self, turn: int, state: int) -> float:
        """The ways to share the loose cards from `turn` on among groups with this much room."""
        if turn == len(self._loose):
            return 0.0 if state else 1.0
        if state not in self._ways[turn]:
            ways = 0.0
            for group in self._loose[turn][1]:
                if group.room_in(state):
                    ways += self._count(turn + 1, state - group.stride)
            self._ways[turn][state] = ways
        return self._ways[turn][state]

    def deal(self, table: Table, chance: FastChance) -> None:
        """Replace the cards of `table` with a fresh draw."""
        state = self._all_room
        for turn, (card, groups) in enumerate(self._loose):
            chosen = groups[0]
            luck = chance.fraction() * self._count(turn, state) if len(groups) > 1 else -1.0
            for group in groups:
                ways = self._count(turn + 1, state - group.stride) if group.room_in(state) else 0.0
                if ways:
                    chosen, luck = group, luck - ways
                    if luck < 0:
                        break
            chosen.dealt.append(card)
            state -= chosen.stride
        for group in self._groups.values():
            chance.shuffle(group.dealt)
        for zone in table.zones:
            cards = [group.dealt.pop() for group in self._places[zone.name]]
            zone.cards = Cards.collect(cards + self._pinned[zone.name])
            if zone.ordered:
                zone.order = cards


def _freedom(loose: tuple[Card, list[_Group]]) -> list[int]:
    """Dealing the most confined cards first, and like with like, keeps the states few."""
    return [len(loose[1]), *[group.tokens for group in loose[1]]]
