"""A game's options, as the referee is given them."""

from __future__ import annotations

from collections.abc import Mapping
from typing import Any, TypeAlias

from ..games.catalogue import find

Chosen: TypeAlias = Mapping[str, object] | None


def options_of(game: str, chosen: Chosen) -> Any:
    """Every option of the game is accepted, so a table's own can be passed whole."""
    return find(game).read_options({} if chosen is None else chosen)
