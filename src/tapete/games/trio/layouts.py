"""The ways that the cards may lie, given all that one seat has seen."""

from __future__ import annotations

from typing import Final, final

from ...engine.cards import Cards
from ...engine.chance import FastChance
from ...engine.events import Lacks, Moved
from ...engine.view import View
from ...engine.zones import zone_id
from .places import CENTRE
from .rules import CENTRE_SIZE, COPIES
from .scoring import HIGHEST

_FIRST_STIRS: Final = 8
_SWAPS_FOR_EACH_CARD: Final = 2


@final
class Pile:
    """A hand with the cards that are out of it this turn, or a centre spot.

    It holds `sure` of each value for certain and `guessed` besides. The table has seen `seen`,
    and knows that the rest lie from `floor` to `ceiling`.
    """

    def __init__(self, view: View, zone: str, out: Cards) -> None:
        held = view.memory.certain(zone)
        doubtful = [card.number for card in view.memory.possible(zone) - held]
        self.room: Final = len(view.zones[zone]) - len(held)
        self.floor = min(doubtful) if self.room else HIGHEST
        self.ceiling = max(doubtful) if self.room else 1
        self.sure: Final = [0] * (HIGHEST + 1)
        for card in held + out:
            self.sure[card.number] += 1
        self.guessed: Final = [0] * (HIGHEST + 1)
        self.seen = [n * (not self.floor < v < self.ceiling) for v, n in enumerate(self.sure)]

    def recall_what_was_shown(self, view: View, zone: str) -> None:
        """For the seat's own hand, of which it knows more than the table does."""
        self.floor, self.ceiling, self.seen = 1, HIGHEST, [0] * (HIGHEST + 1)
        out = [0] * (HIGHEST + 1)
        for event in view.history:
            if isinstance(event, Lacks) and event.zone == zone and event.cards:
                lacking = [card.number for card in event.cards]
                if 1 in lacking:
                    self.floor = max(self.floor, max(lacking) + 1)
                else:
                    self.ceiling = min(self.ceiling, min(lacking) - 1)
            elif isinstance(event, Moved) and event.source == zone:
                value = event.cards[0].number
                out[value] += 1
                self.seen[value] = max(self.seen[value], out[value])
            elif isinstance(event, Moved) and event.target == zone:
                out = [0] * (HIGHEST + 1)

    def allows(self, value: int) -> bool:
        return self.floor <= value <= self.ceiling


@final
class Layouts:
    """The hands in order of seat, then the centre. Each `stir` guesses the unplaced cards anew."""

    def __init__(self, view: View, luck: FastChance) -> None:
        self._luck: Final = luck
        hands = [zone_id("hand", seat) for seat in range(view.players)]
        spots = [zone_id(CENTRE, n) for n in range(1, CENTRE_SIZE[view.players] + 1)]
        self.piles: Final = [Pile(view, z, view.visible("shown", s)) for s, z in enumerate(hands)]
        self.piles.extend([Pile(view, zone, Cards.collect([])) for zone in spots])
        self._values: Final[list[int]] = []
        self._homes: Final[list[Pile]] = []
        taken = [card.number for card in view.visible("trios")]
        for value in range(1, HIGHEST + 1):
            placed = taken.count(value) + sum([pile.sure[value] for pile in self.piles])
            for _ in range(COPIES - placed):
                self._place(value)
        self.piles[view.waiting[0]].recall_what_was_shown(view, hands[view.waiting[0]])
        for _ in range(_FIRST_STIRS):
            self.stir()

    def _place(self, value: int) -> None:
        """Going up the values, and filling the pile with the lowest ceiling, always works."""
        with_room = [p for p in self.piles if p.allows(value) and sum(p.guessed) < p.room]
        ceilings = [pile.ceiling for pile in with_room]
        home = with_room[ceilings.index(min(ceilings))]
        home.guessed[value] += 1
        self._values.append(value)
        self._homes.append(home)

    def stir(self) -> None:
        """Metropolis swaps. Having shown one 5 is no sign of more, since any 5 would have done."""
        values, luck = self._values, self._luck
        for _ in range(_SWAPS_FOR_EACH_CARD * len(values)):
            one, other = luck.below(len(values)), luck.below(len(values))
            here, there = self._homes[one], self._homes[other]
            going, coming = values[one], values[other]
            if (
                here is there
                or going == coming
                or not (there.allows(going) and here.allows(coming))
            ):
                continue
            odds = _odds_of_moving(going, here, there) * _odds_of_moving(coming, there, here)
            if odds >= 1 or luck.fraction() < odds:
                here.guessed[going] -= 1
                there.guessed[going] += 1
                there.guessed[coming] -= 1
                here.guessed[coming] += 1
                values[one], values[other] = coming, going


def _odds_of_moving(value: int, source: Pile, target: Pile) -> float:
    leaving, joining = source.guessed[value], target.guessed[value] + 1
    return (leaving + source.sure[value]) * joining / (leaving * (joining + target.sure[value]))
