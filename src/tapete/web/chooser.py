"""What the page needs to offer the games."""

from __future__ import annotations

from functools import cache
from typing import Any

from ..engine.wording import Reader
from ..games.catalogue import listings
from ..games.durations import minutes_of


@cache
def catalogue_in(language: str) -> list[dict[str, Any]]:
    say = Reader(language).plain
    return [
        {
            "id": game.id,
            "title": say(game.text("title")),
            "tagline": say(game.text("tagline")),
            "players": say(game.players_text()),
            "names": sorted({*game.titles.values(), *game.other_names}),
            "fewest": game.players[0],
            "most": game.players[-1],
            "minutes": minutes_of(game.id),
            "cover": game.cover.split(),
            "tint": game.tint,
        }
        for game in listings().values()
    ]
