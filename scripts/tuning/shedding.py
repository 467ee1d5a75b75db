"""Durak, President, Palace and Crazy Eights: the two sets of weights take alternate seats."""

import importlib
import random
import re
import statistics
from collections.abc import Iterator
from typing import Any

import tapete
from tapete.engine.chance import FastChance
from tapete.games.palace.playbook import prepare
from tapete.games.palace.rules import Palace

from .spsa import Policy, Weights

GAMES = ("durak", "president", "palace", "crazy_eights")


def policy(game: str, players: int | None, options: dict[str, Any], only: str) -> Policy:
    """The weights whose names do not match `only` keep their present values."""
    model = importlib.import_module(f"tapete.games.{game}.model").Model
    present: Weights = importlib.import_module(f"tapete.games.{game}.playbook").WEIGHTS
    seats = range(players or tapete.games()[game].usual_players)

    def lead(table: Any, start: Any, seed: str) -> float:
        start.chance = FastChance(seed)
        table.load(start)
        table.play_out()
        worths: list[float] = [table.worth(seat) for seat in seats]
        return statistics.fmean(worths[::2]) - statistics.fmean(worths[1::2])

    def leads(one: Weights, other: Weights, luck: random.Random) -> Iterator[float]:
        pair = [present | one, present | other]
        first, second = (model([pair[(seat + side) % 2] for seat in seats]) for side in (0, 1))
        while True:
            seed = f"tuning {luck.random()}"
            start = tapete.new(game, len(seats), seed=seed, options=options)._game
            if isinstance(start, Palace):
                prepare(start)
            yield (lead(first, start, seed) - lead(second, start, seed)) / 2

    return Policy({name: n for name, n in present.items() if re.search(only, name)}, leads)
