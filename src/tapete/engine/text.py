"""What players are told, before it is put into a language."""

from __future__ import annotations

from typing import Final, final


@final
class Text:
    """A key of the text catalogues, and the facts that fill its gaps.

    The facts `who` and `whom` are seats, or tuples of seats; they are shown as names.
    """

    def __init__(self, key: str, /, **facts: object) -> None:
        self.key: Final = key
        self.facts: Final = facts

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Text) and self.key == other.key and self.facts == other.facts

    def __hash__(self) -> int:
        return hash(self.key)

    def __reduce__(self) -> tuple[object, ...]:
        return _text, (self.key, self.facts)

    def __repr__(self) -> str:
        facts = [f", {name}={value!r}" for name, value in self.facts.items()]
        return f"Text({self.key!r}{''.join(facts)})"


def _text(key: str, facts: dict[str, object]) -> Text:
    return Text(key, **facts)
