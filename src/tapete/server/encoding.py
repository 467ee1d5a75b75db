"""Texts, cards and their flights as the pages read them."""

from __future__ import annotations

from typing import Any

import msgspec

from ..engine.cards import Card
from ..engine.events import Moved
from ..engine.text import Text
from ..engine.wording import Reader


def encoded(value: object, reader: Reader) -> bytes:
    """JSON, with each text in the reader's words."""
    return msgspec.json.encode(value, enc_hook=lambda part: _in_words(part, reader))


def flight(event: Moved) -> dict[str, Any]:
    route = {"source": event.source, "at": event.at, "target": event.target, "to": event.to}
    return {"cards": event.cards.listed(), "count": event.count, **route}


def _in_words(value: object, reader: Reader) -> object:
    if isinstance(value, Text):
        return reader.parts(value)
    if isinstance(value, Card):
        return value.name
    raise TypeError(f"a {type(value).__name__} cannot be sent")
