"""Finds games by id or by title."""

from __future__ import annotations

import unicodedata
from difflib import get_close_matches
from functools import cache
from importlib import import_module
from importlib.resources import files

from ..engine.errors import Refusal
from ..engine.text import Text
from .listing import Listing


@cache
def _ids() -> frozenset[str]:
    folders = (files("tapete") / "games").iterdir()
    return frozenset(folder.name for folder in folders if (folder / "__init__.py").is_file())


@cache
def _load(game_id: str) -> Listing:
    listing: Listing = import_module(f"tapete.games.{game_id}").LISTING
    return listing


def listings() -> dict[str, Listing]:
    """Every game by id, in the order of the rulebook."""
    in_order = sorted(map(_load, _ids()), key=lambda listing: listing.chapter)
    return {listing.id: listing for listing in in_order}


def find(name: object) -> Listing:
    """The game with this id or title, in either language, any case, with or without accents."""
    if isinstance(name, str) and name in _ids():
        return _load(name)
    known = {
        _folded(title): listing
        for listing in listings().values()
        for title in (listing.id, *listing.titles.values(), *listing.other_names)
    }
    shown = str(name)[:60]
    if _folded(shown) in known:
        return known[_folded(shown)]
    for nearest in get_close_matches(_folded(shown), known, n=1):
        raise Refusal(Text("refusal.unknown_game_near", name=shown, nearest=known[nearest].id))
    raise Refusal(Text("refusal.unknown_game", name=shown, known=", ".join(listings())))


def _folded(name: str) -> str:
    return "".join(filter(str.isalnum, unicodedata.normalize("NFKD", name.casefold())))
