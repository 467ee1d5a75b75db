"""The score sheet. Nothing here sees a card, so it can also serve a game with a real deck."""

from __future__ import annotations

from typing import Any, Final, NamedTuple, final

from mypy_extensions import mypyc_attr


@final
@mypyc_attr(acyclic=True)
class Item:
    """Points that one seat scored for one reason. `label` is a text, which may mention `n`.

    Every round makes several, and compiled, a named tuple takes ten times as long to make.
    """

    def __init__(self, seat: int, points: int, label: str, n: int = 1) -> None:
        self.seat: Final = seat
        self.points: Final = points
        self.label: Final = label
        self.n: Final = n

    def _parts(self) -> tuple[int, int, str, int]:
        return self.seat, self.points, self.label, self.n

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Item) and self._parts() == other._parts()

    def __hash__(self) -> int:
        return hash(self._parts())

    def __reduce__(self) -> tuple[object, ...]:
        return Item, self._parts()

    def __repr__(self) -> str:
        return f"Item{self._parts()}"


class Row(NamedTuple):
    """A finished round: the game's entry of facts, what they scored, and the totals after it."""

    entry: Any
    items: tuple[Item, ...]
    totals: tuple[int, ...]


_new_tuple: Final[Any] = tuple.__new__


def row_of(entry: object, items: list[Item], totals: tuple[int, ...]) -> Row:
    """It skips `Row`'s own constructor, which is interpreted."""
    row: Row = _new_tuple(Row, (entry, tuple(items), totals))
    return row


def add_items(totals: tuple[int, ...], items: list[Item]) -> tuple[int, ...]:
    """
    >>> add_items((10, 0), [Item(1, 13, "queen"), Item(1, 2, "hearts", n=2)])
    (10, 15)
    """
    after = list(totals)
    for item in items:
        before: int = after[item.seat]  # Compiled, `+=` would be a slow, generic call.
        after[item.seat] = before + item.points
    return tuple(after)


def seats_with(score: int, totals: tuple[int, ...]) -> list[int]:
    return [seat for seat, total in enumerate(totals) if total == score]
