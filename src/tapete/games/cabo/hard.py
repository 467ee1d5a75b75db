"""The moves that `hard` weighs, by playing the round out after each."""

from __future__ import annotations

from typing import Final, final

from ...engine.chance import FastChance
from ...engine.moves import Move, Verb
from ...engine.view import View
from .faces import Power, power_of
from .model import NO_CALLER
from .playout import Plan, Playout
from .rules import CABO, DISCARD, DONE, DRAW, PEEK, POWER, REPLACE, SPY, TAKE, TRADE, Phase
from .scoring import HALVED_TOTALS
from .slots import Slot, slot_named, word_for

_PLAYOUTS: Final = 9000
_CLOSE_TO_THE_BEST: Final = 3  # Points. A replacement that sheds so many fewer is not weighed.
_BEHIND_TO_CALL: Final = 2  # Nor is a call by a row that looks so much higher than another.
# Nor is a draw, if a discard so low gains so much.
_LOW_CARD: Final = 2
_BARGAIN: Final = 5
_OWN_CARDS_TO_TRADE: Final = 2
_TARGETS: Final = 4


def choose(view: View, habit: Move, luck: FastChance, effort: float) -> Move:
    """The `habit` is played unless another move proves better."""
    playout = Playout(view, luck)
    plans = _Planner(view, playout).plans()
    usual = [plan for plan in plans if plan.move == habit][:1]
    if not usual and not (habit.uses(TAKE) or habit.uses(DRAW)):
        usual = [Plan(habit, [slot_named(word, playout.seat) for word in habit.words])]
    playout.plans = usual + [plan for plan in plans if plan not in usual]
    return playout.plans[playout.best(len(playout.plans), _PLAYOUTS * effort)].move


@final
class _Planner:
    """It asks the model only what the seat itself knows or guesses."""

    def __init__(self, view: View, playout: Playout) -> None:
        self._view: Final = view
        self._playout: Final = playout
        self._model: Final = playout.model
        self._seat: Final = playout.seat
        self._row: Final = playout.model.rows[playout.seat]
        self._last_turn: Final = playout.model.caller != NO_CALLER

    def plans(self) -> list[Plan]:
        phase = self._view.variables["phase"]
        if phase is Phase.STARTING:
            return self._starts()
        if phase is Phase.TAKEN:
            return self._replacements(self._playout.in_hand, True)
        if phase is Phase.DRAWN:
            plans = self._replacements(self._playout.in_hand, False)
            power = power_of(self._view.hand[0], self._view.options["red_king_has_power"])
            if power is not None and self._uses(power):
                return [*plans, Plan(POWER.bare, [])]
            return [*plans, Plan(DISCARD.bare, [])]
        power = self._playout.power
        if phase is Phase.AIMING and power is not None:
            uses = self._uses(power)
            return uses if uses and power is not Power.TRADE else [*uses, Plan(DONE.bare, [])]
        return [*self._trades([self._view.variables["touched"][0]]), Plan(DONE.bare, [])]

    def _plan(self, verb: Verb, slots: list[Slot]) -> Plan:
        return Plan(verb.naming(*[word_for(slot, self._seat) for slot in slots]), slots)

    def _starts(self) -> list[Plan]:
        model, seat = self._model, self._seat
        plans = [Plan(TAKE.bare, plan.slots) for plan in self._replacements(model.top, False)]
        bargain = plans and model.shed(seat, plans[0].slots[0].at) - model.top >= _BARGAIN
        if not (bargain and model.top <= _LOW_CARD) or self._last_turn:
            plans.append(Plan(DRAW.bare, []))
        lowest = min([model.sum_to(seat, rival) for rival in range(model.players) if rival != seat])
        if not self._last_turn and model.sum_to(seat, seat) < lowest + _BEHIND_TO_CALL:
            plans.append(Plan(CABO.bare, []))
        return plans

    def _replacements(self, card: int, forced: bool) -> list[Plan]:
        """Those that lower the row, most first, or that land the total where it is halved."""
        sheds = [self._model.shed(self._seat, at) for at in range(len(self._row))]
        plans: list[Plan] = []
        for _, at in sorted([(-shed, at) for at, shed in enumerate(sheds)]):
            equals, gain = self._equals(at), sheds[at] - card
            sensible = gain > 0 and sheds[at] > max(sheds) - _CLOSE_TO_THE_BEST
            if equals[0].at == at and (sensible or self._halves(gain) or (forced and not plans)):
                plans.append(self._plan(REPLACE, equals))
        return plans

    def _equals(self, at: int) -> list[Slot]:
        seat, held = self._seat, self._row[at]
        if not held.known_to(seat) or held.worth <= 0:
            return [Slot(seat, at)]
        row = enumerate(self._row)
        return [
            Slot(seat, n) for n, each in row if each.known_to(seat) and each.worth == held.worth
        ]

    def _halves(self, gain: float) -> bool:
        if not self._last_turn or not self._view.options["halve_on_exact"]:
            return False
        total = self._view.scores[self._seat] + self._model.sum_to(self._seat, self._seat) - gain
        return total in HALVED_TOTALS

    def _uses(self, power: Power) -> list[Plan]:
        """On a last turn it is too late to learn anything."""
        model, seat = self._model, self._seat
        if self._last_turn and power in (Power.PEEK, Power.SPY):
            return []
        if power is Power.PEEK:
            unseen = [at for at, held in enumerate(self._row) if not held.known_to(seat)]
            return [self._plan(PEEK, [Slot(seat, at)]) for at in unseen]
        lowest_first = sorted(
            [
                (held.to(seat), model.sum_to(seat, rival), rival, at)
                for rival in range(model.players)
                for at, held in enumerate(model.rows[rival])
                if rival not in (seat, model.caller)
                and not (power is Power.SPY and held.known_to(seat))
            ]
        )
        targets = [Slot(each[2], each[3]) for each in lowest_first[:_TARGETS]]
        if power is Power.TRADE:
            return self._trades(targets)
        return [self._plan(SPY, [target]) for target in targets]

    def _trades(self, targets: list[Slot]) -> list[Plan]:
        seat = self._seat
        highest_first = sorted([(-held.to(seat), at) for at, held in enumerate(self._row)])
        return [
            self._plan(TRADE, [Slot(seat, at), target])
            for _, at in highest_first[:_OWN_CARDS_TO_TRADE]
            for target in targets
            if self._row[at].to(seat) > self._model.rows[target.seat][target.at].to(seat)
        ]
