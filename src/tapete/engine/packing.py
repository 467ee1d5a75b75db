"""Saves a match at every step, at a cost that does not grow as the match goes on."""

from __future__ import annotations

from collections.abc import Callable
from typing import Any, Final, final

from .events import Event
from .match import Match
from .position import Tracker


@final
class Packer:
    """It packs only what has changed. `freeze` makes JSON data quick to write again."""

    def __init__(self, match: Match, freeze: Callable[[Any], object]) -> None:
        self._match: Final = match
        self._freeze: Final = freeze
        self._tracker: Final = Tracker()
        self._zones: Final[dict[str, str]] = {}
        self._variables: Final[dict[str, Any]] = {}
        self._rows: Final[list[object]] = []
        self._events: Final[list[object]] = []
        self._first_event: Event | None = None

    def pack(self) -> dict[str, Any]:
        """The data of `match.dumps()`. It is good until the next call."""
        changes = self._tracker.changes(self._match._game)
        self._zones.update(changes["zones"])
        self._variables.update(changes["variables"])
        if "sheet" in changes:
            kept, rows = changes["sheet"]
            self._rows[kept:] = [self._freeze(row) for row in rows]
            self._variables["sheet"] = self._rows
        log = self._match._history.log
        if not log or log[0] is not self._first_event:
            self._events.clear()
            self._first_event = log[0] if log else None
        for at in range(len(self._events), len(log)):
            self._events.append(self._freeze(log[at].pack()))
        position = {"zones": self._zones, "variables": self._variables}
        return self._match._pack_with(position, self._events)
