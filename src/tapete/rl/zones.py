"""How each zone is observed: what is in view there, and what the seat remembers of it."""

from __future__ import annotations

from typing import Any

from ..engine.game import AnyGame
from ..engine.view import View
from ..engine.zones import EVERYONE, Seat, Zone, zone_id
from . import features as f
from . import glossary

_POSITION = f.Fields([f.Share(), f.Share(), f.OneCard()])  # Taken; in view; the card, if known.


class ObservedZones:
    def __init__(self, table: AnyGame) -> None:
        names = {zone.name for zone in table.zones}
        places = [_Place(zone, names) for zone in table.zones]
        self._places = sorted(places, key=lambda place: place.label)
        cards = f.RememberedCards(table.deck)
        self.features = {
            f"{place.label}.{name}": feature
            for place in self._places
            for name, feature in place.features(cards).items()
        }

    def values(self, view: View, observer: Seat) -> dict[str, Any]:
        possible = {name: zone.union() for name, zone in view.memory.zones.items()}
        anywhere = in_doubt = 0
        for cards in possible.values():
            in_doubt |= anywhere & cards
            anywhere |= cards
        values: dict[str, Any] = {}
        for place in self._places:
            name, label = place.name_for(observer, view.players), place.label
            if in_view := view.zones[name]:
                values[f"{label}.size"] = len(in_view)
                values[f"{label}.known"] = possible[name] & ~in_doubt
                values[f"{label}.hidden"] = in_view.count(None)
                values[f"{label}.possible"] = possible[name]
                values[f"{label}.positions"] = place.positions(view, name)
        return values


class _Place:
    """A zone as any observer names it: a shared one, or that of the seat so many places on."""

    def __init__(self, zone: Zone, all_names: set[str]) -> None:
        self._name = zone.name
        self._family, _, index = zone.name.partition(":")
        # Only a family with a zone for each seat counts from 0.
        self._onward = int(index) if zone_id(self._family, 0) in all_names else None
        self._all_in_view = zone.audience == EVERYONE and not zone.depth
        observed = glossary.FROM_THE_BOTTOM | glossary.FROM_THE_TOP
        self._observed = observed.get(self._family, 1) if zone.ordered else 0
        self.label = "zone." + (zone.name if self._onward is None else f"{self._family}:+{index}")

    def name_for(self, observer: Seat, players: int) -> str:
        if self._onward is None:
            return self._name
        return zone_id(self._family, (observer + self._onward) % players)

    def features(self, cards: f.Feature) -> dict[str, f.Feature]:
        features: dict[str, f.Feature] = {"size": f.Number(), "known": cards}
        if not self._all_in_view:
            features |= {"hidden": f.Number(), "possible": cards}
        if self._observed:
            features["positions"] = f.Series(self._observed, _POSITION)
        return features

    def positions(self, view: View, name: str) -> list[tuple[Any, ...]]:
        if not self._observed:
            return []
        in_view, known = view.zones[name], view.memory.known(name)
        step = 1 if self._family in glossary.FROM_THE_BOTTOM else -1
        places = range(len(known))[::step][: self._observed]
        return [(True, in_view[at] is not None, known[at]) for at in places]
