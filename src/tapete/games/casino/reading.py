"""Dealing Casino's unseen cards. A rival seldom holds one that would have made a better capture."""

from __future__ import annotations

from math import exp
from typing import Final, final

from ...engine.chance import FastChance
from ...engine.events import Moved, Played
from ...engine.view import View
from ...engine.zones import zone_id
from .masks import mask_of, number_of, sums_of, total
from .model import USUAL, Table
from .rules import BUILD, CAPTURE, TRAIL
from .scoring import SWEEP_POINTS

_NUMBERS: Final = 14
_OVERLOOKED: Final = 0.06  # The chance of passing over even the best of captures.
_DOUBT: Final = 0.25  # In points: a capture better by this is passed over e times less often.
_BUILD_WORTH: Final = 0.5


def chances_held(view: View) -> tuple[tuple[float, ...], ...]:
    """By seat and number, how well holding such a card fits what was played since the last deal."""
    chances = [[1.0] * _NUMBERS for _ in range(view.players)]
    zones: dict[str, int] = {}
    turns: list[tuple[int, list[float]]] = []
    gains: list[float] = []
    for event in view.history:
        if isinstance(event, Played):
            if event.move in (BUILD.bare, CAPTURE.bare, TRAIL.bare):
                turns.append((event.seat, _prizes(zones, view.players)))
                gains.append(_BUILD_WORTH if event.move.uses(BUILD) else 0.0)
        elif isinstance(event, Moved):
            cards = mask_of(event.cards)
            zones[event.source] = zones.get(event.source, 0) & ~cards
            zones[event.target] = zones.get(event.target, 0) | cards
            if event.source == "stock":
                turns, gains = [], []
            elif gains and event.target.startswith("taken"):
                gains[-1] += USUAL.worth(cards)
    for (seat, prizes), gain in zip(turns, gains, strict=True):
        for number, prize in enumerate(prizes):
            if prize > gain:
                fit = _OVERLOOKED + (1 - _OVERLOOKED) * exp((gain - prize) / _DOUBT)
                chances[seat][number] = max(_OVERLOOKED, chances[seat][number] * fit)
    return tuple([tuple(each) for each in chances])


def _prizes(zones: dict[str, int], players: int) -> list[float]:
    """What a plain card of each number would have gained."""
    table = Table(players)
    table.loose = zones.get("loose", 0)
    for seat, player in enumerate(table.players):
        player.build = zones.get(zone_id("build", seat), 0)
        player.value = total(player.build)
    prizes, sums = [0.0], sums_of(table.loose)
    for number in range(1, _NUMBERS):
        haul = table.haul(number, sums)
        sweep = SWEEP_POINTS if haul == table.cards() else 0
        prizes.append(USUAL.worth(haul) + USUAL.card + sweep if haul else 0.0)
    return prizes


@final
class Dealer:
    def __init__(
        self, unseen: list[int], held: list[int], chances: list[list[float]], luck: FastChance
    ) -> None:
        """`held` is how many of the `unseen` cards each seat has."""
        self._unseen: Final = unseen
        self._held: Final = held
        self._chances: Final = chances
        self._luck: Final = luck

    def deal(self, table: Table) -> None:
        cards, luck = self._unseen.copy(), self._luck
        for last in range(len(cards) - 1, 0, -1):
            other = luck.below(last + 1)
            cards[last], cards[other] = cards[other], cards[last]
        for seat, player in enumerate(table.players):
            if self._held[seat]:
                player.hand = _take_numbered(cards, player.value) if player.build else 0
        for seat, player in enumerate(table.players):
            for _ in range(1 if player.hand else 0, self._held[seat]):
                at = luck.below(len(cards))
                while luck.fraction() > self._chances[seat][number_of(cards[at])]:
                    at = luck.below(len(cards))
                player.hand |= cards.pop(at)
        table.stock = cards


def _take_numbered(cards: list[int], number: int) -> int:
    """Whoever has built holds that value."""
    for at, card in enumerate(cards):
        if number_of(card) == number:
            return cards.pop(at)
    return 0
