"""A learnt policy as a bot."""

from __future__ import annotations

from collections.abc import Callable
from typing import SupportsIndex, TypeAlias

from ..engine.inputs import wrong_type
from ..engine.moves import Move
from ..engine.view import View
from .coding import Coding
from .decision import Decision
from .features import Vector
from .terms import read_reaction
from .vocabulary import Mask

Policy: TypeAlias = Callable[[Vector, Mask], SupportsIndex]


class PolicyBot:
    """It shows its policy what an environment would, as many times as a move takes."""

    def __init__(self, policy: Policy, reaction_ms: float) -> None:
        if not callable(policy):
            raise wrong_type("policy", "a function of an observation and an action mask", policy)
        self._policy = policy
        self._reaction_ms = read_reaction(reaction_ms)
        self._codings: dict[str, Coding] = {}

    def choose(self, view: View) -> Move | None:
        if not view.moves:
            return None
        coding = self._coding_for(view)
        decision = Decision(coding.vocabulary, view)
        while not decision.made:
            observation = coding.observer.observe(view, decision)
            decision.take(self._policy(observation, coding.vocabulary.mask(decision.legal)))
        return decision.move

    def delay(self, view: View) -> float:
        return self._reaction_ms

    def _coding_for(self, view: View) -> Coding:
        table = (view.game, view.players, view.options)
        if (key := repr(table)) not in self._codings:
            self._codings[key] = Coding(*table)
        return self._codings[key]
