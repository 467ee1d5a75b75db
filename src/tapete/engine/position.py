"""A game's zones and variables as JSON data."""

from __future__ import annotations

from typing import Any

from .cards import Card, Cards
from .game import AnyGame
from .values import pack, unpack
from .zones import NOBODY, Zone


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


def _pack_zone(zone: Zone) -> str:
    if not zone.ordered:
        return repr(zone.cards)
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
