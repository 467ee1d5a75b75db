"""A quick model of a round, where each seat goes by the cards that it has seen."""

from __future__ import annotations

from math import exp, sqrt
from typing import Final, final

from mypy_extensions import mypyc_attr

from ...engine.cards import DECK_WITH_JOKERS
from ...engine.zones import EVERYONE, Audience, Seat
from .faces import Power, power_of, value
from .rules import MAX_LAPS
from .scoring import Options

NO_CALLER: Final = -1

# In points.
_KNOWING_A_CARD: Final = 1.5
_SPYING_A_CARD: Final = 0.3
_KEPT_CARD: Final = 4.0
_AVERAGE_CARD: Final = 6.3
_FUTURE_MATCH: Final = 0.4  # For each point of a card that pairs with one in the row.
_CARD_VARIANCE: Final = 9.0
_KEPT_AFTER_A_CALL: Final = 0.8  # The share of their sum that rivals are left with.
_CONFIDENCE_TO_CALL: Final = 0.7
_LEAST_CONFIDENCE: Final = 0.35
_IMPATIENCE: Final = 0.02  # The confidence no longer asked for, with each lap.
_LOGISTIC_TO_NORMAL: Final = 1.7


@final
@mypyc_attr(acyclic=True)
class Held:
    """A card in a row. Those who are not among its `knowers` take it for `guess`."""

    def __init__(self, worth: int, knowers: Audience, guess: float) -> None:
        self.worth: Final = worth
        self.knowers: Final = knowers
        self.guess: Final = guess

    def known_to(self, seat: Seat) -> bool:
        return self.knowers >> seat & 1 != 0

    def to(self, seat: Seat) -> float:
        return float(self.worth) if self.known_to(seat) else self.guess


@final
class Model:
    """Each turn has its own card in `stock`, drawn or not, so that a choice changes few others."""

    def __init__(self, players: int, options: Options) -> None:
        self.players: Final = players
        self.rows: list[list[Held]] = []
        self.stock: list[int] = []
        self.top = 0  # Of the discards.
        self.turns = 0
        self.caller: Seat = NO_CALLER
        self._powers: Final = {
            value(card): power_of(card, options.red_king_has_power) for card in DECK_WITH_JOKERS
        }
        self.confidence = [_CONFIDENCE_TO_CALL] * players  # What each seat needs, to call.
        self._worst = 0  # Where `_most_to_shed` last found it.

    def play_on(self, seat: Seat) -> None:
        """To the end of the round, after the turn of `seat`."""
        while True:
            self.turns += 1
            seat = (seat + 1) % self.players
            if seat == self.caller:
                return
            if self.caller == NO_CALLER and self.turns >= MAX_LAPS * self.players:
                return
            self._take_a_turn(seat)

    # What may be done.

    def replace(self, seat: Seat, at: int, card: int, in_sight: bool) -> None:
        """The cards known to match the one replaced go with it."""
        row, old = self.rows[seat], self.rows[seat][at]
        guess = min(_KEPT_CARD, (self.shed(seat, at) - 1) / 2)
        row[at] = new = Held(card, EVERYONE if in_sight else 1 << seat, guess)
        self.top = old.worth
        if old.known_to(seat) and old.worth > 0:
            for other in range(len(row) - 1, -1, -1):
                held = row[other]
                if held is not new and held.worth == old.worth and held.known_to(seat):
                    row.pop(other)

    def look(self, seat: Seat, owner: Seat, at: int) -> None:
        held = self.rows[owner][at]
        self.rows[owner][at] = Held(held.worth, held.knowers | 1 << seat, held.guess)

    def trade(self, seat: Seat, own: int, rival: Seat, at: int) -> None:
        self.rows[seat][own], self.rows[rival][at] = self.rows[rival][at], self.rows[seat][own]

    # How everyone is taken to play.

    def shed(self, seat: Seat, at: int) -> float:
        """The points that replacing a card takes off a row, as its owner sees it."""
        held = self.rows[seat][at]
        if not held.known_to(seat):
            return held.guess + (_KNOWING_A_CARD if self.caller == NO_CALLER else 0.0)
        return float(held.worth * self._copies(seat, held.worth) if held.worth > 0 else held.worth)

    def sum_to(self, seat: Seat, owner: Seat) -> float:
        total = 0.0
        for held in self.rows[owner]:
            total += held.to(seat)
        return total

    def _copies(self, seat: Seat, worth: int) -> int:
        copies = 0
        for held in self.rows[seat]:
            if held.worth == worth and held.known_to(seat):
                copies += 1
        return copies

    def _unknown(self, seat: Seat, owner: Seat) -> int:
        unknown = 0
        for held in self.rows[owner]:
            if not held.known_to(seat):
                unknown += 1
        return unknown

    def _most_to_shed(self, seat: Seat) -> float:
        most = -1e9
        for at in range(len(self.rows[seat])):
            shed = self.shed(seat, at)
            if shed > most:
                most, self._worst = shed, at
        return most

    def _gain(self, seat: Seat, shed: float, card: int) -> float:
        gain = shed - card
        pairs = self.caller == NO_CALLER and gain > 0 and self._copies(seat, card) > 0
        return gain + _FUTURE_MATCH * card if pairs else gain

    def _take_a_turn(self, seat: Seat) -> None:
        if self.caller == NO_CALLER and self._calls(seat):
            self.caller = seat
            return
        shed = self._most_to_shed(seat)
        # The mean of what a card from the stock would gain, where it gains anything.
        drawing = (shed + 0.5) * (shed + 0.5) / 27 if shed < 13 else shed - _AVERAGE_CARD
        if self._gain(seat, shed, self.top) > drawing:
            self.replace(seat, self._worst, self.top, True)
        else:
            self.draw(seat)

    def _calls(self, seat: Seat) -> bool:
        own, doubts, chance = self.sum_to(seat, seat), self._unknown(seat, seat), 1.0
        needed = max(
            _LEAST_CONFIDENCE, self.confidence[seat] - _IMPATIENCE * (self.turns // self.players)
        )
        for rival in range(self.players):
            if rival != seat and chance >= needed:
                lead = self.sum_to(seat, rival) * _KEPT_AFTER_A_CALL - own
                spread = sqrt(2 + _CARD_VARIANCE * (doubts + self._unknown(seat, rival)))
                chance /= 1 + exp(-_LOGISTIC_TO_NORMAL * lead / spread)
        return chance >= needed

    def draw(self, seat: Seat) -> None:
        card = self.stock[self.turns % len(self.stock)]
        gain, worst = self._gain(seat, self._most_to_shed(seat), card), self._worst
        if not self.use_power(seat, card, max(gain, 0.0)) and gain > 0:
            self.replace(seat, worst, card, False)
        else:
            self.top = card

    def use_power(self, seat: Seat, card: int, to_beat: float) -> bool:
        """Whether the power of `card` gained more than `to_beat`, and so was used."""
        power = self._powers[card]
        if power is None:
            return False
        if power is Power.PEEK:
            for at, held in enumerate(self.rows[seat]):
                if not held.known_to(seat) and to_beat < _KNOWING_A_CARD:
                    self.look(seat, seat, at)
                    return True
            return False
        rival, at, lowest = NO_CALLER, 0, 1e9
        for owner in range(self.players):
            if owner != seat and owner != self.caller:
                for place, held in enumerate(self.rows[owner]):
                    if held.to(seat) < lowest and not (power is Power.SPY and held.known_to(seat)):
                        rival, at, lowest = owner, place, held.to(seat)
        if rival == NO_CALLER:
            return False
        gain = 0.0 if power is Power.SPY else self._trading_gain(seat, rival, at)
        if (gain if power is Power.TRADE else max(gain, _SPYING_A_CARD)) <= to_beat:
            return False
        if power is not Power.TRADE:
            self.look(seat, rival, at)
        if power is not Power.SPY:
            self.trade_if_it_pays(seat, rival, at)
        return True

    def trade_if_it_pays(self, seat: Seat, rival: Seat, at: int) -> None:
        if self._trading_gain(seat, rival, at) > 0:
            self.trade(seat, self._worst, rival, at)

    def _trading_gain(self, seat: Seat, rival: Seat, at: int) -> float:
        doubt, highest = _KNOWING_A_CARD if self.caller == NO_CALLER else 0.0, -1e9
        for own, held in enumerate(self.rows[seat]):
            cost = float(held.worth) if held.known_to(seat) else held.guess + doubt
            if cost > highest:
                highest, self._worst = cost, own
        got = self.rows[rival][at]
        return highest - (float(got.worth) if got.known_to(seat) else got.guess + doubt)
