"""One episode, whichever library steps it."""

from __future__ import annotations

from collections.abc import Mapping

from ..bots.levels import Bot
from ..bots.running import MAX_STEPS, Intention, intention_of
from ..engine.hosting import Hosted
from ..engine.zones import Seat
from .coding import Coding
from .decision import Decision
from .features import Vector
from .rewards import Earnings
from .terms import Terms
from .turns import Turns
from .vocabulary import Mask


class Episode:
    """It plays `bots` and time by itself, and stops at each `decision` of the other seats."""

    def __init__(self, terms: Terms, coding: Coding, seed: int, bots: Mapping[Seat, Bot]) -> None:
        self.match = terms.deal(seed)
        self.terminated = self.truncated = False
        self._terms, self._coding, self._bots = terms, coding, bots
        self._turns = Turns(self.match)
        self._earnings = Earnings(self.match, coding.scores_before_the_deal)
        self._paid = [0.0] * terms.players
        self._steps = [0] * terms.players
        # The first round can be over before a learner has a say, but an episode needs a step.
        first = next(seat for seat in range(terms.players) if seat not in bots)
        self.decision = self._play_on() or Decision(
            coding.vocabulary, self.match.view(first), only_wait=True
        )

    @property
    def ended(self) -> bool:
        return self.terminated or self.truncated

    def observation(self, seat: Seat) -> Vector:
        if self._is_deciding(seat):
            return self._coding.observer.observe(self.decision.view, self.decision)
        return self._coding.observer.observe(self.match.view(seat))

    def mask(self, seat: Seat) -> Mask:
        return self._coding.vocabulary.mask(self.decision.legal if self._is_deciding(seat) else [])

    def step(self, action: object) -> list[float]:
        """Each seat's reward. An illegal action raises `IllegalMove`, and changes nothing."""
        decision = self.decision
        decision.take(action)
        if decision.made:
            self._turns.note(self._intention(decision))
            self.decision = self._play_on() or decision
            self.terminated = self._is_finished()
            self.truncated = self.decision.made and not self.terminated
        self.count_step(decision.seat)
        return self._rewards()

    def count_step(self, seat: Seat) -> None:
        self._steps[seat] += 1
        if self._steps[seat] >= self._terms.max_steps and not self.terminated:
            self.truncated = True

    def _is_deciding(self, seat: Seat) -> bool:
        return seat == self.decision.seat and not self.ended

    def _is_finished(self) -> bool:
        rounds = self._terms.rounds
        return self.match.over or (rounds is not None and self.match.rounds >= rounds)

    def _play_on(self) -> Decision | None:
        """There is no decision if the episode is over, or if bots go on for ever without one."""
        for _ in range(MAX_STEPS):
            if self._is_finished():
                break
            while (seat := self._turns.next_seat()) is not None:
                if seat not in self._bots:
                    return Decision(self._coding.vocabulary, self.match.view(seat))
                self._turns.note(intention_of(self._bots[seat], Hosted(self.match), seat))
            self._turns.settle()
        return None

    def _intention(self, decision: Decision) -> Intention | None:
        if decision.move is None:
            return None
        races = Hosted(self.match).check(decision.seat, decision.move).race
        return Intention(self._terms.reaction_ms if races else None, decision.seat, decision.move)

    def _rewards(self) -> list[float]:
        before = self._paid
        if self._terms.reward == "score":
            self._paid = self._earnings.by_score()
        elif self.terminated:
            self._paid = self._earnings.by_win()
        return [now - then for now, then in zip(self._paid, before, strict=True)]
