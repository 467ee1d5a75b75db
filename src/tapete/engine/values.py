"""The values that variables may hold, as JSON: tagged for saves, and plain for views.

They are numbers, booleans, strings, `None`, cards, suits, `Word`s, and tuples and named tuples of
these. All are immutable, so that copies of a game can share them.
"""

from __future__ import annotations

from enum import Enum, StrEnum
from typing import Any, TypeAlias, TypeVar

from .cards import Card, Cards, Suit
from .sheet import Item

T = TypeVar("T")

Kinds: TypeAlias = dict[str, Any]  # The enums and named tuples that a save may name.


class Word(StrEnum):
    """An enum for variables. To a bot, each member is just its name in lower case."""

    def __repr__(self) -> str:
        return repr(str(self))


def with_value(by_seat: tuple[T, ...], seat: int, value: T) -> tuple[T, ...]:
    """A variable that has a value for each seat, with one of them changed."""
    return tuple(value if each == seat else by_seat[each] for each in range(len(by_seat)))


def pack(value: Any) -> Any:
    """JSON data from which `unpack` rebuilds `value`."""
    if value is None or type(value) is int:
        return value
    if isinstance(value, Enum):
        return {type(value).__name__: value._name_.lower()}  # `name` is a slow property.
    if isinstance(value, int | str):
        return value
    if isinstance(value, Card):
        return {"card": value.name}
    if isinstance(value, Cards):
        return {"cards": str(value)}
    if isinstance(value, Suit):
        return {"suit": value.letter}
    if isinstance(value, Item):
        return {"Item": plain(value)}
    if not isinstance(value, tuple):
        raise TypeError(f"a variable cannot hold a {type(value).__name__}")
    items = [pack(item) for item in value]
    fields = getattr(value, "_fields", None)
    return {type(value).__name__: dict(zip(fields, items, strict=True))} if fields else items


def unpack(data: Any, kinds: Kinds) -> Any:
    if data is None or isinstance(data, int | str):
        return data
    if isinstance(data, list):
        return tuple([unpack(item, kinds) for item in data])
    [(tag, content)] = data.items()
    if tag == "card":
        return Card.parse(content)
    if tag == "cards":
        return Cards.parse(content)
    if tag == "suit":
        return Suit.parse(content)
    if isinstance(content, str):
        return kinds[tag][content.upper()]
    return kinds[tag](**{name: unpack(item, kinds) for name, item in content.items()})


def plain(value: Any) -> Any:
    """JSON data for a program to read."""
    if value is None or type(value) is int:
        return value
    if isinstance(value, Enum):
        return value._name_.lower()
    if isinstance(value, Card):
        return value.name
    if isinstance(value, Cards):
        return [card.name for card in value]
    if isinstance(value, Suit):
        return value.letter
    if isinstance(value, Item):
        return {"seat": value.seat, "points": value.points, "label": value.label, "n": value.n}
    if not isinstance(value, tuple):
        return value
    items = [plain(item) for item in value]
    fields = getattr(value, "_fields", None)
    return dict(zip(fields, items, strict=True)) if fields else items
