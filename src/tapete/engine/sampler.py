"""Deals the cards that a seat cannot place, evenly among all the deals that fit its memory."""

from __future__ import annotations

from typing import Final, final

from .cards import Card, Cards
from .chance import FastChance
from .memory import Memory
from .sharing import Group, Loose, way_to_share
from .table import Table


@final
class Sampler:
    def __init__(self, memory: Memory) -> None:
        self._memory: Final = memory
        self._groups: Final[dict[int, Group]] = {}
        self._pinned: Final[dict[str, list[Card]]] = {}
        self._places: Final[dict[str, list[Group]]] = {}
        self._loose: Final[list[Loose]] = []
        self._group_places()
        self._sharing: Final = way_to_share(self._loose, list(self._groups.values()))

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
                self._loose.append(Loose(card, groups))
        self._loose.sort(key=_freedom)

    def _make_room(self, tokens: int) -> Group:
        if tokens not in self._groups:
            self._groups[tokens] = Group(tokens)
        self._groups[tokens].room += 1
        return self._groups[tokens]

    def deal(self, table: Table, chance: FastChance) -> None:
        """Replace the cards of `table` with a fresh draw."""
        for loose, group in zip(self._loose, self._sharing.draw(chance), strict=True):
            group.dealt.append(loose.card)
        for group in self._groups.values():
            chance.shuffle(group.dealt)
        for zone in table.zones:
            cards = [group.dealt.pop() for group in self._places[zone.name]]
            zone.cards = Cards.collect(cards + self._pinned[zone.name])
            if zone.ordered:
                zone.order = cards


def _freedom(loose: Loose) -> list[int]:
    """Dealing the most confined cards first, and like with like, keeps a count's states few."""
    return [len(loose.groups), *[group.tokens for group in loose.groups]]
