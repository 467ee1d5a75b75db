"""Adds up an arena's outcomes. The matches of one deal are not independent, so each deal is one."""

from __future__ import annotations

from collections import Counter
from statistics import fmean

from .intervals import Mean
from .outcomes import Failure, Outcome, Result
from .plan import Plan

FAILURES_KEPT = 5
FAILED_DEALS_BORNE = 3


class Standing:
    """What a seat with this bot wins and scores, and how the first bot's seats compare."""

    def __init__(self) -> None:
        self.wins, self.score = Mean(), Mean()
        self.firsts_lead_in_wins, self.firsts_lead_in_score = Mean(), Mean()


class Standings:
    def __init__(self, plan: Plan) -> None:
        self.plan = plan
        self.bots = {name: Standing() for name in plan.bots}
        self.deals = self.failed_deals = 0
        self.failures: list[Failure] = []  # The first of each kind.
        self.failed: Counter[tuple[str, str | None]] = Counter()
        self._deal: list[Outcome] = []

    @property
    def hopeless(self) -> bool:
        """Whether to give up: a bot that always stalls would take hours to say so."""
        unloadable = any(cause == "unloadable" for cause, _ in self.failed)
        return unloadable or self.failed_deals >= max(FAILED_DEALS_BORNE, self.deals + 1)

    def culprit(self, failure: Failure) -> str | None:
        return None if failure.seat is None else self.plan.seating(failure.number)[failure.seat]

    def add(self, outcome: Outcome) -> None:
        """Outcomes come in order. A deal with a failure is left out whole, which keeps it fair."""
        self._deal.append(outcome)
        if isinstance(outcome, Failure):
            kind = (outcome.cause, self.culprit(outcome))
            if kind not in self.failed and len(self.failures) < FAILURES_KEPT:
                self.failures.append(outcome)
            self.failed[kind] += 1
        if len(self._deal) == len(self.plan.seatings):
            results = [each for each in self._deal if isinstance(each, Result)]
            if len(results) == len(self._deal):
                self._count(results)
            else:
                self.failed_deals += 1
            self._deal = []

    def _count(self, results: list[Result]) -> None:
        self.deals += 1
        means = [self._means(name, results) for name in self.bots]
        for standing, (wins, score) in zip(self.bots.values(), means, strict=True):
            standing.wins.add(wins)
            standing.score.add(score)
            standing.firsts_lead_in_wins.add(means[0][0] - wins)
            standing.firsts_lead_in_score.add(means[0][1] - score)

    def _means(self, name: str, results: list[Result]) -> tuple[float, float]:
        seats = [
            (result, seat)
            for result in results
            for seat, seated in enumerate(self.plan.seating(result.number))
            if seated == name
        ]
        wins = fmean(seat in result.winners for result, seat in seats)
        return wins, fmean(result.scores[seat] for result, seat in seats)
