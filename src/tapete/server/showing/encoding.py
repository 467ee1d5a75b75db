"""Texts, cards and their flights as the pages read them."""

from __future__ import annotations

from typing import Any

import msgspec
from fastapi import Response

from ...engine.events import Moved
from ...engine.wording import Reader


def encoded(value: object, reader: Reader) -> bytes:
    """JSON, with each text in the reader's words."""
    # It is copied since much of it is kept, and msgspec's has up to half as much again to spare.
    return bytes(memoryview(msgspec.json.encode(value, enc_hook=reader.as_data)))


def json_response(body: bytes) -> Response:
    return Response(body, media_type="application/json")


def flight(event: Moved) -> dict[str, Any]:
    route = {"source": event.source, "at": event.at, "target": event.target, "to": event.to}
    return {"cards": event.cards.listed(), "count": event.count, **route}
