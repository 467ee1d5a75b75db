"""Deals the rows as the play suggests, tries a move, and judges the round by the match."""

from __future__ import annotations

from bisect import bisect_right
from itertools import accumulate
from math import exp, sqrt
from typing import Final, final

from ...engine.chance import FastChance
from ...engine.moves import Move
from ...engine.view import View
from ...engine.zones import Seat, only, zone_id
from ...search.trials import Trials
from .faces import RED_KING_VALUE, Power, power_of, value
from .model import NO_CALLER, Held, Model
from .reading import Reading, Trace
from .rules import CABO, DISCARD, DRAW, PEEK, POWER, REPLACE, SPY, TAKE, TRADE, Phase
from .scoring import HALVED_TOTALS, LIMIT, WRONG_CALL_POINTS, Options
from .slots import Slot

_TRIES_FOR_A_FREE_CARD: Final = 20
_OWN_CONFIDENCE_TO_CALL: Final = 0.85
# The mean and the spread of the points that a seat takes in a round.
_ROUND_POINTS: Final = 10.0
_ROUND_SPREAD: Final = 7.0
_POINT_WORTH: Final = 0.001  # Of a match. It keeps a seat trying when the match is all but decided.


@final
class Plan:
    """A move, with the slots that it names or, for `take`, the slot that the card is meant for."""

    def __init__(self, move: Move, slots: list[Slot]) -> None:
        self.move: Final = move
        self.slots: Final = slots


@final
class _Doubt:
    """A card of a row: the `tokens` of the memory that it may be, with running weights."""

    def __init__(self, place: int, worths: list[int], trace: Trace, seat: Seat) -> None:
        self.tokens: Final = [token for token in range(len(worths)) if place >> token & 1]
        weights = [trace.weights[worths[token] - RED_KING_VALUE] for token in self.tokens]
        self.running: Final[list[float]] = list(accumulate(weights))
        known = len({worths[token] for token in self.tokens}) == 1
        self.knowers: Final = trace.knowers | only(seat) if known else trace.knowers & ~only(seat)
        self.guess: Final = trace.guess()


@final
class Playout(Trials):
    def __init__(self, view: View, luck: FastChance) -> None:
        options, memory, facts = Options(**view.options), view.memory, view.variables
        self.plans: list[Plan] = []  # The options.
        self.model: Final = Model(view.players, options)
        self.seat: Final[Seat] = view.waiting[0]
        self.in_hand: Final = value(view.hand[0]) if view.hand else 0
        tops = view.visible("discards")
        self.power: Final = power_of(tops[0], options.red_king_has_power) if tops else None
        self.model.confidence[self.seat] = _OWN_CONFIDENCE_TO_CALL
        self._top: Final = value(tops[0]) if tops else 0
        self._luck: Final = luck
        self._halves: Final = options.halve_on_exact
        self._totals: Final = list(view.scores)
        self._taken: Final = facts["phase"] is Phase.TAKEN
        self._turns: Final[int] = facts["turns_played"]
        self._caller: Final[Seat] = NO_CALLER if facts["caller"] is None else facts["caller"]
        self._worths: Final = [value(card) for card in memory.tokens.cards]
        reading = Reading(view)
        self._doubts: Final = [
            [
                _Doubt(place, self._worths, reading.row(owner)[at], self.seat)
                for at, place in enumerate(memory.zones[zone_id("row", owner)].places)
            ]
            for owner in range(view.players)
        ]
        in_stock = memory.zones["stock"].union()
        self._in_stock: Final = [
            token for token in range(len(self._worths)) if in_stock >> token & 1
        ]
        self._discards: Final = [value(card) for card in memory.possible("discards")]
        self._rows: list[list[Held]] = []
        self.next_world()
        self._set_up()

    def next_world(self) -> None:
        dealt, luck = [False] * len(self._worths), self._luck
        self._rows = [[self._deal(doubt, dealt) for doubt in row] for row in self._doubts]
        stock = [self._worths[token] for token in self._in_stock if not dealt[token]]
        stock = _shuffled(stock, luck) + _shuffled(self._discards.copy(), luck) or [self._top]
        now = -self._turns % len(stock)
        self.model.stock = stock[now:] + stock[:now]

    def _deal(self, doubt: _Doubt, dealt: list[bool]) -> Held:
        token = doubt.tokens[0]
        for _ in range(_TRIES_FOR_A_FREE_CARD if len(doubt.tokens) > 1 else 0):
            luck = self._luck.fraction() * doubt.running[-1]
            token = doubt.tokens[bisect_right(doubt.running, luck)]
            if not dealt[token]:
                break
        dealt[token] = True
        return Held(self._worths[token], doubt.knowers, doubt.guess)

    def _set_up(self) -> None:
        model = self.model
        model.rows = [row.copy() for row in self._rows]
        model.top, model.turns, model.caller = self._top, self._turns, self._caller

    def outcome(self, option: int) -> float:
        self._set_up()
        self._carry_out(self.plans[option].move, self.plans[option].slots)
        self.model.play_on(self.seat)
        return self._judged()

    def _carry_out(self, move: Move, slots: list[Slot]) -> None:
        model, seat = self.model, self.seat
        if move.uses(CABO):
            model.caller = seat
        elif move.uses(DRAW):
            model.draw(seat)
        elif move.uses(TAKE):
            model.replace(seat, slots[0].at, model.top, True)
        elif move.uses(REPLACE):
            model.replace(seat, slots[0].at, self.in_hand, self._taken)
        elif move.uses(DISCARD) or move.uses(POWER):
            model.top = self.in_hand
            if move.uses(POWER):
                model.use_power(seat, self.in_hand, 0.0)
        elif move.uses(TRADE):
            model.trade(seat, slots[0].at, slots[1].seat, slots[1].at)
        elif move.uses(PEEK) or move.uses(SPY):
            model.look(seat, slots[0].seat, slots[0].at)
            if self.power is Power.SPY_AND_TRADE:
                model.trade_if_it_pays(seat, slots[0].seat, slots[0].at)

    def _judged(self) -> float:
        """About the chance of winning the match. A lead counts for more as its end nears."""
        sums = [sum([held.worth for held in row]) for row in self.model.rows]
        lowest, totals = min(sums), self._totals.copy()
        for seat, points in enumerate(sums):
            if points != lowest:
                total = totals[seat] + points + WRONG_CALL_POINTS * (seat == self.model.caller)
                halved = self._halves and total in HALVED_TOTALS and total != totals[seat]
                totals[seat] = total // 2 if halved else total
        own = totals[self.seat]
        lead = _POINT_WORTH * (sum(totals) / len(totals) - own)
        if max(totals) > LIMIT:
            return lead + (own == min(totals))
        spread = _ROUND_SPREAD * sqrt(0.6 + (LIMIT - max(totals)) / _ROUND_POINTS)
        field = 0.0
        for total in totals:
            field += exp((own - total) / spread)
        return lead + 1 / field


def _shuffled(cards: list[int], luck: FastChance) -> list[int]:
    for last in range(len(cards) - 1, 0, -1):
        other = luck.below(last + 1)
        cards[last], cards[other] = cards[other], cards[last]
    return cards
