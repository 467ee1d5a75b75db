"""Each level against the one below it, in the arena, at each game's usual table.

Half the seats play each level, as nearly as they divide. Where there are no rivals, each level
plays the same deals by itself.
"""

import argparse
import itertools
import os
from pathlib import Path
from typing import Any

import tapete
from tapete.arena.jobs import in_processes
from tapete.arena.plan import plan_for
from tapete.arena.report import report
from tapete.arena.standings import Standings
from tapete.bots.levels import LEVELS

SEED = 50_000  # No bot was tuned on these deals.


def step(game: str, better: str, weaker: str, matches: int) -> str:
    plan = plan_for(game, [better, weaker], tapete.games()[game].usual_players, {}, seed=SEED)
    numbers, standings = range(plan.deals_for(matches) * len(plan.seatings)), Standings(plan)
    for outcome in in_processes(plan, numbers, os.cpu_count() or 1, Path.cwd()):
        standings.add(outcome)
    results = report(standings, plan.bots, finished=True)
    left_out = f", {standings.failed_deals} deals left out" if standings.failed_deals else ""
    return lead(results["leads"][0]["wins"]) + left_out if results["leads"] else "no result"


def lead(wins: dict[str, Any]) -> str:
    mean, low, high = (round(100 * wins[part]) for part in ("mean", "low", "high"))
    return f"{mean:+} ({low} to {high})"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("games", nargs="*", default=list(tapete.games()))
    parser.add_argument("--matches", type=int, default=200)
    asked = parser.parse_args()
    steps = [(better, weaker) for weaker, better in itertools.pairwise(LEVELS)]
    print("| Game |", *(f"`{better}` over `{weaker}` |" for better, weaker in steps))
    print("|---" * (1 + len(steps)) + "|")
    for game in asked.games:
        cells = [step(game, *levels, asked.matches) for levels in steps]
        print(f"| `{game}` | {' | '.join(cells)} |", flush=True)


if __name__ == "__main__":
    main()
