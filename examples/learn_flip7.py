"""Learns two-player Flip 7 with NumPy alone, and then plays whole matches against `random`.

The policy is linear, and is trained by REINFORCE with Adam on single rounds. It starts by
choosing evenly, as `random` does.
"""

import argparse

import numpy as np
from numpy.typing import NDArray

import tapete
import tapete.rl

Floats = NDArray[np.floating]

BATCH = 64  # Episodes for each update.
LEARNING_RATE = 0.1
# A linear policy learns faster from the few parts of an observation that matter most.
PARTS = ("waiting", "zone.row:+0.size", "zone.row:+0.known", "zone.pending.positions")

luck = np.random.default_rng(0)
env = tapete.rl.gym_env("flip7", players=2, bots="random", rounds=1, reward="score")
INPUTS = np.r_[*[env.observation_parts[name] for name in PARTS]]


def chances(weights: Floats, observation: Floats, mask: NDArray[np.int8]) -> Floats:
    """A softmax over the legal actions."""
    logits = np.where(mask, weights @ observation[INPUTS], -np.inf)
    odds = np.exp(logits - logits.max())
    return np.asarray(odds / odds.sum())


def draw(odds: Floats) -> int:
    return int(luck.choice(len(odds), p=odds))


def train(episodes: int) -> Floats:
    env.reset(seed=0)
    weights = np.zeros((len(env.action_names), len(INPUTS)), np.float32)
    momentum, spread = np.zeros_like(weights), np.zeros_like(weights)

    def play() -> tuple[float, Floats]:
        """An episode's return, and the gradient of the log-probability of its actions."""
        observation, info = env.reset()
        observations, surprises, earned, ended = [], [], 0.0, False
        while not ended:
            odds = chances(weights, observation, info["action_mask"])
            action = draw(odds)
            observations.append(observation[INPUTS])
            surprises.append((np.arange(len(odds)) == action) - odds)
            observation, reward, terminated, truncated, info = env.step(action)
            earned, ended = earned + reward, terminated or truncated
        return earned, np.array(surprises, np.float32).T @ np.array(observations)

    for update in range(1, episodes // BATCH + 1):
        returns, gradients = map(np.array, zip(*[play() for _ in range(BATCH)], strict=True))
        gradient = np.tensordot(returns - returns.mean(), gradients, axes=1)
        momentum += 0.1 * (gradient - momentum)
        spread += 0.01 * (gradient**2 - spread)
        step = momentum / (1 - 0.9**update) / (np.sqrt(spread / (1 - 0.99**update)) + 1e-6)
        weights += LEARNING_RATE * step
        if update % 50 == 0:
            print(f"{update * BATCH:6} episodes: mean return {returns.mean():+.1f}")
    return weights


def measure(weights: Floats, matches: int) -> Floats:
    """By how many points the policy beats `random` in each match, on fresh deals."""
    learnt = tapete.rl.bot(lambda observation, mask: draw(chances(weights, observation, mask)))
    leads = []
    for number in range(matches):
        match = tapete.new("flip7", players=2, seed=f"fresh {number}")
        tapete.run(match, [learnt, tapete.bot("random", seed=number)])
        leads.append(match.scores[0] - match.scores[1])
    return np.array(leads, float)


def main(episodes: int, matches: int) -> None:
    leads = measure(train(episodes), matches)
    margin = 1.96 * leads.std(ddof=1) / np.sqrt(matches)
    print(f"Won {(leads > 0).sum()} of {matches} matches against random.")
    print(f"Mean lead: {leads.mean():.1f} ± {margin:.1f} points (95% interval).")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("episodes", type=int, nargs="?", default=16_000)
    parser.add_argument("matches", type=int, nargs="?", default=200)
    main(**vars(parser.parse_args()))
