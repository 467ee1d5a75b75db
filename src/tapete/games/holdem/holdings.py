"""Cards as bits, 13 to a suit, for weighing thousands of hands at each decision."""

from __future__ import annotations

from typing import Final, final

from ...engine.cards import DECK, Card, Cards, Rank

_RANKS: Final = 13
_ONE_SUIT: Final = 0x1FFF
_COUNT: Final = [ranks.bit_count() for ranks in range(_ONE_SUIT + 1)]
_PAIR: Final = 1 << 26
_TWO_PAIR: Final = 2 << 26
_TRIPS: Final = 3 << 26
_STRAIGHT: Final = 4 << 26
_FLUSH: Final = 5 << 26
_FULL_HOUSE: Final = 6 << 26
_QUADS: Final = 7 << 26
_STRAIGHT_FLUSH: Final = 8 << 26


def bit_of(card: Card) -> int:
    return 1 << (_RANKS * card.suit.index + int(card.rank) - 2)


def bits_of(cards: list[Card]) -> int:
    return sum([bit_of(card) for card in cards])


def strength(cards: int) -> int:
    """Of the best five among five to seven cards. It orders hands just as `best_hand` does."""
    clubs, diamonds = cards & _ONE_SUIT, cards >> 13 & _ONE_SUIT
    hearts, spades = cards >> 26 & _ONE_SUIT, cards >> 39
    suited = _longer(_longer(clubs, diamonds), _longer(hearts, spades))
    if _COUNT[suited] >= 5:
        run = _straights(suited)
        return _STRAIGHT_FLUSH | _top(run, 1) if run else _FLUSH | _top(suited, 5)
    ranks = clubs | diamonds | hearts | spades
    if _straights(ranks):
        return _STRAIGHT | _top(_straights(ranks), 1)
    twice = clubs & diamonds | hearts & spades | (clubs | diamonds) & (hearts | spades)
    if not twice:
        return _top(ranks, 5)
    quads = clubs & diamonds & hearts & spades
    if quads:
        return _QUADS | quads << _RANKS | _top(ranks ^ quads, 1)
    trips = _top(clubs & diamonds & (hearts | spades) | hearts & spades & (clubs | diamonds), 1)
    if trips and trips != twice:
        return _FULL_HOUSE | trips << _RANKS | _top(twice ^ trips, 1)
    if trips:
        return _TRIPS | trips << _RANKS | _top(ranks ^ trips, 2)
    pairs = _top(twice, 2)
    if _COUNT[pairs] == 2:
        return _TWO_PAIR | pairs << _RANKS | _top(ranks ^ pairs, 1)
    return _PAIR | pairs << _RANKS | _top(ranks ^ pairs, 3)


def outs(hole: int, board: int) -> int:
    """About how many cards would make a flush or a straight that the board alone does not."""
    flush, ranks, shared = False, 0, 0
    for shift in range(0, 4 * _RANKS, _RANKS):
        own, common = hole >> shift & _ONE_SUIT, board >> shift & _ONE_SUIT
        flush = flush or (own != 0 and _COUNT[own | common] == 4)
        ranks, shared = ranks | own | common, shared | common
    completing = _COUNT[_completing(ranks) & ~_completing(shared)]
    return 9 + 3 * completing if flush else 4 * completing


def _longer(one: int, other: int) -> int:
    return one if _COUNT[one] > _COUNT[other] else other


def _top(ranks: int, count: int) -> int:
    while _COUNT[ranks] > count:
        ranks &= ranks - 1
    return ranks


def _straights(ranks: int) -> int:
    """A bit for each five in a row. An ace also goes below the 2."""
    line = ranks << 1 | ranks >> 12
    return line & line >> 1 & line >> 2 & line >> 3 & line >> 4


def _completing(ranks: int) -> int:
    line, wanted = ranks << 1 | ranks >> 12, 0
    for lowest in range(10):
        lacking = 0x1F << lowest & ~line
        if not lacking & (lacking - 1):
            wanted |= lacking
    return wanted >> 1 | (wanted & 1) << 12


def starting_worth(hole: Cards) -> float:
    """Two cards before the flop, from 9 for a 3 and a 2 to 57 for two aces."""
    low, high = sorted([int(card.rank) for card in hole])
    if low == high:
        return 28 + 1.8 * high - 3 * (high < Rank.FIVE) + 2 * max(0, high - Rank.QUEEN)
    suited = hole[0].suit is hole[1].suit
    return 1.9 * high + low + 2.5 * suited + max(0, 3 - (high - low)) * 0.7


@final
class Holding:
    """Two cards that someone may hold. `top` is the share of all holdings that start as well."""

    def __init__(self, cards: int, top: float) -> None:
        self.cards: Final = cards
        self.top: Final = top


def _every_holding() -> dict[int, Holding]:
    deck = DECK.listed()
    holes = [[one, other] for at, one in enumerate(deck) for other in deck[:at]]
    worths = [starting_worth(Cards.collect(hole)) for hole in holes]
    as_good = {worth: count for count, worth in enumerate(sorted(worths, reverse=True), 1)}
    return {
        bits_of(hole): Holding(bits_of(hole), as_good[worths[at]] / len(holes))
        for at, hole in enumerate(holes)
    }


HOLDINGS: Final = _every_holding()
EVERY_CARD: Final = [bit_of(card) for card in DECK.listed()]
