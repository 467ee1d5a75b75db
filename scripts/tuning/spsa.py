"""Each step nudges every weight up or down at random, plays that against the opposite nudge on the
same deals, and moves towards the better."""

import itertools
import random
import statistics
from collections.abc import Callable, Iterator
from typing import NamedTuple

Weights = dict[str, float]

NUDGE = 0.25  # Of a weight's size.
SMALLEST_SIZE = 0.2


class Policy(NamedTuple):
    """`leads` gives, for one new deal after another, how much better the first weights did."""

    weights: Weights
    leads: Callable[[Weights, Weights, random.Random], Iterator[float]]


def tuned(policy: Policy, steps: int, deals: int, luck: random.Random) -> Weights:
    weights, noise = policy.weights, 0.0
    sizes = {name: max(abs(value), SMALLEST_SIZE) for name, value in weights.items()}
    for step in range(steps):
        nudge = {name: luck.choice((-NUDGE, NUDGE)) * size for name, size in sizes.items()}
        up, down = ({n: weights[n] + sign * nudge[n] for n in weights} for sign in (1, -1))
        lead = statistics.fmean(itertools.islice(policy.leads(up, down, luck), deals))
        noise += (lead**2 - noise) / min(step + 1, 50)
        stride = 0.15 * (1 - step / steps) * lead / (noise**0.5 or 1)
        weights = {name: value + stride * nudge[name] for name, value in weights.items()}
    return {name: round(value, 2) for name, value in weights.items()}
