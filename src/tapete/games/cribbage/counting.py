"""Counting at Cribbage: what a hand shows, and what a card pegs. These are pure functions."""

from __future__ import annotations

from enum import Enum, auto
from typing import Final, NamedTuple

from ...engine.cards import NO_CARDS, Card, Cards, Rank

FIFTEEN: Final = 15
LIMIT: Final = 31
SHORTEST_RUN: Final = 3

FIFTEEN_POINTS: Final = 2
LIMIT_POINTS: Final = 2
PAIR_POINTS: Final = 2
GO_POINTS: Final = 1
NOBS_POINTS: Final = 1


class Kind(Enum):
    FIFTEEN = auto()
    THIRTY_ONE = auto()
    PAIR = auto()
    THREE_ALIKE = auto()
    FOUR_ALIKE = auto()
    RUN = auto()
    FLUSH = auto()
    NOBS = auto()
    GO = auto()  # The last card of a count that stops short of 31.


class Combination(NamedTuple):
    """One thing that scores, and the cards that make it."""

    kind: Kind
    cards: Cards
    points: int


_ALIKE: Final = {2: Kind.PAIR, 3: Kind.THREE_ALIKE, 4: Kind.FOUR_ALIKE}


def value(card: Card) -> int:
    return min(card.number, 10)


def ace_low(card: Card) -> int:
    return card.number


def count_of(cards: list[Card]) -> int:
    return sum([value(card) for card in cards])


def total(combinations: list[Combination]) -> int:
    return sum([combination.points for combination in combinations])


def show(hand: Cards, starter: Card, *, crib: bool = False, nobs: bool = True) -> list[Combination]:
    """What four cards and the starter score, in the order in which it is said aloud.

    >>> counted = show(Cards.parse("4c 5d Jh Kh"), Card.parse("3h"))
    >>> [(each.kind.name, each.cards) for each in counted]
    [('FIFTEEN', 5d Jh), ('FIFTEEN', 5d Kh), ('RUN', 4c 5d 3h), ('NOBS', Jh)]
    >>> total(counted)
    8
    """
    cards = sorted([*hand.listed(), starter], key=ace_low)
    by_number: dict[int, list[Card]] = {}
    for card in cards:
        by_number.setdefault(card.number, []).append(card)
    found = [Combination(Kind.FIFTEEN, each, FIFTEEN_POINTS) for each in _adding_to(FIFTEEN, cards)]
    found += [_alike(same) for same in by_number.values() if len(same) > 1]
    found += [Combination(Kind.RUN, run, len(run)) for run in _runs(by_number)]
    if hand.of(starter.suit) == hand:
        found.append(Combination(Kind.FLUSH, hand | starter.alone, len(cards)))
    elif hand.of(hand.lowest().suit) == hand and not crib:
        found.append(Combination(Kind.FLUSH, hand, len(hand)))
    for card in cards:
        if nobs and card.rank is Rank.JACK and card.suit is starter.suit and card is not starter:
            found.append(Combination(Kind.NOBS, card.alone, NOBS_POINTS))
    return found


def pegging(played: list[Card], *, last: bool = False) -> list[Combination]:
    """What the latest card of a count scores. It is the `last` if nobody can play after it.

    >>> counted = pegging([Card.parse(name) for name in ("4c", "6d", "5h")])
    >>> [(each.kind.name, each.points) for each in counted]
    [('FIFTEEN', 2), ('RUN', 3)]
    """
    found: list[Combination] = []
    count = count_of(played)
    if count == FIFTEEN:
        found.append(Combination(Kind.FIFTEEN, Cards.collect(played), FIFTEEN_POINTS))
    elif count == LIMIT:
        found.append(Combination(Kind.THIRTY_ONE, Cards.collect(played), LIMIT_POINTS))
    same = 1
    while same < len(played) and played[-same - 1].rank is played[-1].rank:
        same += 1
    if same > 1:
        found.append(_alike(played[-same:]))
    for length in range(len(played), SHORTEST_RUN - 1, -1):
        if _is_run(played[-length:]):
            found.append(Combination(Kind.RUN, Cards.collect(played[-length:]), length))
            break
    if last and played and count < LIMIT:
        found.append(Combination(Kind.GO, played[-1].alone, GO_POINTS))
    return found


def _adding_to(wanted: int, ascending: list[Card]) -> list[Cards]:
    groups: list[Cards] = []
    for at, card in enumerate(ascending):
        rest = wanted - value(card)
        if rest == 0:
            groups.append(card.alone)
        elif rest >= value(card):
            groups += [group | card.alone for group in _adding_to(rest, ascending[at + 1 :])]
    return groups


def _alike(cards: list[Card]) -> Combination:
    """Every two of them are a pair."""
    pairs = len(cards) * (len(cards) - 1) // 2
    return Combination(_ALIKE[len(cards)], Cards.collect(cards), pairs * PAIR_POINTS)


def _runs(by_number: dict[int, list[Card]]) -> list[Cards]:
    """Each way to take a card of every rank in a stretch. Five cards have room for one stretch."""
    for lowest in by_number:
        end = lowest + 1
        while end in by_number:
            end += 1
        if end - lowest >= SHORTEST_RUN:
            runs = [NO_CARDS]
            for number in range(lowest, end):
                runs = [run | card.alone for run in runs for card in by_number[number]]
            return runs
    return []


def _is_run(cards: list[Card]) -> bool:
    numbers = {card.number for card in cards}
    return len(numbers) == len(cards) == max(numbers) - min(numbers) + 1
