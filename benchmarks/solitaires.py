"""How often `hard` wins the games for one, seeing no hidden card and taking back no move."""

import argparse
import os
from pathlib import Path
from typing import Any

from tapete.arena.jobs import in_processes
from tapete.arena.plan import plan_for
from tapete.arena.report import report
from tapete.arena.standings import Standings

SEED = 50_000  # No bot was tuned on these deals.
# The game, its house rules, and the share of wins to aim for.
VARIANTS: dict[str, tuple[str, dict[str, Any], float]] = {
    "klondike_draw_1": ("klondike", {"draw_count": 1}, 0.60),
    "klondike_draw_3": ("klondike", {"draw_count": 3}, 0.37),
    "pyramid_3_passes": ("pyramid", {"max_passes": 3}, 0.55),
    "regicide_jesters_aside": ("regicide", {"jesters_aside": True}, 0.30),
}


def row(variant: str, effort: float, deals: int, jobs: int) -> str:
    game, options, target = VARIANTS[variant]
    plan = plan_for(game, ["hard"], 1, options, seed=SEED, effort=effort)
    standings = Standings(plan)
    for outcome in in_processes(plan, range(deals), jobs, Path.cwd()):
        standings.add(outcome)
    if standings.failed_deals:
        raise SystemExit(f"{variant}: `hard` failed in {standings.failed_deals} deals")
    wins = report(standings, plan.bots, finished=True)["bots"][0]["wins"]
    won = f"{wins['mean']:.1%} ({wins['low']:.1%} to {wins['high']:.1%})"
    return f"| `{variant}` | {effort:g} | {deals} | {won} | {target:.0%} |"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("variants", nargs="*", default=list(VARIANTS), help=", ".join(VARIANTS))
    parser.add_argument("--effort", type=float, default=0.1)
    parser.add_argument("--deals", type=int, default=200)
    parser.add_argument("--jobs", type=int, default=os.cpu_count() or 1)
    asked = parser.parse_args()
    if unknown := set(asked.variants) - set(VARIANTS):
        parser.error(f"no such variant: {', '.join(sorted(unknown))}")
    if asked.deals < 2 or asked.jobs < 1 or not asked.effort > 0:
        parser.error("it needs two deals, one job and some effort, at least")
    print("| Game | Effort | Deals | Won, with its 95% interval | Target |")
    print("|---" * 5 + "|")
    for variant in asked.variants:
        print(row(variant, asked.effort, asked.deals, asked.jobs), flush=True)


if __name__ == "__main__":
    main()
