"""A learnt feel for moves. Each cue that describes a move has a weight, and the weights add up.

A cue is a few small numbers, such as a card's role in the trick and how many cards outrank it.
It is hashed to its weight, so a game lists no table. After any change to a game's cues, run
`scripts/train_instinct.py` to write its `instinct.toml` again.
"""

from __future__ import annotations

import tomllib
import zlib
from base64 import b64decode
from importlib.resources import files
from typing import Final, final

from mypy_extensions import i64

WEIGHTS: Final = 0x20000
NEUTRAL: Final = 128  # A weight is a byte.
UNIT: Final = 16.0  # A move with this much more appeal is e times as likely.

_TOPIC_SIZE: Final = 32
_READ: Final[dict[str, bytes]] = {}


@final
class Instinct:
    def __init__(self, weights: bytes) -> None:
        self.weights = weights
        self.appeal: i64 = 0
        self.noted: list[int] | None = None  # In training, the weights that were used.
        self._cue: i64 = 0

    def consider(self, topic: i64) -> None:
        """Begin on another move. Under each `topic`, cues must be noted in a fixed order."""
        self.appeal = 0
        self._cue = topic * _TOPIC_SIZE

    def note(self, a: i64, b: i64, c: i64, d: i64, e: i64) -> None:
        self._cue += 1
        self.note_again(a, b, c, d, e)

    def note_again(self, a: i64, b: i64, c: i64, d: i64, e: i64) -> None:
        """The last kind of cue once more, as for each card of a hand."""
        mixed = self._cue * 0x3C6EF372 + a * 0x2545F491 + b * 0x1B873593
        mixed += c * 0x27D4EB2F + d * 0x165667B1 + e * 0x35A4E16B
        at = (mixed >> 11) & (WEIGHTS - 1)
        weight: i64 = self.weights[at]
        self.appeal += weight - NEUTRAL
        if self.noted is not None:
            self.noted.append(at)


def instinct_for(game: str) -> Instinct:
    if game not in _READ:
        text = (files("tapete") / "games" / game / "instinct.toml").read_text("utf-8")
        _READ[game] = zlib.decompress(b64decode(tomllib.loads(text)["weights"]))
    return Instinct(_READ[game])
