"""What makes the pile slappable."""

from __future__ import annotations

from enum import Enum, auto

from ...engine.cards import Card, Rank
from .scoring import Options


class Pattern(Enum):
    DOUBLE = auto()
    SANDWICH = auto()
    TEN = auto()
    MARRIAGE = auto()
    RUN = auto()


def pattern_on(pile: list[Card], options: Options) -> Pattern | None:
    """The pattern that the top of a pile makes, if any. The oldest card comes first."""
    if len(pile) < 2:
        return None
    top, second, three = pile[-1], pile[-2], pile[-3:]
    if top.rank is second.rank:
        return Pattern.DOUBLE
    if top.rank is three[0].rank:
        return Pattern.SANDWICH
    if options.slap_tens and top.number + second.number == 10:
        return Pattern.TEN
    if options.slap_marriage and {top.rank, second.rank} == {Rank.KING, Rank.QUEEN}:
        return Pattern.MARRIAGE
    if options.slap_runs and len(three) == 3 and _is_run(three):
        return Pattern.RUN
    return None


def cards_in(pattern: Pattern) -> int:
    """How many cards at the top of the pile make it."""
    return 3 if pattern in (Pattern.SANDWICH, Pattern.RUN) else 2


def _is_run(cards: list[Card]) -> bool:
    """The ace is low or high, but not both at once."""
    ace_low, ace_high = [card.number for card in cards], [int(card.rank) for card in cards]
    return _consecutive(ace_low) or _consecutive(ace_high)


def _consecutive(numbers: list[int]) -> bool:
    return sorted(numbers) == list(range(min(numbers), min(numbers) + len(numbers)))
