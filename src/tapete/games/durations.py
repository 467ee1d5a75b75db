"""How long a match takes, from simulations at a human pace."""

from __future__ import annotations

import tomllib
from functools import cache
from importlib.resources import files

FILE = files("tapete") / "games" / "durations.toml"


@cache
def simulated() -> dict[str, list[int]]:
    return tomllib.loads(FILE.read_text("utf-8"))


def minutes_of(game: str) -> list[int]:
    """For 1, 2, 3... people, as round as one would say it. Empty until it has been simulated."""
    return [_rounded(minutes) for minutes in simulated().get(game, [])]


def _rounded(minutes: int) -> int:
    step = 5 if minutes < 60 else 30
    return max(step, (minutes + step // 2) // step * step)
