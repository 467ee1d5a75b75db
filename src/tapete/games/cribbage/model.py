"""Rules of thumb for Cribbage, on hands without suits: how `hard` expects a rival to play."""

from __future__ import annotations

from typing import Final, final

from mypy_extensions import i64

from .counting import FIFTEEN, GO_POINTS, LIMIT
from .ranks import KING, copies, count, fits, laid, latest, mean_points, one, pegs

# In points, roughly what the reply costs to a card that leaves it:
_TEN_SCORES: Final = 1.1  # 15 or 31 with a ten or a court card,
_ONE_RANK_SCORES: Final = 0.4  # or with another card,
_OPEN_RUN: Final = 0.9
_GAPPED_RUN: Final = 0.5
_PAIR: Final = 0.3
_THREE_ALIKE: Final = 0.7
_GO_A_PIP: Final = 0.09  # Each pip of the count over 21 makes a go likelier.
_KEEP_LOW_CARDS: Final = 0.02
_TEN: Final = 10


def usual_throw(six: list[int], crib_gains: list[list[float]]) -> i64:
    hand: i64 = 0
    for number in six:
        hand += one(number)
    best: i64 = 0
    most = 0.0
    for first in range(len(six)):
        for second in range(first):
            thrown = one(six[first]) + one(six[second])
            worth = mean_points(hand - thrown) + crib_gains[six[first]][six[second]]
            if not best or worth > most:
                best, most = thrown, worth
    return best


def urge_to_play(pile: i64, number: i64, hand: i64) -> float:
    after = laid(pile, number)
    now, before = count(after), latest(pile)
    urge = float(pegs(after)) + _KEEP_LOW_CARDS * float(now - count(pile))
    short = (FIFTEEN if now < FIFTEEN else LIMIT) - now
    if 0 < short <= _TEN:
        urge -= _TEN_SCORES if short == _TEN else _ONE_RANK_SCORES
    if now > LIMIT - _TEN:
        urge += _GO_A_PIP * float(now - (LIMIT - _TEN))
    if fits(after, number):
        gap = number - before if number > before else before - number
        if copies(hand, number) == 1:
            urge -= _PAIR if gap else _THREE_ALIKE
        if before and 0 < gap <= 2:
            urge -= _OPEN_RUN if gap == 1 else _GAPPED_RUN
    return urge


def usual_play(pile: i64, hand: i64, whims: list[float]) -> i64:
    """The number to play, or 0 for a go. `whims` are added to the urges, by number."""
    best: i64 = 0
    number: i64 = 0
    strongest = 0.0
    while number < KING:
        number += 1
        if copies(hand, number) and fits(pile, number):
            urge = urge_to_play(pile, number, hand) + whims[number]
            if not best or urge > strongest:
                best, strongest = number, urge
    return best


NO_WHIMS: Final = [0.0] * (KING + 1)


@final
class Pegger:
    def __init__(self, hand: i64, needs: i64) -> None:
        self.hand: i64 = hand
        self.needs: i64 = needs


def peg_out(mover: Pegger, other: Pegger) -> None:
    """Play both hands out, or until someone needs no more."""
    pile: i64 = 0
    passed = False
    while (mover.hand or other.hand or pile) and mover.needs > 0 and other.needs > 0:
        number = usual_play(pile, mover.hand, NO_WHIMS)
        if number:
            pile, passed = laid(pile, number), False
            mover.hand -= one(number)
            mover.needs -= pegs(pile)
            if count(pile) == LIMIT:
                pile = 0
        elif passed:
            mover.needs -= GO_POINTS
            pile, passed = 0, False
        else:
            passed = True
        mover, other = other, mover
