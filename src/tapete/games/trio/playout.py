"""A quick model of the table, where each seat goes by its own hand and by all that was shown.

Pile `p` has the ends `2 * p`, which is low, and `2 * p + 1`.
"""

from __future__ import annotations

from math import fsum
from typing import Final, final

from ...engine.chance import FastChance
from ...engine.view import View
from ...engine.zones import Seat
from ...search.trials import Trials
from .layouts import Layouts
from .places import CENTRE, HIGH, LOW, Place
from .rules import COPIES
from .scoring import HIGHEST, SEVENS, TRIOS_TO_WIN, Options

_LAPS: Final = 1
_WINNING_WORTH: Final = 3.0
_TRIO_WORTH: Final = 2.6  # What each trio multiplies a side's odds of winning by.
_SECOND_FIND: Final = 0.6  # A copy is harder to find once another has been.
_NOBODY: Final = -1
_VALUES: Final = HIGHEST + 1


@final
class Lead:
    """What a seat can expect from an end: `run` cards of `value`, and then one by `chances`."""

    def __init__(self, end: int) -> None:
        self.end: Final = end
        self.value = 0
        self.run = 0
        self.chances = [0.0] * _VALUES
        self.promise = 0.0


@final
class Playout(Trials):
    def __init__(self, view: View, luck: FastChance) -> None:
        options = Options(**view.options)
        self.ends: list[int] = []  # The options.
        self._layouts: Final = Layouts(view, luck)
        self._seat: Final[Seat] = view.waiting[0]
        self._players: Final = view.players
        self._sides: Final = view.players // 2 if options.teams else view.players
        self._spicy: Final = options.spicy
        self._revealed: Final = [self._end_of(place) for place in view.variables["revealed"]]
        self._first_owners: Final = [_NOBODY] * _VALUES
        for seat, values in enumerate(view.variables["won"]):
            for value in values:
                self._first_owners[value] = seat % self._sides
        # Every card in one line, pile after pile. Those from `_low` to before `_high` are hidden.
        self._values: list[int] = []
        self._first_seen: list[bool] = []
        self._starts: list[int] = []
        self._seen: list[bool] = []
        self._low: list[int] = []
        self._high: list[int] = []
        self._floors: list[int] = []
        self._ceilings: list[int] = []
        self._owners: list[int] = []
        self._out: list[int] = []  # The ends revealed in this turn.
        self._sought = 0
        self._winner = _NOBODY
        self.next_world()
        self._set_up()

    def _end_of(self, place: Place) -> int:
        pile = self._players + place.number - 1 if place.kind == CENTRE else place.number
        return 2 * pile + (place.kind == HIGH)

    def place_of(self, end: int) -> Place:
        if end // 2 >= self._players:
            return Place(CENTRE, end // 2 - self._players + 1)
        return Place(HIGH if end % 2 else LOW, end // 2)

    def next_world(self) -> None:
        self._layouts.stir()
        self._values, self._first_seen, self._starts = [], [], [0]
        for pile in self._layouts.piles:
            for value in range(1, _VALUES):
                copies, seen = pile.sure[value] + pile.guessed[value], pile.seen[value]
                for copy in range(copies):
                    from_its_end = copy if value <= pile.floor else copies - 1 - copy
                    self._values.append(value)
                    self._first_seen.append(from_its_end < seen)
            self._starts.append(len(self._values))

    def _set_up(self) -> None:
        self._seen, self._owners = self._first_seen.copy(), self._first_owners.copy()
        self._low, self._high = self._starts[:-1], self._starts[1:]
        self._floors = [pile.floor for pile in self._layouts.piles]
        self._ceilings = [pile.ceiling for pile in self._layouts.piles]
        self._out, self._sought, self._winner = [], 0, _NOBODY
        for end in self._revealed:
            self._reveal(self._seat, end)

    def outcome(self, option: int) -> float:
        self._set_up()
        goes_on = self._reveal(self._seat, self.ends[option])
        for turn in range(_LAPS * self._players + 1):
            seat = (self._seat + turn) % self._players
            while goes_on:
                goes_on = self._reveal(seat, self.worth_trying(seat, 1)[0])
            if self._winner != _NOBODY:
                return 1.0 if self._winner == self._seat % self._sides else 0.0
            goes_on = True
        odds = [self._odds_of(side) for side in range(self._sides)]
        return odds[self._seat % self._sides] / fsum(odds)

    # The rules.

    def _reveal(self, seat: Seat, end: int) -> bool:
        """Whether the turn goes on."""
        pile = end // 2
        at = self._high[pile] - 1 if end % 2 else self._low[pile]
        value, self._seen[at] = self._values[at], True
        if end % 2:
            self._high[pile] -= 1
            self._ceilings[pile] = min(self._ceilings[pile], value)
        else:
            self._low[pile] += 1
            self._floors[pile] = max(self._floors[pile], value)
        self._out.append(end)
        if self._sought and value != self._sought:
            for each in self._out:
                if each % 2:
                    self._high[each // 2] += 1
                else:
                    self._low[each // 2] -= 1
        elif len(self._out) < COPIES:
            self._sought = value
            return True
        else:
            if self._wins(seat % self._sides, value):
                self._winner = seat % self._sides
            self._owners[value] = seat % self._sides
        self._out, self._sought = [], 0
        return False

    def _wins(self, side: int, value: int) -> bool:
        if value == SEVENS:
            return True
        if self._spicy:
            above, below = value % HIGHEST + 1, (value - 2) % HIGHEST + 1
            return self._owners[above] == side or self._owners[below] == side
        return self._owners.count(side) == TRIOS_TO_WIN - 1

    def _odds_of(self, side: int) -> float:
        if self._spicy:
            left = [value for value in range(1, _VALUES) if self._owners[value] == _NOBODY]
            return float(len([value for value in left if self._wins(side, value)]))
        return _TRIO_WORTH ** self._owners.count(side)

    # How everyone is taken to play.

    def worth_trying(self, seat: Seat, most: int) -> list[int]:
        """The ends that `seat` should consider, best first.

        A turn begins only where it takes a trio or finds something out, so every match ends.
        """
        leads, at_hand = self._leads(seat), [0] * _VALUES
        for lead in leads:
            at_hand[lead.value] += lead.run
        needed, side = COPIES - len(self._out), seat % self._sides
        for lead in leads:
            if lead.run and at_hand[lead.value] >= needed and self._sought in (0, lead.value):
                lead.promise = _WINNING_WORTH if self._wins(side, lead.value) else 1.0
                at_hand[lead.value] = 0  # One way to start on it is enough.
        ends = _most_promising(leads, most)
        if ends:
            return ends[:1] if self._wins(side, self._value_at(ends[0])) else ends
        self._gamble(seat, leads, at_hand)
        return _most_promising(leads, most) or self._ways_to_fail(leads)

    def _value_at(self, end: int) -> int:
        return self._values[self._high[end // 2] - 1 if end % 2 else self._low[end // 2]]

    def _leads(self, seat: Seat) -> list[Lead]:
        """One for each end. Centre cards that nobody has seen are alike, so one stands for all."""
        leads: list[Lead] = []
        blind_spot = False
        for pile in range(len(self._low)):
            low, high = self._low[pile], self._high[pile]
            if low == high:
                continue
            if pile >= self._players and not self._seen[low]:
                if blind_spot:
                    continue
                blind_spot = True
            leads.append(self._lead(2 * pile, low, 1, high - low, pile == seat))
            if high - low > max(1, leads[-1].run):
                leads.append(self._lead(2 * pile + 1, high - 1, -1, high - low, pile == seat))
        return leads

    def _lead(self, end: int, at: int, step: int, cards: int, own: bool) -> Lead:
        lead, value = Lead(end), self._values[at]
        while lead.run < cards and (own or self._seen[at]) and self._values[at] == value:
            lead.value, lead.run, at = value, lead.run + 1, at + step
        return lead

    def _gamble(self, seat: Seat, leads: list[Lead], at_hand: list[int]) -> None:
        """Each lead promises the chance that its first unknown card brings a trio."""
        loose, best = self._reckon(seat, leads), [0.0] * _VALUES
        for lead in leads:
            for value in range(1, _VALUES):
                best[value] = max(best[value], lead.chances[value])
        for value in range(1, _VALUES):
            missing = COPIES - len(self._out) - at_hand[value]
            if missing > loose[value] or (self._sought and value != self._sought):
                continue
            prize = _WINNING_WORTH if self._wins(seat % self._sides, value) else 1.0
            for _ in range(missing - 1):
                prize *= _SECOND_FIND * best[value]
            for lead in leads:
                lead.promise += lead.chances[value] * prize

    def _reckon(self, seat: Seat, leads: list[Lead]) -> list[int]:
        """Fill in the leads' chances, and count the copies that `seat` cannot place.

        Each of those is spread over the piles that may hold it, by the room that they have.
        """
        loose, rooms = [0] * _VALUES, [0] * len(self._low)
        for pile in range(len(rooms)):
            for at in range(self._low[pile], self._high[pile]):
                if pile != seat and not self._seen[at]:
                    loose[self._values[at]] += 1
                    rooms[pile] += 1
        pulls, all_pulls = [0.0] * len(rooms), [0.0] * _VALUES
        for pile, room in enumerate(rooms):
            if room:
                floor, ceiling = self._floors[pile], self._ceilings[pile]
                pulls[pile] = room / sum(loose[floor : ceiling + 1])
                for value in range(floor, ceiling + 1):
                    all_pulls[value] += pulls[pile]
        for lead in leads:
            pile = lead.end // 2
            behind = self._high[pile] - 1 - lead.run if lead.end % 2 else self._low[pile] + lead.run
            if rooms[pile] and not self._seen[behind]:
                self._spread(lead, loose, pulls[pile], all_pulls, rooms[pile] == 1)
        return loose

    def _spread(
        self, lead: Lead, loose: list[int], pull: float, all_pulls: list[float], alone: bool
    ) -> None:
        floor, ceiling = self._floors[lead.end // 2], self._ceilings[lead.end // 2]
        clear, total = 1.0, 0.0
        for step in range(ceiling - floor + 1):
            value = ceiling - step if lead.end % 2 else floor + step
            absent = 1.0
            for _ in range(loose[value]):
                absent *= 1 - pull / all_pulls[value]
            lead.chances[value] = clear * (1 - absent)
            total += clear * (1 - absent)
            if not alone or not absent:
                clear *= absent
        for value in range(floor, ceiling + 1):
            follows = not lead.run or value == lead.value
            lead.chances[value] = lead.chances[value] / total if follows else 0.0

    def _ways_to_fail(self, leads: list[Lead]) -> list[int]:
        """In a lost turn: a card that everyone knows gives nothing away, and a new one teaches."""
        old = [
            lead.end
            for lead in leads
            if lead.run and lead.value != self._sought and self._is_seen(lead.end)
        ]
        return old[:1] + [lead.end for lead in leads if not lead.run] or [leads[0].end]

    def _is_seen(self, end: int) -> bool:
        return self._seen[self._high[end // 2] - 1 if end % 2 else self._low[end // 2]]


def _most_promising(leads: list[Lead], most: int) -> list[int]:
    ends: list[int] = []
    while len(ends) < most:
        best = leads[0]
        for lead in leads:
            if lead.promise > best.promise:
                best = lead
        if not best.promise:
            break
        ends.append(best.end)
        best.promise = 0.0
    return ends
