"""The Gymnasium environment."""

from __future__ import annotations

import warnings
from collections.abc import Sequence
from typing import Any

import gymnasium
import numpy as np
from numpy.typing import NDArray

from ..bots.levels import Bot, bot, check_level
from ..bots.running import check_bot
from .environment import Environment, checked_seed
from .episode import Episode
from .features import Vector
from .terms import Terms

LEARNER = 0


class OneSeat(Environment, gymnasium.Env[Vector, Any]):
    """The learner has seat 0. The dealer is drawn for each episode, so no seat is special."""

    def __init__(
        self, terms: Terms, bots: str | Bot | Sequence[str | Bot], render_mode: str | None
    ) -> None:
        super().__init__(terms, render_mode)
        self.metadata = {"render_modes": ["ansi"], "render_fps": 2}
        self.action_space = gymnasium.spaces.Discrete(len(self.action_names))
        self.observation_space = self._vector_space()
        self._bots = _read_bots(bots, terms.players - 1)

    def reset(
        self, *, seed: int | None = None, options: dict[str, Any] | None = None
    ) -> tuple[Vector, dict[str, Any]]:
        """A `seed` deals as in `tapete.new`, and fixes the episodes after. `options` is unused."""
        seed = checked_seed(seed)
        super().reset(seed=seed)
        deal = int(self.np_random.integers(2**63)) if seed is None else seed
        bots = {
            seat: bot(each, seed=f"{deal} {seat}") if isinstance(each, str) else each
            for seat, each in enumerate(self._bots, LEARNER + 1)
        }
        self._dealt = Episode(self._terms, self._coding, deal, bots)
        return self._dealt.observation(LEARNER), self._info()

    def step(self, action: Any) -> tuple[Vector, float, bool, bool, dict[str, Any]]:
        """Gymnasium requires every action to be accepted, so a forbidden one only warns."""
        episode, reward, refused = self._episode, 0.0, {}
        if episode.ended:
            raise RuntimeError("the episode is over: call reset()")
        if objection := episode.decision.objection(action):
            warnings.warn(
                "an action outside action_masks() changed nothing: see info['illegal']",
                stacklevel=2,
            )
            refused = {"illegal": objection}
            episode.count_step(LEARNER)
        else:
            reward = episode.step(action)[LEARNER]
        info = self._info() | refused
        return episode.observation(LEARNER), reward, episode.terminated, episode.truncated, info

    def action_masks(self) -> NDArray[np.bool_]:
        """Which actions are legal, as sb3-contrib's `MaskablePPO` asks."""
        return self._episode.mask(LEARNER).astype(np.bool_)

    def _info(self) -> dict[str, Any]:
        return {"action_mask": self._episode.mask(LEARNER)}


def _read_bots(given: str | Bot | Sequence[str | Bot], seats: int) -> list[str | Bot]:
    if isinstance(given, str) or not isinstance(given, Sequence):
        return [_checked(given)] * seats
    if len(given) != seats:
        raise ValueError(f"bots must have one for each other seat: {seats}, not {len(given)}")
    return [_checked(each) for each in given]


def _checked(given: str | Bot) -> str | Bot:
    if isinstance(given, str):
        check_level(given)
    else:
        check_bot(given, "a bot that is not a level")
    return given
