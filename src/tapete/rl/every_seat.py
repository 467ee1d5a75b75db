"""The PettingZoo environment."""

from __future__ import annotations

import random
from typing import Any

import numpy as np
from gymnasium import spaces
from pettingzoo import AECEnv

from .environment import Environment, checked_seed
from .episode import Episode
from .terms import Terms


class EverySeat(Environment, AECEnv[str, dict[str, Any], Any]):
    """Agent `player_2` sits in seat 2. All stay until the episode ends, even those who are out."""

    def __init__(self, terms: Terms, render_mode: str | None) -> None:
        super().__init__(terms, render_mode)
        self.metadata = {
            "name": f"tapete_{terms.game}_v0",
            "render_modes": ["ansi"],
            "is_parallelizable": False,
        }
        self.possible_agents = [f"player_{seat}" for seat in range(terms.players)]
        actions = len(self.action_names)
        self.action_spaces = {agent: spaces.Discrete(actions) for agent in self.possible_agents}
        self.observation_spaces = {
            agent: spaces.Dict(
                observation=self._vector_space(), action_mask=spaces.Box(0, 1, (actions,), np.int8)
            )
            for agent in self.possible_agents
        }
        self._seeds: random.Random | None = None

    def observation_space(self, agent: str) -> spaces.Space[dict[str, Any]]:
        return self.observation_spaces[agent]

    def action_space(self, agent: str) -> spaces.Space[Any]:
        return self.action_spaces[agent]

    def reset(self, seed: int | None = None, options: dict[str, Any] | None = None) -> None:
        """A `seed` deals as in `tapete.new`, and fixes the episodes after. `options` is unused."""
        seed = checked_seed(seed)
        if seed is not None or self._seeds is None:
            self._seeds = random.Random(seed)
        deal = self._seeds.getrandbits(63) if seed is None else seed
        self._dealt = Episode(self._terms, self._coding, deal, {})
        self.agents = self.possible_agents.copy()
        self.infos = {agent: {} for agent in self.agents}
        self._cumulative_rewards = dict.fromkeys(self.agents, 0.0)
        self._report([0.0] * len(self.agents))

    def observe(self, agent: str) -> dict[str, Any]:
        if agent not in self.possible_agents:
            raise ValueError(f"{agent!r} is not one of {', '.join(self.possible_agents)}")
        episode, seat = self._episode, self.possible_agents.index(agent)
        return {"observation": episode.observation(seat), "action_mask": episode.mask(seat)}

    def step(self, action: Any) -> None:
        """An action that the mask forbids raises `tapete.IllegalMove`, and changes nothing."""
        if not self._episode.ended:
            rewards = self._episode.step(action)
            self._cumulative_rewards[self.agent_selection] = 0.0
            self._report(rewards)
        elif self.agents:
            self._was_dead_step(action)
        else:
            raise RuntimeError("the episode is over: call reset()")

    def _report(self, rewards: list[float]) -> None:
        episode = self._episode
        self.rewards = dict(zip(self.agents, rewards, strict=True))
        self._accumulate_rewards()
        self.terminations = dict.fromkeys(self.agents, episode.terminated)
        self.truncations = dict.fromkeys(self.agents, episode.truncated)
        self.agent_selection = self.agents[episode.decision.seat]
