"""Every game as an environment for reinforcement learning. It needs the extra `rl`.

>>> import tapete.rl
>>> env = tapete.rl.env("hearts", rounds=1, reward="score")
>>> env.reset(seed=7)
>>> for agent in env.agent_iter():
...     seen, reward, terminated, truncated, info = env.last()
...     env.step(None if terminated or truncated else seen["action_mask"].argmax())
>>> env.match.rounds
1

`docs/rl.md` says what the actions, the observations and the rewards mean.
"""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from importlib.util import find_spec
from typing import TYPE_CHECKING

from .terms import MAX_STEPS, REACTION_MS, Terms

if TYPE_CHECKING:
    from ..bots.levels import Bot
    from .every_seat import EverySeat
    from .one_seat import OneSeat
    from .policy_bot import Policy
    from .terms import Reward

__all__ = ["bot", "env", "gym_env"]


def env(
    game: str,
    players: int | None = None,
    *,
    options: Mapping[str, object] | None = None,
    rounds: int | None = None,
    reward: Reward = "win",
    max_steps: int = MAX_STEPS,
    render_mode: str | None = None,
) -> EverySeat:
    """A PettingZoo AEC environment, with an agent in each seat.

    An episode is a match, or its first `rounds`. It is truncated once an agent has taken
    `max_steps` actions. `reward` is `"win"`, 1 for each winner at the end, or `"score"`.
    """
    _require("env", "numpy", "gymnasium", "pettingzoo")
    from .every_seat import EverySeat

    return EverySeat(Terms.read(game, players, options, rounds, reward, max_steps), render_mode)


def gym_env(
    game: str,
    players: int | None = None,
    *,
    bots: str | Bot | Sequence[str | Bot] = "normal",
    options: Mapping[str, object] | None = None,
    rounds: int | None = None,
    reward: Reward = "win",
    max_steps: int = MAX_STEPS,
    reaction_ms: float = REACTION_MS,
    render_mode: str | None = None,
) -> OneSeat:
    """A Gymnasium environment for seat 0. The arguments that it shares with `env` mean the same.

    `bots` is a level or a bot for all the other seats, or a list with one for each from seat 1.
    `reaction_ms` is how long the learner takes in a race.
    """
    _require("gym_env", "numpy", "gymnasium")
    from .one_seat import OneSeat

    terms = Terms.read(game, players, options, rounds, reward, max_steps, reaction_ms)
    return OneSeat(terms, bots, render_mode)


def bot(policy: Policy, *, reaction_ms: float = REACTION_MS) -> Bot:
    """A bot that plays by `policy(observation, action_mask)`, which returns an action."""
    _require("bot", "numpy")
    from .policy_bot import PolicyBot

    return PolicyBot(policy, reaction_ms)


def _require(function: str, *packages: str) -> None:
    for package in packages:
        if find_spec(package) is None:
            raise ModuleNotFoundError(
                f"tapete.rl.{function} needs {package}, which comes with the extra 'rl'. "
                'In Tapete\'s folder: pip install ".[rl]"',
                name=package,
            )
