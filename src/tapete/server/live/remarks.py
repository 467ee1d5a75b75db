"""What is said at a table and then gone: preset phrases, and who came or went. None is stored."""

from __future__ import annotations

import secrets
from collections import deque
from typing import NamedTuple

from ...engine.text import Text
from ..clock import Clock
from ..problems import TooMany

PHRASES = ("well_played", "lucky", "oops", "thanks", "your_turn", "one_moment", "ready", "again")
HEARD_FOR_MS = 5000
BETWEEN_PHRASES_MS = 2000


class Remark(NamedTuple):
    id: str
    text: Text
    until: int


class Remarks:
    def __init__(self, clock: Clock) -> None:
        self._clock = clock
        self._latest: deque[Remark] = deque(maxlen=4)
        self._quiet_until: dict[int, int] = {}

    def add(self, text: Text) -> None:
        self._latest.append(
            Remark(secrets.token_hex(4), text, self._clock.after_real(HEARD_FOR_MS))
        )

    def say(self, person: int, name: str, phrase: str) -> None:
        if self._clock.now() < self._quiet_until.get(person, 0):
            raise TooMany(Text("room.refusal.too_chatty"))
        self._quiet_until[person] = self._clock.after_real(BETWEEN_PHRASES_MS)
        self.add(Text("room.says", name=name, phrase=Text(f"page.phrase.{phrase}")))

    def fresh(self) -> list[Remark]:
        return [remark for remark in self._latest if self._clock.now() < remark.until]
