"""A room's latest steps, kept so that a screen that has just missed them can still show them."""

from __future__ import annotations

from collections import deque
from collections.abc import Iterator
from dataclasses import dataclass, field

from msgspec import Raw

from ...engine.hosting import Step
from ...engine.view import View
from ...engine.zones import Seat
from ..clock import Clock

# A screen that has missed more than these jumps to the present.
MOST_STEPS = 8
KEPT_FOR_MS = 2500


@dataclass(slots=True)
class PastStep:
    seq: int
    step: Step
    until: int
    drawn: dict[tuple[Seat | None, str], list[Raw]] = field(default_factory=dict)


class RecentSteps:
    def __init__(self, clock: Clock) -> None:
        self._clock = clock
        self._steps: deque[PastStep] = deque(maxlen=MOST_STEPS)

    @property
    def last(self) -> PastStep | None:
        return self._steps[-1] if self._steps else None

    def add(self, seq: int, step: Step) -> None:
        now = self._clock.now()
        while self._steps and self._steps[0].until < now:
            self._steps.popleft()
        self._steps.append(PastStep(seq, step, self._clock.after_real(KEPT_FOR_MS)))

    def clear(self) -> None:
        self._steps.clear()

    def drop_drawn_views(self) -> None:
        """Kept, they would be most of a room's memory and of the collector's work.

        The spectators' stay, as another may come for them in the other language.
        """
        if self._steps:
            for seat, _ in self._steps[-1].drawn:
                if seat is not None:
                    self._steps[-1].step.frames.pop(seat, None)

    def after(self, seq: int, seat: Seat | None, language: str) -> Iterator[PastStep]:
        """Those that have been drawn for this reader, or still can be."""
        for past in self._steps:
            if past.seq > seq and (seat in past.step.frames or (seat, language) in past.drawn):
                yield past

    def present_view(self, seat: Seat | None) -> View | None:
        """As the last step left it. Only its clock can have gone on since."""
        frames = self._steps[-1].step.frames.get(seat) if self._steps else None
        return frames[-1].view if frames else None
