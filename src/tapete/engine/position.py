"""A game's zones and variables as JSON data."""

from __future__ import annotations

from typing import Any, Final, final

from .cards import Card, Cards
from .game import AnyGame
from .sheet import Row
from .values import pack, unpack
from .zones import NOBODY, Audience, Zone


def pack_position(game: AnyGame) -> dict[str, Any]:
    """Zones list their cards from the bottom up, each with `/audience` if it is being shown."""
    return {
        "zones": {zone.name: _pack_zone(zone) for zone in game.zones},
        "variables": {name: pack(getattr(game, name)) for name in game.variable_names()},
    }


def unpack_position(game: AnyGame, data: dict[str, Any]) -> None:
    """Set the zones and variables that `data` names, and leave the others."""
    zones, kinds = {zone.name: zone for zone in game.zones}, game.kinds()
    for name, cards in data["zones"].items():
        _unpack_zone(zones[name], cards)
    for name, packed in data["variables"].items():
        if name not in game.variable_names():
            raise ValueError(f"{game.id} has no variable {name!r}")
        value, present = unpack(packed, kinds), getattr(game, name)
        if value is not None and present is not None and type(value) is not type(present):
            raise TypeError(f"{name} cannot be a {type(value).__name__}")
        setattr(game, name, value)


def changed_since(before: dict[str, Any], after: dict[str, Any]) -> dict[str, Any]:
    """The part of the position `before` that `after` no longer has."""
    return {
        part: {name: old for name, old in before[part].items() if old != after[part][name]}
        for part in before
    }


@final
class Tracker:
    """Tells what has changed in a game since it last looked. The first time, that is everything."""

    def __init__(self) -> None:
        self._zones: Final[dict[str, tuple[Cards, list[Card], list[Audience]]]] = {}
        self._variables: Final[dict[str, object]] = {}
        self._sheet: tuple[Row, ...] | None = None

    def changes(self, game: AnyGame) -> dict[str, Any]:
        """JSON data for `apply_changes`. Of the sheet, which only grows, it has the new rows."""
        zones: dict[str, str] = {}
        for zone in game.zones:
            was = self._zones.get(zone.name)
            if was is None or was[0] != zone.cards or was[1] != zone.order or was[2] != zone.shown:
                self._zones[zone.name] = (zone.cards, zone.order.copy(), zone.shown.copy())
                zones[zone.name] = _pack_zone(zone)
        variables: dict[str, Any] = {}
        for name in game.variable_names():
            value = getattr(game, name)
            if name != "sheet" and (name not in self._variables or self._variables[name] != value):
                self._variables[name] = value
                variables[name] = pack(value)
        changes: dict[str, Any] = {"zones": zones, "variables": variables}
        if self._sheet is not game.sheet:
            kept = min(len(self._sheet or ()), len(game.sheet))
            changes["sheet"] = [kept, pack(game.sheet[kept:])]
            self._sheet = game.sheet
        return changes


def apply_changes(game: AnyGame, changes: dict[str, Any]) -> None:
    """Bring a game to the position that a `Tracker` saw next. No rule is run."""
    unpack_position(game, changes)
    if "sheet" in changes:
        kept, rows = changes["sheet"]
        game.sheet = (*game.sheet[:kept], *unpack(rows, game.kinds()))


def _pack_zone(zone: Zone) -> str:
    if not zone.ordered:
        return str(zone.cards)
    names = [card.name for card in zone.order]
    for at, audience in enumerate(zone.shown):
        if audience != NOBODY:
            names[at] += f"/{audience}"
    return " ".join(names)


def _unpack_zone(zone: Zone, text: str) -> None:
    items = [item.partition("/") for item in text.split()]
    cards = [Card.parse(item[0]) for item in items]
    zone.cards = Cards.collect(cards)
    if zone.ordered:
        zone.order = cards
    if zone.face_down:
        zone.shown = [int(item[2] or NOBODY) for item in items]
