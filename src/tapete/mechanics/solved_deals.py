"""Deals that are known to have a solution. `scripts/solve_deals.py` finds them.

Shuffles are numbered. A game's `solved.toml` has, for each variant, a hexadecimal digit for every
four of them, and sets the bit of each one that was won. Only dealing reads it.
"""

from __future__ import annotations

import tomllib
from importlib.resources import files
from typing import Final

from ..engine.cards import DECK, Card
from ..engine.chance import Chance, KeyedChance, key_from

_KEY: Final = key_from("numbered shuffles")
_READ: Final[dict[tuple[str, str], list[int]]] = {}


def numbered_shuffle(number: int) -> list[Card]:
    cards = DECK.listed()
    KeyedChance(_KEY, number).shuffle(cards)
    return cards


def solved_numbers(game: str, variant: str) -> list[int]:
    if (game, variant) not in _READ:
        bank = tomllib.loads((files("tapete") / "games" / game / "solved.toml").read_text("utf-8"))
        bits = int("".join(bank[variant].split()), 16)
        _READ[game, variant] = [at for at in range(bits.bit_length()) if bits >> at & 1]
    return _READ[game, variant]


def solved_shuffle(game: str, variant: str, chance: Chance) -> list[Card]:
    numbers = solved_numbers(game, variant)
    large = int.from_bytes(bytes([chance.below(256) for _ in range(8)]), "big")
    return numbered_shuffle(numbers[large % len(numbers)])
