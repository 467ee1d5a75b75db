"""Chooses a way to turn up the next card, by playing each out over guesses at the hidden ones."""

from __future__ import annotations

from heapq import heappop, heappush
from math import sqrt
from typing import Final, final

from ...engine.chance import FastChance
from ...mechanics.bits import count
from .board import Board
from .promise import Promise
from .sketch import NO_CARD, Deal, Sketch, sketch_of

# At full effort. It stops at whichever comes first.
_PLAYOUTS: Final = 2500
_POSITIONS: Final = 900_000

# In positions: how far to look for better ways once one is found, and how far for any at all.
_GLANCE: Final = 10
_GLANCE_WHEN_STUCK: Final = 1000
_STUDY: Final = 200
_STUDY_WHEN_STUCK: Final = 20_000

_CONTENDERS: Final = 8
_CONTENDERS_FOR_A_CARD: Final = 4
_HEATS: Final = 3  # Each halves the field.
_FEWEST_GUESSES: Final = 4
_DOUBT: Final = 0.25  # The most promising way's start, in wins for the root of the guesses made.
_HIDDEN_CARD_COST: Final = 0.01  # In wins. It tells a near miss from a rout.


@final
class Contender:
    def __init__(self, way: Sketch, promise: float) -> None:
        self.way: Final = way
        self.promise: Final = promise
        self.total = 0.0


@final
class Planner:
    """A *way* is a position in which a card is about to be turned up."""

    def __init__(self, board: Board, promise: Promise, luck: FastChance) -> None:
        self._deal: Final = Deal(board)
        self._start: Final = sketch_of(board, self._deal).tidied(self._deal)
        self._promise: Final = promise
        self._luck: Final = luck
        self._positions = 0  # Looked at so far.

    def best(self, effort: float) -> Sketch | None:
        """The position to make for: a way, or with no card hidden, an empty talon."""
        if not self._start.hidden():
            return self._clearance()
        field = self._field()
        if not field:
            return None
        favourite, guesses = field[0], 0
        for _ in range(_HEATS):
            more = self._run_heat(field, effort / _HEATS)
            favourite.total += _DOUBT * (sqrt(guesses + more) - sqrt(guesses))
            guesses += more
            field.sort(key=_total, reverse=True)
            field = field[: (len(field) + 1) // 2]
        return field[0].way

    def _run_heat(self, field: list[Contender], effort: float) -> int:
        """Plays each out on the same guesses, and returns how many there were."""
        guesses = int(_PLAYOUTS * effort / len(field))
        if len(field) == 1 or guesses < _FEWEST_GUESSES:
            return 0
        enough = self._positions + _POSITIONS * effort
        for made in range(guesses):
            if self._positions > enough:
                return made
            self._deal.guess(self._luck)
            for contender in field:
                contender.total += self._outcome(contender.way)
        return guesses

    def quick_outcome(self) -> float:
        """How the quick policy fares by itself, on a new guess."""
        self._deal.guess(self._luck)
        return self._outcome(self._start)

    def _field(self) -> list[Contender]:
        """The most promising ways, best first, and not all to the same card."""
        ways = self._ways(self._start, _STUDY, _STUDY_WHEN_STUCK)
        ranked = [Contender(way, self._promise.of(way, self._deal)) for way in ways]
        ranked.sort(key=_promise, reverse=True)
        field: list[Contender] = []
        for each in ranked:
            alike = [other for other in field if other.way.turning == each.way.turning]
            if len(field) < _CONTENDERS and len(alike) < _CONTENDERS_FOR_A_CARD:
                field.append(each)
        return field

    def _ways(self, start: Sketch, enough: int, most: int) -> list[Sketch]:
        """Breadth first, so that each is reached in the fewest moves."""
        if start.turning != NO_CARD:
            return [start]
        ways: list[Sketch] = []
        queue, seen, at = [start], {start.key}, 0
        while at < len(queue) and at < (enough if ways else most):
            for later in queue[at].onward(self._deal):
                if later.key not in seen:
                    seen.add(later.key)
                    (queue if later.turning == NO_CARD else ways).append(later)
            at += 1
        self._positions += at
        return ways

    def _outcome(self, position: Sketch) -> float:
        """Always takes the most promising way, and sees a card only when it is turned up."""
        deal = self._deal
        while True:
            if position.turning != NO_CARD:
                position = position.turned(deal).tidied(deal)
            if not position.hidden():
                return 1.0
            ways = self._ways(position, _GLANCE, _GLANCE_WHEN_STUCK)
            if not ways:
                return -_HIDDEN_CARD_COST * float(count(position.hidden()))
            position = ways[0]
            if len(ways) > 1:
                best = self._promise.of(position, deal)
                for at in range(1, len(ways)):
                    promise = self._promise.of(ways[at], deal)
                    if promise > best:
                        position, best = ways[at], promise

    def _clearance(self) -> Sketch | None:
        """Tries first the positions with the least in the talon, and then the most at home."""
        reached, seen = [self._start], {self._start.key}
        frontier = [(0, 0, 0)]
        while frontier and len(reached) < _STUDY_WHEN_STUCK:
            position = reached[heappop(frontier)[2]]
            if not position.talon:
                return position
            for later in position.onward(self._deal):
                if later.key not in seen:
                    seen.add(later.key)
                    heappush(frontier, (count(later.talon), -count(later.home), len(reached)))
                    reached.append(later)
        return None


def _total(contender: Contender) -> float:
    return contender.total


def _promise(contender: Contender) -> float:
    return contender.promise
