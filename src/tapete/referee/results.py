"""What the referee answers."""

from __future__ import annotations

from dataclasses import dataclass
from typing import Any, ClassVar

from ..engine.cards import Card
from ..engine.text import Text
from ..engine.wording import Reader
from ..forms.referee import Item, Sum
from .reading import Reading


@dataclass(frozen=True, eq=False, repr=False, kw_only=True)
class Result:
    """Programs may rely on `cards`, `items`, `explain`, `to_dict` and each kind's own figures.

    `verdict`, `reasons` and each item's `label` are for Tapete's pages, and are in no language yet.
    """

    _FIGURES: ClassVar[tuple[str, ...]] = ()

    _reading: Reading
    verdict: Text
    items: tuple[Item, ...]
    reasons: tuple[Text, ...] = ()

    @property
    def cards(self) -> dict[str, tuple[Card, ...]]:
        """The cards as they were understood, by group."""
        return {group.name: group.cards for group in self._reading.groups}

    @property
    def _notes(self) -> tuple[Text, ...]:
        return (Text("referee.letter_c"),) if self._reading.letter_c else ()

    def explain(self, language: str = "en") -> str:
        """The whole answer as lines of text, in `"es"` or `"en"`."""
        say = Reader(language).plain
        read = [
            f"{say(group.label)}: {say(Text('pile.number', n=group.cards))}"
            for group in self._reading.groups
        ]
        blocks = [
            [*read, *map(say, self._notes)],
            _in_columns(self.items, Reader(language)),
            [say(self.verdict), *map(say, self.reasons)],
        ]
        return "\n\n".join("\n".join(lines) for lines in blocks if lines)

    def to_dict(self, language: str = "en") -> dict[str, Any]:
        """The whole answer as JSON data, with its texts in `"es"` or `"en"`."""
        say = Reader(language).plain
        return {
            **{name: _as_data(getattr(self, name)) for name in self._FIGURES},
            "cards": {name: _as_data(cards) for name, cards in self.cards.items()},
            "items": [
                {
                    "kind": i.kind,
                    "cards": _as_data(i.cards),
                    "points": i.points,
                    "text": say(i.label),
                }
                for i in self.items
            ],
            "verdict": say(self.verdict),
            "reasons": list(map(say, self.reasons)),
            "notes": list(map(say, self._notes)),
        }

    def __str__(self) -> str:
        return self.explain()

    def __repr__(self) -> str:
        figures = ", ".join(f"{name}={getattr(self, name)!r}" for name in self._FIGURES)
        cards = " | ".join(" ".join(map(str, each)) for each in self.cards.values())
        return f"<{type(self).__name__} of {cards}: {figures}>"


@dataclass(frozen=True, eq=False, repr=False, kw_only=True)
class Count(Result):
    """The `total` of the `items`."""

    _FIGURES: ClassVar = ("total",)

    total: int


def counted(reading: Reading, found: Sum) -> Count:
    items, total, reasons = found
    verdict = Text("referee.total", n=total)
    return Count(
        _reading=reading, verdict=verdict, items=tuple(items), reasons=reasons, total=total
    )


def _as_data(value: object) -> object:
    if isinstance(value, tuple):
        return [_as_data(each) for each in value]
    return value.name if isinstance(value, Card) else value


def _in_columns(items: tuple[Item, ...], reader: Reader) -> list[str]:
    def written(value: object) -> str:
        return "" if value is None else reader.plain(Text("pile.number", n=value))

    rows = [(reader.plain(i.label), written(i.cards), written(i.points)) for i in items]
    wide = [max(map(len, column)) for column in zip(*rows, strict=True)]
    return [
        f"  {label:{wide[0]}}  {cards:{wide[1]}}  {points:>{wide[2]}}".rstrip()
        for label, cards, points in rows
    ]
