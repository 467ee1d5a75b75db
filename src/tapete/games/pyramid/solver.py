"""Solves a deal with every card known, depth first.

Drawing is folded into the removal that it leads to. Three shortcuts lose no win: a king goes as
soon as it is free; the same cards, further into the passes, are no better; and a position is lost
once some cards have too few mates left, not counting those that lie over or under them.

A set of cards here has a bit for each place: the pyramid's from its apex, and then the stock's.
"""

from __future__ import annotations

from typing import Final, final

from ...engine.cards import Card
from ...mechanics.solving import LOST, UNKNOWN, WON, Solution
from .scoring import PYRAMID_CARDS
from .shape import COVERS, TOTAL

_PYRAMID: Final = (1 << PYRAMID_CARDS) - 1
_PASS: Final = 64  # A time is this much for each pass gone by, plus the place of the waste's top.


def _lying_over() -> list[int]:
    over = [0] * PYRAMID_CARDS
    for place in range(PYRAMID_CARDS - 1, -1, -1):
        for cover in COVERS[place]:
            over[place] |= 1 << cover | over[cover]
    return over


_OVER: Final = _lying_over()


def _can_meet(one: int, other: int) -> bool:
    upper, lower = min(one, other), max(one, other)
    return upper < PYRAMID_CARDS and not _OVER[upper] >> lower & 1


@final
class Search:
    def __init__(self, deck: list[Card], passes: int) -> None:
        self.deck = deck
        self.passes = passes
        self.limit = 0
        self.positions = 0
        self.gave_up = False
        self.earliest: dict[int, int] = {}  # The best time at which each set of cards has failed.
        self.free: dict[int, list[int]] = {}
        self.pairs: list[tuple[int, int]] = []  # The winning ones, last first.
        places = range(len(deck))
        numbered: list[list[int]] = [[] for _ in range(TOTAL + 1)]
        for at in places:
            numbered[deck[at].number].append(at)
        alike = [sum([1 << at for at in each]) for each in numbered]
        self.kings = alike[TOTAL]
        self.mates = [
            [other for other in numbered[TOTAL - deck[at].number] if _can_meet(at, other)]
            for at in places
        ]
        self.mate_bits = [sum([1 << mate for mate in mates]) for mates in self.mates]
        self.kin = [alike[card.number] | alike[TOTAL - card.number] for card in deck]
        self.stranded: dict[int, bool] = {}

    def uncovered(self, left: int) -> list[int]:
        pyramid = left & _PYRAMID
        if pyramid not in self.free:
            self.free[pyramid] = [
                at for at in range(PYRAMID_CARDS) if pyramid >> at & 1 and not pyramid & _OVER[at]
            ]
        return self.free[pyramid]

    def strands(self, place: int, left: int) -> bool:
        """Whether, of this card's rank and its mates', some in the pyramid have too few mates."""
        kin = left & self.kin[place]
        if kin not in self.stranded:
            groups = [(0, 0)]  # The size of each subset, and its mates.
            for at in range(PYRAMID_CARDS):
                if kin >> at & 1:
                    groups += [
                        (size + 1, mates | kin & self.mate_bits[at]) for size, mates in groups
                    ]
            self.stranded[kin] = any(mates.bit_count() < size for size, mates in groups)
        return self.stranded[kin]

    def options(self, left: int, time: int) -> list[tuple[int, int, int]]:
        """The pairs to try, those that draw least first, each with the time that it leaves."""
        found: list[tuple[int, int, int]] = []
        top = time % _PASS
        for at in self.uncovered(left):
            for mate in self.mates[at]:
                if not left >> mate & 1:
                    continue
                if mate >= PYRAMID_CARDS:
                    gone_by = time // _PASS + (1 if mate < top else 0)
                    under = (left & ((1 << mate) - 1) & ~_PYRAMID).bit_length()
                    if gone_by < self.passes:
                        found.append((gone_by * _PASS + max(under - 1, 0), at, mate))
                elif mate > at and not left & _OVER[mate]:
                    found.append((time, at, mate))
        found.sort()
        return found

    def wins(self, left: int, time: int) -> bool:
        """`left` has no kings: whatever lies over one also lies over the cards under it."""
        if not left & _PYRAMID:
            return True
        if self.earliest.get(left, time + 1) <= time:
            return False
        if self.positions >= self.limit:
            self.gave_up = True
            return False
        self.positions += 1
        self.earliest[left] = time
        for then, one, other in self.options(left, time):
            rest = left & ~(1 << one | 1 << other)
            if not self.strands(one, rest) and self.wins(rest, then):
                self.pairs.append((one, other))
                del self.earliest[left]
                return True
        if self.gave_up:
            del self.earliest[left]
        return False

    def verdict(self, gone: list[int], passes_gone: int, top: int, limit: int) -> str:
        """Of the position without these places, and with the waste up to the place `top`.

        Each call may try `limit` more positions, and starts from what the others have proved.
        """
        left = (1 << len(self.deck)) - 1 & ~self.kings
        for place in gone:
            left &= ~(1 << place)
        while self.kings >> top & 1 and top >= PYRAMID_CARDS:
            top -= 1
        self.limit, self.gave_up, self.pairs = self.positions + limit, False, []
        hopeless = any([self.strands(place, left) for place in range(PYRAMID_CARDS)])
        if not hopeless and self.wins(left, passes_gone * _PASS + top):
            return WON
        return UNKNOWN if self.gave_up else LOST


def solve(deck: list[Card], passes: int, limit: int) -> Solution:
    """`deck` is the pyramid from its apex, and then the stock in the order drawn."""
    search = Search(deck, passes)
    verdict = search.verdict([], 0, 0, limit)
    moves = _notation(deck, search.pairs[::-1]) if verdict == WON else []
    return Solution(verdict, moves, search.positions)


def _notation(deck: list[Card], pairs: list[tuple[int, int]]) -> list[str]:
    """Plays the pairs from the deal, to put back the draws and the kings."""
    moves: list[str] = []
    pyramid = _remove_kings(deck, _PYRAMID, moves)
    stock = deck[PYRAMID_CARDS:][::-1]
    waste: list[Card] = []
    for one, other in pairs:
        if other >= PYRAMID_CARDS:
            while not waste or waste[-1] is not deck[other]:
                if stock:
                    waste.append(stock.pop())
                    moves.append("draw")
                    if waste[-1].number == TOTAL:
                        moves.append(f"remove {waste.pop().name}")
                else:
                    stock, waste = waste[::-1], []
                    moves.append("recycle")
            waste.pop()
        moves.append(f"remove {deck[one].name} {deck[other].name}")
        pyramid = _remove_kings(deck, pyramid & ~(1 << one | 1 << other), moves)
    return moves


def _remove_kings(deck: list[Card], pyramid: int, moves: list[str]) -> int:
    for at in range(PYRAMID_CARDS - 1, -1, -1):
        if pyramid >> at & 1 and deck[at].number == TOTAL and not pyramid & _OVER[at]:
            pyramid &= ~(1 << at)
            moves.append(f"remove {deck[at].name}")
    return pyramid
