"""Random Hearts hands through the public API, beside OpenSpiel's. Above 1 is faster.

CPU time, interleaved in one run, the median of many pairs. Ours keeps its events and uses its
keyed shuffle. Run it on the compiled build: `docs/performance.md` says how.
"""

import random
import statistics
import time
from collections.abc import Callable

import pyspiel

import tapete
from tapete.engine.cards import COMPILED

PAIRS = 31
SECONDS = 0.1
PEER_TERMINAL = -4

luck = random.Random(1).random


class OurHands:
    def __init__(self) -> None:
        self.match = tapete.new("hearts", 4, seed=0)

    def __call__(self) -> None:
        if self.match.over:
            self.match = tapete.new("hearts", 4, seed=int(luck() * 1e9))
        match = self.match
        done = match.rounds
        while match.rounds == done:
            seat = match.waiting[0]
            moves = match.moves(seat)
            match.play(seat, moves[int(luck() * len(moves))])


class PeerHands:
    def __init__(self) -> None:
        self.game = pyspiel.load_game("hearts", {"qs_breaks_hearts": False})

    def __call__(self) -> None:
        state = self.game.new_initial_state()
        while state.current_player() != PEER_TERMINAL:
            actions = state.legal_actions()
            state.apply_action(actions[int(luck() * len(actions))])


def per_second(work: Callable[[], None]) -> float:
    count, start = 0, time.process_time()
    while time.process_time() - start < SECONDS:
        work()
        count += 1
    return count / (time.process_time() - start)


def main() -> None:
    ours, peer = OurHands(), PeerHands()
    rates = [(per_second(ours), per_second(peer)) for _ in range(PAIRS)]
    low, median, high = statistics.quantiles([mine / theirs for mine, theirs in rates])
    mine, theirs = (statistics.median(side) for side in zip(*rates, strict=True))
    print(f"{'Compiled' if COMPILED else 'Interpreted'}: {mine:,.0f} hands a second")
    print(f"OpenSpiel: {theirs:,.0f} hands a second")
    print(f"Ratio: {median:.2f}x (quartiles {low:.2f}-{high:.2f})")


if __name__ == "__main__":
    main()
