"""Tunes the weights of one of `hard`'s quick policies by self-play, and prints them.

Run it on a compiled build. The trick games learn theirs with `train_instinct.py`.
"""

import argparse
import itertools
import json
import random
import statistics
from collections.abc import Callable
from functools import partial

from tapete.games.casino import model as casino
from tapete.games.gin_rummy import model as gin
from tapete.games.golf import model as golf
from tapete.games.regicide.weights import ALONE, TOGETHER
from tuning import alone, counting, shedding
from tuning.spsa import Policy, tuned

ASIDE = {"jesters_aside": True}
POLICIES: dict[str, Callable[[], Policy]] = {
    "casino": partial(Policy, casino.WEIGHTS, counting.casino_leads),
    "gin_rummy": partial(Policy, gin.WEIGHTS, counting.gin_leads),
    "golf": partial(Policy, golf.WEIGHTS, counting.golf_leads),
    "klondike_1": partial(alone.klondike, 1),
    "klondike_3": partial(alone.klondike, 3),
    "regicide_alone": partial(alone.regicide, ALONE, [(1, ASIDE), (1, ASIDE), (1, {})]),
    "regicide_together": partial(alone.regicide, TOGETHER, [(2, {}), (3, {}), (4, {})]),
}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("policy", choices=[*POLICIES, *shedding.GAMES])
    parser.add_argument("--steps", type=int, default=1000)
    parser.add_argument("--deals", type=int, default=100, help="for each step")
    table = parser.add_argument_group(f"for {', '.join(shedding.GAMES)}")
    table.add_argument("--players", type=int)
    table.add_argument("--options", type=json.loads, default={}, help="house rules, as JSON")
    table.add_argument("--only", default="", help="a pattern for the weights to tune")
    asked, luck = parser.parse_args(), random.Random(0)
    if asked.policy in shedding.GAMES:
        policy = shedding.policy(asked.policy, asked.players, asked.options, asked.only)
    else:
        policy = POLICIES[asked.policy]()
    weights = tuned(policy, asked.steps, asked.deals, luck)
    leads = list(itertools.islice(policy.leads(weights, policy.weights, luck), 50 * asked.deals))
    margin = 1.96 * statistics.stdev(leads) / len(leads) ** 0.5
    print(json.dumps(weights, indent=4))
    print(f"Over the present weights: {statistics.fmean(leads):+.3f} ± {margin:.3f} a deal")


if __name__ == "__main__":
    main()
