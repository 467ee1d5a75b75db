"""The arguments of an environment, checked."""

from __future__ import annotations

import math
from collections.abc import Mapping
from dataclasses import dataclass
from numbers import Real
from typing import Literal, TypeAlias, get_args

from ..engine.inputs import as_int, wrong_type
from ..engine.match import Match
from ..matches import new

Reward: TypeAlias = Literal["win", "score"]

MAX_STEPS = 10_000
REACTION_MS = 500


@dataclass(frozen=True)
class Terms:
    """What is played in each episode, until when, and for what."""

    game: str
    players: int
    options: Mapping[str, object]
    rounds: int | None
    reward: Reward
    max_steps: int
    reaction_ms: float

    @staticmethod
    def read(
        game: str,
        players: int | None,
        options: Mapping[str, object] | None,
        rounds: int | None,
        reward: Reward,
        max_steps: int,
        reaction_ms: float = REACTION_MS,
    ) -> Terms:
        table = new(game, players, seed=0, options=options).view(None)
        if reward not in get_args(Reward):
            raise ValueError(f"reward must be 'win' or 'score', not {reward!r}")
        return Terms(
            table.game,
            table.players,
            table.options,
            None if rounds is None else _at_least_one("rounds", rounds),
            reward,
            _at_least_one("max_steps", max_steps),
            read_reaction(reaction_ms),
        )

    def deal(self, seed: int) -> Match:
        return new(self.game, self.players, seed=seed, options=self.options)


def read_reaction(milliseconds: object) -> float:
    if not isinstance(milliseconds, Real):
        raise wrong_type("reaction_ms", "a number", milliseconds)
    if not 0 <= float(milliseconds) < math.inf:
        raise ValueError(f"reaction_ms must be finite and at least 0, not {milliseconds}")
    return float(milliseconds)


def _at_least_one(name: str, value: object) -> int:
    number = as_int(value)
    if type(number) is not int:
        raise wrong_type(name, "a whole number", value)
    if number < 1:
        raise ValueError(f"{name} must be at least 1, not {number}")
    return number
