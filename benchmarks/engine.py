"""Our speed beside OpenSpiel's: random hands through each Python API, and Hearts rollouts.

CPU time, interleaved in one run, the median of many pairs. Above 1 is faster. Our hands keep their
events and use the keyed shuffle. Run it on the compiled build: `docs/performance.md` says how.
"""

import argparse
import itertools
import random
import statistics
import time
from collections.abc import Callable
from typing import Any

import pyspiel

import tapete
from tapete.engine.cards import COMPILED
from tapete.engine.chance import FastChance
from tapete.games.oh_hell import scoring as oh_hell
from tapete.search.playbook import Playbook
from tapete.search.worlds import Worlds

SECONDS = 0.1
HANDS = 19  # Between readings of the clock: a whole match of Oh Hell.
ROLLOUTS = 100
PEER_TERMINAL = -4

# What makes the two engines play the same game: our options, and the peer's for each hand in turn.
OPTIONS: dict[str, dict[str, Any]] = {"spades": {"blind_nil": False}, "oh_hell": {"wizards": False}}
PEER_OPTIONS: dict[str, list[dict[str, Any]]] = {
    "hearts": [{"qs_breaks_hearts": False}],
    "spades": [{}],
    "euchre": [{"stick_the_dealer": False}],
    "oh_hell": [
        {"players": 4, "num_tricks_fixed": size} for size in oh_hell.schedule(4, oh_hell.Options())
    ],
    "gin_rummy": [{}],
}

Work = Callable[[], object]

luck = random.Random(1).random


class OurHands:
    def __init__(self, game: str) -> None:
        self.game, self.options = game, OPTIONS.get(game)
        self.players = 2 if game == "gin_rummy" else 4
        self.match = tapete.new(game, self.players, seed=0, options=self.options)

    def __call__(self) -> None:
        for _ in range(HANDS):
            if self.match.over:
                seed = int(luck() * 1e9)
                self.match = tapete.new(self.game, self.players, seed=seed, options=self.options)
            match = self.match
            done = match.rounds
            while match.rounds == done:
                seat = match.waiting[0]
                moves = match.moves(seat)
                match.play(seat, moves[int(luck() * len(moves))])


class PeerHands:
    def __init__(self, game: str) -> None:
        self.games = itertools.cycle([pyspiel.load_game(game, each) for each in PEER_OPTIONS[game]])

    def __call__(self) -> None:
        for _ in range(HANDS):
            state = next(self.games).new_initial_state()
            while state.current_player() != PEER_TERMINAL:
                actions = state.legal_actions()
                state.apply_action(actions[int(luck() * len(actions))])


def our_rollouts() -> Work:
    """Random passes and play from a dealt hand, as the search runs them."""
    playbook: Playbook[Any] = Playbook()
    worlds = Worlds(tapete.new("hearts", 4, seed=0).view(0), playbook, FastChance(1))

    def rollouts() -> None:
        worlds.draw()
        for _ in range(ROLLOUTS):
            playbook.outcome(worlds.copy(), 0)

    return rollouts


def peer_rollouts() -> Work:
    game = pyspiel.load_game("hearts", PEER_OPTIONS["hearts"][0])
    state = game.new_initial_state()
    state.apply_action(1)  # Pass to the left.
    while state.is_chance_node():
        actions = state.legal_actions()
        state.apply_action(actions[int(luck() * len(actions))])
    # Python cannot call the evaluator, but a search of one simulation evaluates just the root.
    evaluator = pyspiel.RandomRolloutEvaluator(ROLLOUTS, 1)
    search = pyspiel.MCTSBot(game, evaluator, 2.0, 1, 10, False, 1, False)
    return lambda: search.mcts_search(state)


def per_second(work: Work) -> float:
    count, start = 0, time.process_time()
    while time.process_time() - start < SECONDS:
        work()
        count += 1
    return count / (time.process_time() - start)


def compare(label: str, ours: Work, peer: Work, pairs: int, each: int) -> None:
    rates = [(per_second(ours), per_second(peer)) for _ in range(pairs)]
    low, median, high = statistics.quantiles([mine / theirs for mine, theirs in rates])
    mine, theirs = (each * statistics.median(side) for side in zip(*rates, strict=True))
    print(f"| {label} | {mine:,.0f} | {theirs:,.0f} | {median:.2f} ({low:.2f} to {high:.2f}) |")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("games", nargs="*", default=list(PEER_OPTIONS))
    parser.add_argument("--pairs", type=int, default=31)
    asked = parser.parse_args()
    print(f"| {'Compiled' if COMPILED else 'Interpreted'} | Ours a second | OpenSpiel's | Ratio |")
    print("|---|---|---|---|")
    for game in asked.games:
        compare(f"`{game}` hands", OurHands(game), PeerHands(game), asked.pairs, HANDS)
    if "hearts" in asked.games:
        compare("`hearts` rollouts", our_rollouts(), peer_rollouts(), asked.pairs, ROLLOUTS)


if __name__ == "__main__":
    main()
