"""Tunes the quick policies of Klondike and Regicide, which play on fast models of their own.

Run it on a compiled build. It prints the weights, for Klondike's `promise.py` or Regicide's
`weights.py`. The method is that of `tune.py`.
"""

import argparse
import json
import statistics
from collections.abc import Iterator
from typing import Any

import tapete
from tapete.engine.cards import DECK
from tapete.engine.chance import FastChance
from tapete.games.klondike.board import Board, Column
from tapete.games.klondike.planner import Planner
from tapete.games.klondike.promise import WEIGHTS, Promise
from tapete.games.regicide.playbook import RegicidePlaybook
from tapete.games.regicide.weights import ALONE, TOGETHER
from tune import Trial, Weights, tuned

REGICIDE_DEALS = 6000  # Dealing costs more than playing, so they are used again.


class OnAModel(Trial):
    def __init__(self) -> None:
        self.dealt = 0

    def outcomes(self, weights: Weights, deals: range) -> list[float]:
        raise NotImplementedError

    def leads(self, one: Weights, other: Weights, deals: int) -> Iterator[float]:
        numbers = range(self.dealt, self.dealt + deals)
        self.dealt += deals
        for first, second in zip(
            self.outcomes(one, numbers), self.outcomes(other, numbers), strict=True
        ):
            yield first - second


class KlondikeTrial(OnAModel):
    def __init__(self, draw_count: int) -> None:
        super().__init__()
        self.draw_count = draw_count

    def outcomes(self, weights: Weights, deals: range) -> list[float]:
        promise, outcomes = Promise(weights), []
        for deal in deals:
            luck, cards = FastChance(deal), DECK.listed()
            luck.shuffle(cards)
            columns = tuple(Column(hidden, (cards[hidden],)) for hidden in range(7))
            board = Board(columns, (0, 0, 0, 0), tuple(cards[-24:]), 0, self.draw_count)
            outcomes.append(Planner(board, promise, luck).quick_outcome())
        return outcomes


class RegicideTrial(OnAModel):
    def __init__(self, *tables: tuple[int, dict[str, Any]]) -> None:
        super().__init__()
        self.games: list[Any] = []
        for deal in range(REGICIDE_DEALS):
            players, options = tables[deal % len(tables)]
            match = tapete.new("regicide", players, seed=f"tuning {deal}", options=options)
            match._game.chance = FastChance(0)
            self.games.append(match._game)

    def outcomes(self, weights: Weights, deals: range) -> list[float]:
        playbook, outcomes = RegicidePlaybook(weights), []
        for deal in deals:
            game = self.games[deal % REGICIDE_DEALS]
            game.chance.restart(deal + 1)
            outcomes.append(playbook.outcome(game, 0))
        return outcomes


def trial_of(policy: str) -> tuple[OnAModel, Weights]:
    if policy == "regicide_alone":
        aside = (1, {"jesters_aside": True})
        return RegicideTrial(aside, aside, (1, {})), ALONE
    if policy == "regicide_together":
        return RegicideTrial((2, {}), (3, {}), (4, {})), TOGETHER
    draw_count = int(policy.removeprefix("klondike_"))
    return KlondikeTrial(draw_count), WEIGHTS[draw_count]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    policies = ["klondike_1", "klondike_3", "regicide_alone", "regicide_together"]
    parser.add_argument("policy", choices=policies)
    parser.add_argument("--steps", type=int, default=2000)
    parser.add_argument("--deals", type=int, default=40, help="for each step")
    asked = parser.parse_args()
    trial, present = trial_of(asked.policy)
    weights = tuned(trial, present, asked.steps, asked.deals)
    print(json.dumps(weights))
    deals = range(trial.dealt, trial.dealt + 50 * asked.deals)
    before, after = (statistics.fmean(trial.outcomes(each, deals)) for each in (present, weights))
    print(f"The mean outcome was {before:.3f}, and is {after:.3f}")


if __name__ == "__main__":
    main()
