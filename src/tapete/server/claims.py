"""Requests to be let back in as somebody who is in the room. None of this is stored."""

from __future__ import annotations

import secrets
from typing import NamedTuple

from ..engine.text import Text
from .clock import Clock
from .problems import Forbidden, NotFound, TooMany
from .record import Person

OPEN_FOR_MS = 300_000
MOST_GUESSES = 5
GUESSES_COUNT_FOR_MS = 60_000


class Claim(NamedTuple):
    id: str
    person: int
    token_digest: str  # It becomes theirs if the table agrees.
    until: int


class Claims:
    def __init__(self, clock: Clock) -> None:
        self._clock = clock
        self._by_person: dict[int, Claim] = {}
        self._wrong_guesses: dict[int, list[int]] = {}

    def check_code(self, person: Person, typed: str) -> None:
        """Guesses are counted by person, so that nobody else is locked out."""
        now = self._clock.now()
        guesses = [until for until in self._wrong_guesses.get(person.id, ()) if now < until]
        if len(guesses) >= MOST_GUESSES:
            raise TooMany(Text("room.refusal.too_many_guesses"))
        digits = "".join(filter(str.isdigit, typed)).encode()
        if not secrets.compare_digest(digits, person.code.encode()):
            self._wrong_guesses[person.id] = [
                *guesses,
                self._clock.after_real(GUESSES_COUNT_FOR_MS),
            ]
            raise Forbidden(Text("room.refusal.wrong_code", name=person.name))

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
