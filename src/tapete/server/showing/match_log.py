"""The log of a match, in plain words: live from a frame's events, or from the stored steps."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from ...engine.events import Announced, Event, Played, Undone
from ...engine.history import events_seen_by
from ...engine.text import Text
from ...engine.zones import Seat
from ...games.listing import Listing
from ..storage.archive import StoredStep, pictures_in


class Follower(NamedTuple):
    """Whose log it is. Before the step `since`, someone else had the seat."""

    seat: Seat | None
    since: int = 0


class Entry(NamedTuple):
    seq: int
    round: int
    line: Text


def lines_of(listing: Listing, seen: Iterable[Event]) -> list[Text]:
    """`seen` are events as one seat saw them."""
    lines = [_line(listing, event) for event in seen]
    return [line for line in lines if line is not None]


def entries_in(listing: Listing, batch: Sequence[StoredStep], follower: Follower) -> list[Entry]:
    entries = []
    for picture in pictures_in(batch):
        seen = events_seen_by(
            follower.seat if picture.seq >= follower.since else None, picture.events
        )
        entries += [Entry(picture.seq, picture.round, line) for line in lines_of(listing, seen)]
    return entries


def _line(listing: Listing, event: Event) -> Text | None:
    if isinstance(event, Undone):
        return Text("following.undone")
    return listing.told(event) if isinstance(event, Played | Announced) else None
