"""The processor time of `hard`'s moves at full effort. Run it on the compiled build.

`normal` plays the matches. At some of its decisions, drawn at random, `hard` is timed too.
"""

import argparse
import random
import statistics
import time

import tapete
from tapete.engine.moves import Move
from tapete.engine.view import View


class Witness:
    def __init__(self, seed: int, decisions: list[View]) -> None:
        self._bot, self._decisions = tapete.bot("normal", seed=seed), decisions

    def choose(self, view: View) -> Move | None:
        if len(view.moves) > 1:
            self._decisions.append(view)
        return self._bot.choose(view)


def seconds_for(view: View) -> float:
    start = time.process_time()
    tapete.bot("hard", seed=0).choose(view)
    return time.process_time() - start


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("games", nargs="*", default=list(tapete.games()))
    parser.add_argument("--moves", type=int, default=20, help="for each game")
    asked = parser.parse_args()
    print("| Game | Mean seconds | Longest |\n|---|---|---|")
    for game in asked.games:
        decisions: list[View] = []
        match = tapete.new(game, seed=50_000)
        tapete.run(match, [Witness(seat, decisions) for seat in range(match.players)])
        timed = random.Random(0).sample(decisions, min(asked.moves, len(decisions)))
        if seconds := [seconds_for(view) for view in timed]:
            print(
                f"| `{game}` | {statistics.fmean(seconds):.2f} | {max(seconds):.2f} |", flush=True
            )


if __name__ == "__main__":
    main()
