"""`tapete games`: the catalogue."""

from __future__ import annotations

from typing import Any

from rich.console import Console
from rich.table import Table

from ..engine.text import Text
from ..games.catalogue import listings
from ..games.listing import Listing
from .speech import JsonOption, LanguageOption, print_json, reader_for


def games(as_json: JsonOption = False, language: LanguageOption = None) -> None:
    if as_json:
        print_json([described(listing) for listing in listings().values()])
        return
    reader = reader_for(language)
    table = Table(box=None, pad_edge=False)
    for column in ("id", "game", "players", "about"):
        table.add_column(reader.plain(Text(f"cli.games.{column}")))
    for listing in listings().values():
        texts = (listing.text("title"), listing.players_text(), listing.text("tagline"))
        table.add_row(listing.id, *map(reader.plain, texts))
    Console(markup=False).print(table)


def described(listing: Listing) -> dict[str, Any]:
    return {
        "id": listing.id,
        "titles": listing.titles,
        "players": list(listing.players),
        "usual_players": listing.usual_players,
        "options": {
            name: {"default": option.default, "choices": option.choices, "limits": option.limits}
            for name, option in listing.options.items()
        },
    }
