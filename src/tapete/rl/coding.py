"""The actions and observations of one table."""

from __future__ import annotations

from collections.abc import Mapping
from typing import Any

from ..games.catalogue import find
from .observations import Observer
from .vocabulary import Vocabulary


class Coding:
    def __init__(self, game: str, players: int, options: Mapping[str, object]) -> None:
        listing = find(game)
        rules: Any = listing.rules
        table = rules(players, listing.read_options(options))
        self.vocabulary = Vocabulary(table)
        self.observer = Observer(table, self.vocabulary)
        self.scores_before_the_deal: tuple[int, ...] = table.scores()
