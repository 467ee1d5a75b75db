"""The log of a match, in plain words: live from a frame's events, or from the stored steps."""

from __future__ import annotations

from collections.abc import Iterable

from ..engine.events import Announced, Event, Played, Undone
from ..engine.text import Text
from ..games.listing import Listing


def lines_of(listing: Listing, seen: Iterable[Event]) -> list[Text]:
    """`seen` are events as one seat saw them."""
    lines = [_line(listing, event) for event in seen]
    return [line for line in lines if line is not None]


def _line(listing: Listing, event: Event) -> Text | None:
    if isinstance(event, Undone):
        return Text("following.undone")
    return listing.told(event) if isinstance(event, Played | Announced) else None
