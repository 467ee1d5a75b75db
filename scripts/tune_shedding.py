"""Tunes the weights of Durak, President, Palace or Crazy Eights, as `tune.py` does.

These games have quick models of their own, in which the whole of each deal is played.
"""

import argparse
import importlib
import json
import re
import statistics
from collections.abc import Iterator
from typing import Any

import tapete
from tapete.engine.chance import FastChance
from tapete.games.palace.playbook import prepare
from tapete.games.palace.rules import Palace
from tune import Trial, Weights, tuned


class ModelTrial(Trial):
    def leads(self, one: Weights, other: Weights, deals: int) -> Iterator[float]:
        """Weights that are not given keep their present values."""
        model = importlib.import_module(f"tapete.games.{self.listing.id}.model").Model
        pair = [self.module.WEIGHTS | one, self.module.WEIGHTS | other]
        seats = range(self.players)
        tables = [model([pair[(seat + side) % 2] for seat in seats]) for side in (0, 1)]
        for _ in range(deals):
            self.dealt += 1
            start: Any = tapete.new(
                self.listing.id, self.players, seed=f"tuning {self.dealt}", options=self.options
            )._game
            if isinstance(start, Palace):
                prepare(start)
            leads = []
            for table in tables:
                start.chance = FastChance(self.dealt)
                table.load(start)
                table.play_out()
                worths = [table.worth(seat) for seat in seats]
                leads.append(statistics.fmean(worths[::2]) - statistics.fmean(worths[1::2]))
            yield (leads[0] - leads[1]) / 2


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("game", choices=["durak", "president", "palace", "crazy_eights"])
    parser.add_argument("--players", type=int)
    parser.add_argument("--options", type=json.loads, default={}, help="house rules, as JSON")
    parser.add_argument("--only", default="", help="a pattern for the weights to tune")
    parser.add_argument("--steps", type=int, default=1000)
    parser.add_argument("--deals", type=int, default=100, help="for each step")
    asked = parser.parse_args()
    trial = ModelTrial(asked.game, asked.players, asked.options)
    present = {name: n for name, n in trial.module.WEIGHTS.items() if re.search(asked.only, name)}
    weights = tuned(trial, present, asked.steps, asked.deals)
    leads = list(trial.leads(weights, present, 100 * asked.deals))
    margin = 1.96 * statistics.stdev(leads) / len(leads) ** 0.5
    print(json.dumps(weights, indent=4))
    print(f"Over the present weights, on new deals: {statistics.fmean(leads):+.3f} ± {margin:.3f}")


if __name__ == "__main__":
    main()
