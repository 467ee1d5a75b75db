"""Tunes the weights of a game's playbook by self-play, and prints them for its `WEIGHTS`.

It is SPSA: each step nudges every weight up or down at random, plays that against the opposite
nudge on mirrored deals, and moves towards the better. Only the quick policy plays, so a compiled
build runs thousands of rounds a second.
"""

import argparse
import importlib
import json
import random
import statistics
from collections.abc import Iterator
from typing import Any

import tapete
from tapete.engine.chance import FastChance
from tapete.engine.game import AnyGame
from tapete.search.playbook import Playbook, fire_timer

Weights = dict[str, float]

NUDGE = 0.25  # Of a weight's size.
SMALLEST_SIZE = 0.2


class Trial:
    def __init__(self, game: str, players: int | None, options: dict[str, Any]) -> None:
        self.listing = tapete.games()[game]
        self.players = players or self.listing.usual_players
        self.options = options
        self.module = importlib.import_module(f"tapete.games.{game}.playbook")
        self.together = self.players == 1 or self.listing.cooperative
        self.dealt = 0

    def leads(self, one: Weights, other: Weights, deals: int) -> Iterator[float]:
        """For each new deal, how much better a seat does with the first weights."""
        first, second = self.module.PLAYBOOK(one), self.module.PLAYBOOK(other)
        for _ in range(deals):
            self.dealt += 1
            seed = f"tuning {self.dealt}"
            start = tapete.new(self.listing.id, self.players, seed=seed, options=self.options)._game
            yield self._worth(start, first, second) - self._worth(start, second, first)

    def _worth(self, start: AnyGame, even: Playbook[Any], odd: Playbook[Any]) -> float:
        """The mean worth of the even seats, less that of any rivals."""
        game = start.blank()
        game.restore(start)
        game.chance = FastChance(self.dealt)
        for _ in range(even.horizon * 10):
            if not game.in_round:
                break
            if game.waiting:
                seat = game.waiting[0]
                playbook = even if self.together or seat % 2 == 0 else odd
                game.apply(seat, playbook.move(game, seat))
            else:
                fire_timer(game)
        worths = [even.worth(game, seat) for seat in range(self.players)]
        if self.together:
            return worths[0]
        return (statistics.fmean(worths[::2]) - statistics.fmean(worths[1::2])) / 2


def tuned(trial: Trial, weights: Weights, steps: int, deals: int) -> Weights:
    luck = random.Random(0)
    sizes = {name: max(abs(value), SMALLEST_SIZE) for name, value in weights.items()}
    noise = 0.0
    for step in range(steps):
        nudge = {name: luck.choice((-NUDGE, NUDGE)) * size for name, size in sizes.items()}
        up, down = ({n: weights[n] + sign * nudge[n] for n in weights} for sign in (1, -1))
        lead = statistics.fmean(trial.leads(up, down, deals))
        noise += (lead**2 - noise) / min(step + 1, 50)
        stride = 0.15 * (1 - step / steps) * lead / (noise**0.5 or 1)
        weights = {name: value + stride * nudge[name] for name, value in weights.items()}
    return {name: round(value, 2) for name, value in weights.items()}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("game")
    parser.add_argument("--players", type=int)
    parser.add_argument("--options", type=json.loads, default={}, help="house rules, as JSON")
    parser.add_argument("--steps", type=int, default=500)
    parser.add_argument("--deals", type=int, default=100, help="for each step")
    asked = parser.parse_args()
    trial = Trial(asked.game, asked.players, asked.options)
    weights = tuned(trial, trial.module.WEIGHTS, asked.steps, asked.deals)
    leads = list(trial.leads(weights, trial.module.WEIGHTS, 50 * asked.deals))
    margin = 1.96 * statistics.stdev(leads) / len(leads) ** 0.5
    print(json.dumps(weights, indent=4))
    print(f"Over the present weights, on new deals: {statistics.fmean(leads):+.3f} ± {margin:.3f}")


if __name__ == "__main__":
    main()
