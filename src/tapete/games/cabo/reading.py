"""What the play so far tells of each card in the rows: who knows it, and how low it should be."""

from __future__ import annotations

from math import fsum
from typing import Final, final

from ...engine.events import Moved, Played, Shown
from ...engine.view import View
from ...engine.zones import NOBODY, Audience, Seat, includes, zone_id
from .faces import RED_KING_VALUE, value
from .rules import CABO, DRAW, REPLACE, TRADE
from .slots import slot_named

VALUES: Final = list(range(RED_KING_VALUE, 14))
UNKNOWN_CARD: Final = 7.5  # What replacing one is worth: the average card, and knowing the new one.

_COPIES: Final = [2, 2, *[4] * 12, 2]
_ODD_CHOICE: Final = 0.12  # People forget, and have plans of their own.
_LEAST_WEIGHT: Final = 0.01
_LOW_CARD: Final = 5
_FIRST_POWER: Final = 7
_POWER_APPEAL: Final = 1.5
_CALLER_PER_POINT: Final = 0.72


@final
class Trace:
    """One card, followed from place to place. It has a weight for each of `VALUES`."""

    def __init__(self) -> None:
        self.knowers: Audience = NOBODY
        self.weights: Final = [1.0] * len(VALUES)

    def expect(self, least: float, most: float) -> None:
        for at, worth in enumerate(VALUES):
            if not least <= worth <= most:
                self.weights[at] = max(_LEAST_WEIGHT, self.weights[at] * _ODD_CHOICE)

    def guess(self) -> float:
        shares = [weight * _COPIES[at] for at, weight in enumerate(self.weights)]
        return fsum([share * VALUES[at] for at, share in enumerate(shares)]) / fsum(shares)


@final
class Reading:
    """Players keep what is lower, replace their highest, and leave what would not help."""

    def __init__(self, view: View) -> None:
        names = [zone_id(kind, seat) for kind in ("row", "hand") for seat in range(view.players)]
        sizes = {name: len(cards) for name, cards in view.zones.items()}
        for event in view.history:
            if isinstance(event, Moved):
                sizes[event.source] += event.count
                sizes[event.target] -= event.count
        self._zones: Final = {name: [Trace() for _ in range(sizes[name])] for name in names}
        self._mover: Seat = 0
        self._replacing = 0  # How many cards the move in hand named.
        self._top = VALUES[-1]  # Of the discards.
        for event in view.history:
            if isinstance(event, Played):
                self._hear(event)
            elif isinstance(event, Moved):
                self._follow(event)
            elif isinstance(event, Shown):
                self._zones[event.zone][event.at].knowers |= event.audience

    def row(self, seat: Seat) -> list[Trace]:
        return self._zones[zone_id("row", seat)]

    def _known_to_the_mover(self) -> list[Trace]:
        return [trace for trace in self.row(self._mover) if includes(trace.knowers, self._mover)]

    def _expect_none_above(self, most: float) -> None:
        for trace in self._known_to_the_mover():
            trace.expect(RED_KING_VALUE, most)

    def _hear(self, event: Played) -> None:
        move, seat = event.move, event.seat
        self._mover, self._replacing = seat, len(move.words) if move.uses(REPLACE) else 0
        if move.uses(DRAW) and self._top <= _LOW_CARD:
            # The higher the discard, the more it must gain to be better than a draw.
            self._expect_none_above(self._top + 1 + self._top * self._top / 12)
        elif move.uses(TRADE):
            given, got = [self.row(s.seat)[s.at] for s in [slot_named(w, seat) for w in move.words]]
            if includes(given.knowers, seat):
                given.expect(_LOW_CARD - 1, VALUES[-1])
            if includes(got.knowers, seat):
                got.expect(RED_KING_VALUE, _LOW_CARD)
        elif move.uses(CABO):
            for trace in self._known_to_the_mover():
                for at, worth in enumerate(VALUES):
                    trace.weights[at] *= _CALLER_PER_POINT ** max(0, worth - 2)

    def _follow(self, event: Moved) -> None:
        trace = self._zones[event.source].pop(event.at) if event.source in self._zones else Trace()
        if event.target in self._zones:
            trace.knowers |= event.audience
            self._zones[event.target].insert(event.to, trace)
        elif event.target == "discards" and event.cards:
            self._top = value(event.cards[0])
            if event.source.startswith("hand") and not self._replacing:
                self._expect_none_above(self._top + _POWER_APPEAL * (self._top >= _FIRST_POWER))
            elif event.source.startswith("row") and self._replacing:
                knew = includes(trace.knowers, self._mover)
                shed = float(self._top * self._replacing) if knew else UNKNOWN_CARD
                self._zones[zone_id("hand", self._mover)][0].expect(RED_KING_VALUE, shed - 0.5)
                self._expect_none_above(shed)
                self._replacing = 0
