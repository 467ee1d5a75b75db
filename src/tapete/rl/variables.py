"""How each of a game's variables is observed."""

from __future__ import annotations

from enum import Enum

from ..engine.cards import SUITS, Card, Cards, Suit
from ..engine.game import AnyGame
from . import features as f
from . import glossary


def variable_features(table: AnyGame) -> dict[str, f.Feature]:
    """By name, in alphabetical order. The table is one that has not been dealt."""
    names = sorted({*table.public, *table.private} - glossary.LEFT_OUT)
    return {name: _feature(table, name) for name in names}


def _feature(table: AnyGame, name: str) -> f.Feature:
    """By the glossary, or else by the value that the variable has before the first deal."""
    blank = getattr(table, name)
    if name in table.private:
        blank = blank[0]
    if not isinstance(blank, tuple):
        return _single_feature(table, name, blank)
    if collection := glossary.collections(table.players).get(name):
        return collection
    if len(blank) != table.players:
        raise _undescribed(name)
    if not isinstance(blank[0], tuple):
        return f.BySeat(table.players, _single_feature(table, name, blank[0]))
    if collection := glossary.collections_by_seat().get(name):
        return f.BySeat(table.players, collection)
    raise _undescribed(name)


def _single_feature(table: AnyGame, name: str, blank: object) -> f.Feature:
    if described := glossary.single_values(table.players, table.deck).get(name):
        return described
    match blank:
        case bool():
            return f.Share()
        case Enum():
            return f.OneOf(list(type(blank)))
        case int():
            return f.Number()
        case Suit():
            return f.OneOf(SUITS)
        case Card():
            return f.OneCard()
        case Cards():
            return f.SomeCards(table.deck)
    raise _undescribed(name)


def _undescribed(name: str) -> LookupError:
    return LookupError(f"tapete/rl/glossary.py does not say what the variable {name!r} holds")
