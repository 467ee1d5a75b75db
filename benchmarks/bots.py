"""Each level against the one below it, in the arena, at each game's usual table.

Half the seats play each level, as nearly as they divide. Where there are no rivals, each level
plays the same deals by itself.
"""

import argparse
import os
from pathlib import Path
from typing import Any

import tapete
from tapete.arena.jobs import in_processes
from tapete.arena.plan import plan_for
from tapete.arena.report import report
from tapete.arena.standings import Standings

SEED = 50_000  # No bot was tuned on these deals.
EFFORT = 0.1
MATCHES = 200
BELOW = {"easy": "random", "normal": "easy", "hard": "normal"}
# `hard` is slow, so it plays fewer matches, or shorter ones, where its lead is wide.
HARD_MATCHES = {
    **{"cabo": 100, "casino": 100, "cheat": 100, "crazy_eights": 600, "cribbage": 900},
    **{"durak": 120, "euchre": 100, "flip7": 330, "gin_rummy": 100, "golf": 160, "hearts": 48},
    **{"holdem": 200, "oh_hell": 60, "palace": 147, "president": 72, "pyramid": 400},
    **{"ratscrew": 24, "regicide": 50, "spades": 60, "the_mind": 30, "trio": 68},
}
HARD_OPTIONS = {
    "golf": {"holes": 3},
    "hearts": {"target_score": 50},
    "oh_hell": {"max_cards": 7},
    "spades": {"target_score": 200},
}


def step(game: str, level: str, matches: int | None, jobs: int) -> str:
    hard, players = level == "hard", tapete.games()[game].usual_players
    options = HARD_OPTIONS.get(game, {}) if hard else {}
    plan = plan_for(game, [level, BELOW[level]], players, options, seed=SEED, effort=EFFORT)
    deals = plan.deals_for(matches or (HARD_MATCHES.get(game, MATCHES) if hard else MATCHES))
    standings = Standings(plan)
    for outcome in in_processes(plan, range(deals * len(plan.seatings)), jobs, Path.cwd()):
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
    parser.add_argument("--level", action="append", choices=BELOW, help="just this step")
    parser.add_argument("--matches", type=int)
    parser.add_argument("--jobs", type=int, default=os.cpu_count() or 1)
    asked = parser.parse_args()
    levels = asked.level or list(BELOW)
    print("| Game |", *(f"`{level}` over `{BELOW[level]}` |" for level in levels))
    print("|---" * (1 + len(levels)) + "|")
    for game in asked.games:
        cells = [step(game, level, asked.matches, asked.jobs) for level in levels]
        print(f"| `{game}` | {' | '.join(cells)} |", flush=True)


if __name__ == "__main__":
    main()
