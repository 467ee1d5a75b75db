"""An arena's results as JSON data, which `docs/bots.md` describes."""

from __future__ import annotations

import os
import shlex
import subprocess
from typing import Any

from ..games.catalogue import find
from .outcomes import Failure
from .plan import Plan
from .standings import Standings


def report(standings: Standings, bots: list[str], finished: bool) -> dict[str, Any]:
    plan = standings.plan
    counted = list(standings.bots.items()) if standings.deals else []
    return {
        "game": plan.game,
        "players": len(plan.seatings[0]),
        "options": dict(plan.options),
        "seed": plan.seed,
        "effort": plan.effort,
        "lowest_wins": find(plan.game).rules.lowest_wins,
        "deals": standings.deals,
        "matches": standings.deals * len(plan.seatings),
        "deals_left_out": standings.failed_deals,
        "finished": finished,
        "bots": [
            {
                "bot": name,
                "wins": each.wins.share()._asdict(),
                "score": each.score.estimate()._asdict(),
            }
            for name, each in counted
        ],
        "leads": [
            {
                "bot": plan.bots[0],
                "over": name,
                "wins": each.firsts_lead_in_wins.difference_of_shares()._asdict(),
                "score": each.firsts_lead_in_score.estimate()._asdict(),
            }
            for name, each in counted[1:]
        ],
        "failures": [_failure(standings, bots, each) for each in standings.failures],
    }


def _failure(standings: Standings, bots: list[str], failure: Failure) -> dict[str, Any]:
    culprit = standings.culprit(failure)
    return {
        "deal": failure.number // len(standings.plan.seatings),
        "bot": culprit,
        "seat": failure.seat,
        "cause": failure.cause,
        "times": standings.failed[failure.cause, culprit],
        "traceback": failure.traceback,
        "command": _command(standings.plan, bots, failure.number),
    }


def _command(plan: Plan, bots: list[str], number: int) -> str:
    words = ["tapete", "arena", plan.game, "--bots", ",".join(bots)]
    words += ["--players", str(len(plan.seatings[0])), "--seed", str(plan.seed)]
    for name, value in plan.options.items():
        written = ",".join(map(str, value)) if isinstance(value, list) else str(value).lower()
        words += ["-o", f"{name}={written}"]
    words += ["--effort", f"{plan.effort:g}", "--move-seconds", f"{plan.move_seconds:g}"]
    words += ["--deal", str(number // len(plan.seatings))]
    return subprocess.list2cmdline(words) if os.name == "nt" else shlex.join(words)
