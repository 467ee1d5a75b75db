"""The deal of the day: one winnable deal for each game and variant, by the host's calendar."""

from __future__ import annotations

from datetime import date

from ... import matches
from ...engine.match import Match
from ...engine.solitaire import has_seed
from ...engine.text import Text
from ...games.catalogue import find
from ...mechanics.patience import WINNABLE
from ..problems import Conflict
from ..storage.record import OptionValues


def today() -> str:
    return date.today().isoformat()


def check_has_solver(game: str) -> None:
    listing = find(game)
    if WINNABLE not in listing.options:
        raise Conflict(Text("solitaire.refusal.no_solver", game=listing.text("title")))


def daily_match(game: str, options: OptionValues) -> Match:
    check_has_solver(game)
    return matches.new(game, seed=_seed(today()), options={**options, WINNABLE: True})


def is_todays(match: Match) -> bool:
    return has_seed(match, _seed(today()))


def _seed(day: str) -> str:
    return f"daily {day}"
