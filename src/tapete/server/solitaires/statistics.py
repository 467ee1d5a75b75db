"""What a player's solitaires add up to, by game and variant."""

from __future__ import annotations

import json
from collections.abc import Sequence
from typing import Any, NamedTuple

from ...engine.wording import Reader
from ...games.catalogue import find
from ...mechanics.patience import WINNABLE
from .results import Result


class Figures(NamedTuple):
    """The records are those of games won."""

    played: int
    won: int
    streak: int
    best_streak: int
    best_ms: int | None
    fewest_moves: int | None


def figures(results: Sequence[Result], *, unaided: bool) -> Figures:
    """If `unaided`, an assisted game is left out, though it still breaks a streak."""
    counted = [result for result in results if not (unaided and result.assisted)]
    wins = [result for result in counted if result.won]
    streak = best_streak = 0
    for result in results:
        streak = streak + 1 if result.won and not (unaided and result.assisted) else 0
        best_streak = max(best_streak, streak)
    best_ms = min((win.milliseconds for win in wins), default=None)
    fewest_moves = min((win.moves for win in wins), default=None)
    return Figures(len(counted), len(wins), streak, best_streak, best_ms, fewest_moves)


def statistics(
    results: Sequence[Result], present: tuple[str, int], reader: Reader
) -> list[dict[str, Any]]:
    """The variant played last comes first. `present` is the room and `began_at` on screen."""
    variants: dict[tuple[str, str], list[Result]] = {}
    for result in results:
        kind = (result.game, json.dumps(_options_of(result)))
        variants[kind] = [*variants.pop(kind, []), result]
    return [_summary(games, present, reader) for games in reversed(variants.values())]


def _options_of(result: Result) -> dict[str, Any]:
    """A game from before an option existed was played with its default."""
    stored, options = json.loads(result.options), find(result.game).options
    return {name: stored.get(name, option.default) for name, option in options.items()}


def _summary(games: list[Result], present: tuple[str, int], reader: Reader) -> dict[str, Any]:
    last = games[-1]
    listing, chosen = find(last.game), _options_of(last)
    # The game's own default is named too where it is the only rule to choose.
    rules = [name for name in chosen if name != WINNABLE]
    named = [
        (listing.option_label(name), listing.option_value(name, chosen[name]))
        for name, option in listing.options.items()
        if chosen[name] != option.default or rules == [name]
    ]
    on_screen = (last.room, last.began_at) == present
    return {
        "title": reader.plain(listing.text("title")),
        "options": [[reader.plain(text) for text in pair] for pair in named],
        "all": figures(games, unaided=False)._asdict(),
        "unaided": figures(games, unaided=True)._asdict(),
        "just_played": _records_set(last, games[:-1]) if on_screen else None,
    }


def _records_set(game: Result, earlier: list[Result]) -> dict[str, bool]:
    """A first win beats nothing, and an unaided one is measured against its like."""
    before = figures(earlier, unaided=not game.assisted)
    return {
        "time": game.won and game.milliseconds < (before.best_ms or 0),
        "moves": game.won and game.moves < (before.fewest_moves or 0),
    }
