"""The log of a match, in plain words, from its stored steps."""

from __future__ import annotations

from collections.abc import Sequence
from typing import NamedTuple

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


def entries_in(listing: Listing, batch: Sequence[StoredStep], follower: Follower) -> list[Entry]:
    entries = []
    for picture in pictures_in(batch):
        seen = events_seen_by(
            follower.seat if picture.seq >= follower.since else None, picture.events
        )
        entries += [Entry(picture.seq, picture.round, line) for line in listing.log_of(seen)]
    return entries
