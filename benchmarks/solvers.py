"""How often the solitaires' solvers decide a random deal, and what a winnable deal costs.

Run it from the project's folder: python -m benchmarks.solvers [DEALS]
"""

import statistics
import sys
import time
from collections import Counter

import tapete
from tapete.mechanics.patience import solve_deal
from tapete.mechanics.solving import LOST, UNKNOWN, WON

VARIANTS = [
    *[("klondike", "draw_count", count) for count in (1, 3)],
    *[("pyramid", "max_passes", passes) for passes in (1, 2, 3)],
]


def row(game: str, option: str, value: int, deals: int) -> str:
    verdicts: Counter[str] = Counter()
    seconds = []
    for seed in range(deals):
        match = tapete.new(game, seed=seed, options={option: value})
        start = time.process_time()
        verdicts[solve_deal(match).verdict] += 1
        seconds.append(time.process_time() - start)
    start = time.process_time()
    for seed in range(deals):
        tapete.new(game, seed=seed, options={option: value, "winnable": True})
    dealing = (time.process_time() - start) / deals
    cells = [
        f"`{game}`, `{option}` = {value}",
        *[str(verdicts[verdict]) for verdict in (WON, LOST, UNKNOWN)],
        *[f"{1000 * each:,.1f}" for each in (statistics.median(seconds), max(seconds), dealing)],
    ]
    return f"| {' | '.join(cells)} |"


def main() -> None:
    deals = int(sys.argv[1]) if sys.argv[1:] else 100
    print("| Game | Won | Lost | Unknown | Median ms | Longest ms | Winnable deal, ms |")
    print("|---" * 7 + "|")
    for game, option, value in VARIANTS:
        print(row(game, option, value, deals), flush=True)


if __name__ == "__main__":
    main()
