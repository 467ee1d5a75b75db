"""What storing positions for replays adds to a step, beside packing its snapshot. CPU time."""

import json
import time

import tapete
from tapete.engine.cards import COMPILED
from tapete.engine.position import Tracker

STEPS = 400


def measure(game: str) -> tuple[float, float, float]:
    """For each step: microseconds to find the changes, their bytes, and the snapshot's time."""
    match, bot, tracker = tapete.new(game, seed=1), tapete.bot("easy", seed=1), Tracker()
    tracking = packing = 0.0
    size = steps = 0
    tracker.changes(match._game)
    while steps < STEPS and not match.over:
        move = bot.choose(match.view(match.waiting[0])) if match.waiting else None
        if move is None:
            match.wait()
        else:
            match.play(match.waiting[0], move)
        start = time.process_time()
        changes = tracker.changes(match._game)
        middle = time.process_time()
        match.dumps()
        tracking, packing = tracking + middle - start, packing + time.process_time() - middle
        size, steps = size + len(json.dumps(changes, separators=(",", ":"))), steps + 1
    return tracking / steps * 1e6, size / steps, packing / steps * 1e6


def main() -> None:
    print(f"{'compiled' if COMPILED else 'pure':14} changes µs  bytes  snapshot µs")
    for game in tapete.games():
        tracking, size, packing = measure(game)
        print(f"{game:14} {tracking:10.0f} {size:6.0f} {packing:12.0f}")


if __name__ == "__main__":
    main()
