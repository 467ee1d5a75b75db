"""When the next thing may happen at a table, so that people can follow it."""

from __future__ import annotations

from typing import NamedTuple

from ...bots.manners import BOT_PAUSE_AFTER_TIMER_MS, BOT_PAUSE_AMONG_OTHERS_MS, pause_ms
from ...engine.events import Played
from ...engine.hosting import Step
from ...engine.moves import OthersSee
from ..storage.record import Pace

THINKING_WHILE_SKIPPING_MS = 20


class Stretch(NamedTuple):
    """How much longer than usual bots pause, and the table lingers on what has happened."""

    pauses: float
    lingering: float


STRETCH: dict[Pace, Stretch] = {
    "slow": Stretch(2.2, 1.6),
    "normal": Stretch(1, 1),
    "fast": Stretch(0.45, 1),
}


class Pacing:
    def __init__(self, now: int) -> None:
        self.cue_time = now  # When the play that a racing move answers was shown.
        self.calm_time = now  # When the screens will have caught up.
        self.bots_time = now
        self.asked_at = now  # When the bots last began to think.

    def after(self, step: Step, awaited: int, now: int, pace: Pace) -> None:
        stretch = STRETCH[pace]
        self.calm_time = max(self.calm_time, now + int(step.lingers_for * stretch.lingering))
        moves = [event for event in step.events if isinstance(event, Played)]
        if not moves or moves[0].others_see is not OthersSee.NOTHING:
            self.bots_time = self.calm_time + int(pause_ms(bool(moves), awaited) * stretch.pauses)

    def time_to_think(self, skipping: bool) -> int:
        """Until the bots' pause ends, from when they were asked."""
        if skipping:
            return THINKING_WHILE_SKIPPING_MS
        return max(self.bots_time - self.asked_at, BOT_PAUSE_AMONG_OTHERS_MS)

    def resume(self, now: int) -> None:
        """Bots get no head start from a pause."""
        self.cue_time = now
        self.bots_time = max(self.bots_time, now + BOT_PAUSE_AFTER_TIMER_MS)

    def skip(self, milliseconds: int) -> None:
        self.cue_time -= milliseconds
        self.calm_time -= milliseconds
        self.bots_time -= milliseconds
        self.asked_at -= milliseconds
