"""Requests to be let back in as somebody who is in the room. None of this is stored."""

from __future__ import annotations

import secrets
from typing import NamedTuple

from ...engine.text import Text
from ..clock import Clock
from ..problems import NotFound

OPEN_FOR_MS = 300_000


class Claim(NamedTuple):
    id: str
    person: int
    token_digest: str  # It becomes theirs if the table agrees.
    until: int


class Claims:
    def __init__(self, clock: Clock) -> None:
        self._clock = clock
        self._by_person: dict[int, Claim] = {}

    def open(self, person: int, token_digest: str) -> None:
        until = self._clock.after_real(OPEN_FOR_MS)
        self._by_person[person] = Claim(secrets.token_hex(8), person, token_digest, until)

    def pending(self) -> list[Claim]:
        return [claim for claim in self._by_person.values() if self._clock.now() < claim.until]

    def find(self, claim_id: str) -> Claim:
        for claim in self.pending():
            if claim.id == claim_id:
                return claim
        raise NotFound(Text("room.refusal.no_such_claim"))

    def close(self, person: int) -> None:
        self._by_person.pop(person, None)
