"""What may be claimed, and what makes a claim true. A rank is a number, from ace 1 to king 13."""

from __future__ import annotations

from typing import Final

from ...engine.cards import JOKER, Cards
from ...engine.events import Announced

ACES: Final = 1
KINGS: Final = 13
NO_CLAIM: Final = 0
EVERY_RANK: Final = tuple(range(ACES, KINGS + 1))

_WORDS: Final = "a23456789tjqk"


def word_for(rank: int) -> str:
    """How a move names a rank."""
    return _WORDS[rank - 1]


def rank_named(word: str) -> int:
    return _WORDS.index(word) + 1


def index_of(rank: int) -> str:
    """What the corner of a card reads."""
    return word_for(rank).upper().replace("T", "10")


def rank_claimed(news: Announced) -> int:
    """In the announcement of a play."""
    return rank_named(str(news.facts["rank"]).replace("10", "T").lower())


def of_rank(cards: Cards, rank: int) -> Cards:
    return Cards.collect([card for card in cards if card.number == rank])


def is_true(cards: Cards, rank: int) -> bool:
    """One wrong card makes a lie. A joker is never wrong."""
    return len(of_rank(cards, rank)) + cards.count(JOKER) == len(cards)


def above(rank: int, in_play: tuple[int, ...]) -> int:
    """The next rank in play. Aces follow kings."""
    higher = [each for each in in_play if each > rank]
    return higher[0] if higher else in_play[0]


def below(rank: int, in_play: tuple[int, ...]) -> int:
    lower = [each for each in in_play if each < rank]
    return lower[-1] if lower else in_play[-1]


def claimable(last: int, in_play: tuple[int, ...], free_rank: bool) -> list[int]:
    """The ranks that may be claimed after `last`.

    >>> claimable(KINGS, EVERY_RANK, False), claimable(KINGS, EVERY_RANK, True)
    ([1], [12, 13, 1])
    """
    if last == NO_CLAIM or not free_rank:
        return [above(last, in_play)]
    ranks: list[int] = []
    for rank in [below(last, in_play), last, above(last, in_play)]:
        if rank in in_play and rank not in ranks:
            ranks.append(rank)
    return ranks


def coming_up(last: int, in_play: tuple[int, ...], plays: int) -> list[int]:
    """The ranks of the next so many plays, when they go in order."""
    start = in_play.index(above(last, in_play))
    return [in_play[(start + later) % len(in_play)] for later in range(plays)]
