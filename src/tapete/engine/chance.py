"""Sources of chance: a keyed one for real deals, and a fast one for bots and sampled worlds."""

from __future__ import annotations

import secrets
from hashlib import blake2b
from typing import Final, TypeVar, final

from mypy_extensions import i64

from .cards import Card

T = TypeVar("T")

KEY_BYTES: Final = 32
_BLOCK_BYTES: Final = 64


def secret_key() -> bytes:
    return secrets.token_bytes(KEY_BYTES)


def key_from(seed: object) -> bytes:
    return blake2b(str(seed).encode(), digest_size=KEY_BYTES).digest()


class Chance:
    def below(self, limit: int) -> int:
        """A number from 0 to `limit - 1`."""
        raise NotImplementedError

    def shuffle(self, cards: list[Card]) -> None:
        """Fisher-Yates, in place."""
        for last in range(len(cards) - 1, 0, -1):
            other = self.below(last + 1)
            cards[last], cards[other] = cards[other], cards[last]


@final
class KeyedChance(Chance):
    """BLAKE2b in counter mode: unbiased, and the same on every Python. `limit` is at most 256.

    Each round draws on a `stream` of its own, so that its deal does not depend on earlier play.
    """

    def __init__(self, key: bytes, stream: int, used: int = 0) -> None:
        self.key: Final = key
        self.stream: Final = stream
        self.used: i64 = used
        self._block = self._hash() if used % _BLOCK_BYTES else b""

    def below(self, limit: int) -> int:
        if not 0 < limit <= 256:
            raise ValueError(f"one byte cannot choose among {limit}")
        choices: i64 = limit
        unbiased = 256 - 256 % choices
        byte = self._next_byte()
        while byte >= unbiased:
            byte = self._next_byte()
        return byte % choices

    def _next_byte(self) -> i64:
        offset = self.used % _BLOCK_BYTES
        if offset == 0:
            self._block = self._hash()
        self.used += 1
        return self._block[offset]

    def _hash(self) -> bytes:
        counter = f"{self.stream}/{self.used // _BLOCK_BYTES}"
        return blake2b(counter.encode(), key=self.key).digest()


@final
class FastChance(Chance):
    """xorshift32. It is predictable, so it never deals to people. `limit` is below 2**31."""

    def __init__(self, seed: object) -> None:
        # Hashed, because xorshift's first numbers from neighbouring seeds are alike.
        self._state: i64 = int.from_bytes(key_from(seed)[:4], "big") or 1

    def restart(self, seed: i64) -> None:
        """Begin again from a `seed` below 2**31 that is already well mixed."""
        self._state = (seed * 0x9E3779B1) & 0xFFFFFFFF or 1

    def below(self, limit: int) -> int:
        state = self._state
        state ^= (state << 13) & 0xFFFFFFFF
        state ^= state >> 17
        state ^= (state << 5) & 0xFFFFFFFF
        self._state = state
        return (state * limit) >> 32

    def fraction(self) -> float:
        """A number from 0 up to, but not including, 1."""
        return self.below(0x40000000) / 0x40000000

    def pick(self, items: list[T]) -> T:
        return items[self.below(len(items))]
