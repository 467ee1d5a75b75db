"""The evening's tally of wins."""

from __future__ import annotations

import time

from ...engine.zones import Seat
from ..storage.record import Evening, Record, Sitting

NEW_EVENING_AFTER_SECONDS = 10 * 3600


def this_evening(record: Record) -> Evening:
    over = time.time() - record.evening.ended_at > NEW_EVENING_AFTER_SECONDS
    return Evening() if over else record.evening


def count_match(record: Record, sitting: Sitting, winners: list[Seat]) -> None:
    evening = record.evening = this_evening(record)
    evening.matches += 1
    evening.ended_at = int(time.time())
    for seat in winners:
        chair = sitting.players[seat].tint
        evening.wins[chair] = evening.wins.get(chair, 0) + 1
