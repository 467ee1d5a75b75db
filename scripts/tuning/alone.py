"""Klondike and Regicide have no rivals, so each set of weights plays the same deal by itself."""

import random
from collections.abc import Iterator
from typing import Any

import tapete
from tapete.engine.cards import DECK
from tapete.engine.chance import FastChance
from tapete.games.klondike.board import Board, Column
from tapete.games.klondike.planner import Planner
from tapete.games.klondike.promise import WEIGHTS, Promise
from tapete.games.regicide.playbook import RegicidePlaybook

from .spsa import Policy, Weights

REGICIDE_DEALS = 6000  # Dealing costs more than playing, so they are used again.


def klondike(draw_count: int) -> Policy:
    def outcome(promise: Promise, seed: float) -> float:
        chance, cards = FastChance(seed), DECK.listed()
        chance.shuffle(cards)
        columns = tuple(Column(hidden, (cards[hidden],)) for hidden in range(7))
        board = Board(columns, (0, 0, 0, 0), tuple(cards[-24:]), 0, draw_count)
        return Planner(board, promise, chance).quick_outcome()

    def leads(one: Weights, other: Weights, luck: random.Random) -> Iterator[float]:
        first, second = Promise(one), Promise(other)
        while True:
            seed = luck.random()
            yield outcome(first, seed) - outcome(second, seed)

    return Policy(WEIGHTS[draw_count], leads)


def regicide(present: Weights, tables: list[tuple[int, dict[str, bool]]]) -> Policy:
    games: list[Any] = []
    for deal in range(REGICIDE_DEALS):
        players, options = tables[deal % len(tables)]
        games.append(tapete.new("regicide", players, seed=f"tuning {deal}", options=options)._game)

    def outcome(playbook: RegicidePlaybook, game: Any, seed: float) -> float:
        game.chance = FastChance(seed)
        return playbook.outcome(game, 0)

    def leads(one: Weights, other: Weights, luck: random.Random) -> Iterator[float]:
        first, second = RegicidePlaybook(one), RegicidePlaybook(other)
        while True:
            game, seed = luck.choice(games), luck.random()
            yield outcome(first, game, seed) - outcome(second, game, seed)

    return Policy(present, leads)
