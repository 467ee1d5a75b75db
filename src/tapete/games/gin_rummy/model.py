"""A quick model of a hand of Gin Rummy, played by rules of thumb. Cards are masks."""

from __future__ import annotations

from typing import Final, final

from mypy_extensions import i64

from ...mechanics.meld_masks import (
    EVERY_CARD,
    completing,
    highest,
    next_in_suit,
    not_laid_off,
    pips_in,
    pips_of,
    same_rank,
    size,
    unmelded,
)
from .rules import DEAD_STOCK, KNOCK_LIMIT
from .scoring import Options

# In pips. `scripts/tune.py` tunes them.
WEIGHTS: Final = {
    "out": 0.84,  # For each live card that would meld this one,
    "out_pips": 0.2,  # and for each pip that it would then save.
    "out_when_close": 0.7,
    "out_pips_when_close": 0.08,
    "out_by_breaking": 0.4,  # The meld would need a card of another.
    "pips_when_close": 1.18,
    "high_pips": 0.5,  # How much less a pip counts, above those of a card to knock with.
    "same_rank": 1.4,  # For each live card that would pair with it.
    "next_in_suit": 0.42,
    "next_but_one": 0.23,
    "feeds_meld": 2.25,  # It makes a meld with cards that the rival took,
    "feeds_rank": 4.78,  # or has the rank of one,
    "feeds_suit": 1.23,  # or lies next to one.
    "safe": 0.67,  # The rival can make no meld with it.
    "rank_thrown": 0.8,  # The rival threw its rank,
    "neighbour_thrown": 0.21,  # or the next card in its suit.
    "knock": 5.54,  # The most deadwood to knock with,
    "knock_stock": 0.62,  # and more for each card in the stock.
}

CLOSE: Final = 5  # With so few loose cards, low ones can bring a knock without another meld.
_LOW_PIPS: Final = 5.0
_MOST_TURNS: Final = 60


@final
class Style:
    """A `plain` player is a beginner, who throws the dearest loose card and knocks at once."""

    def __init__(self, weights: dict[str, float], plain: bool = False) -> None:
        self.plain: Final = plain
        self.out: Final = weights["out"]
        self.out_pips: Final = weights["out_pips"]
        self.out_when_close: Final = weights["out_when_close"]
        self.out_pips_when_close: Final = weights["out_pips_when_close"]
        self.out_by_breaking: Final = weights["out_by_breaking"]
        self.pips_when_close: Final = weights["pips_when_close"]
        self.high_pips: Final = weights["high_pips"]
        self.same_rank: Final = weights["same_rank"]
        self.next_in_suit: Final = weights["next_in_suit"]
        self.next_but_one: Final = weights["next_but_one"]
        self.feeds_meld: Final = weights["feeds_meld"]
        self.feeds_rank: Final = weights["feeds_rank"]
        self.feeds_suit: Final = weights["feeds_suit"]
        self.safe: Final = weights["safe"]
        self.rank_thrown: Final = weights["rank_thrown"]
        self.neighbour_thrown: Final = weights["neighbour_thrown"]
        self.knock: Final = weights["knock"]
        self.knock_stock: Final = weights["knock_stock"]


CAREFUL: Final = Style(WEIGHTS)
PLAIN: Final = Style(WEIGHTS, plain=True)


@final
class Player:
    """`shown` are the cards in hand that came from the discards. `thrown` are all it discarded."""

    def __init__(self, style: Style, hand: i64 = 0, shown: i64 = 0, thrown: i64 = 0) -> None:
        self.style = style
        self.hand: i64 = hand
        self.shown: i64 = shown
        self.thrown: i64 = thrown
        self.most_to_knock: i64 = KNOCK_LIMIT

    def become(self, other: Player) -> None:
        self.style, self.most_to_knock = other.style, other.most_to_knock
        self.hand, self.shown, self.thrown = other.hand, other.shown, other.thrown

    def throw(self, card: i64) -> None:
        self.hand &= ~card
        self.shown &= ~card
        self.thrown |= card

    def knocks_with(self, deadwood: i64, stock: i64) -> bool:
        if deadwood > self.most_to_knock:
            return False
        style = self.style
        return style.plain or float(deadwood) <= style.knock + style.knock_stock * float(stock)

    def wants(self, upcard: i64, stock: i64) -> bool:
        loose = unmelded(self.hand | upcard)
        dearest = highest(loose & ~upcard)
        left = pips_in(loose ^ dearest)
        if not loose & upcard:
            return left < pips_in(unmelded(self.hand))
        return pips_of(upcard) < pips_of(dearest) and self.knocks_with(left, stock)

    def urge_to_throw(self, card: i64, loose: i64, rival: Player) -> float:
        """The card's pips, less what it may yet do here or for the rival."""
        style, pips = self.style, float(pips_of(card))
        if style.plain:
            return pips
        live = EVERY_CARD & ~(self.hand | self.thrown | rival.thrown | rival.shown)
        outs = completing(loose) & ~completing(loose ^ card) & live
        by_breaking = completing(self.hand) & ~completing(self.hand ^ card) & live & ~outs
        rank, beside = same_rank(card), next_in_suit(card)
        if size(loose) > CLOSE:
            urge = pips - float(size(outs)) * (style.out + style.out_pips * pips)
        else:
            urge = pips * style.pips_when_close
            urge -= float(size(outs)) * (style.out_when_close + style.out_pips_when_close * pips)
        urge -= style.high_pips * (pips - _LOW_PIPS) if pips > _LOW_PIPS else 0.0
        urge -= style.out_by_breaking * float(size(by_breaking))
        urge -= style.same_rank * float(size(rank & live))
        urge -= style.next_in_suit * float(size(beside & live))
        urge -= style.next_but_one * float(size(next_in_suit(beside & live) & live))
        urge += 0.0 if card & completing(live | rival.shown) else style.safe
        if rival.shown:
            urge -= style.feeds_meld if card & completing(rival.shown) else 0.0
            urge -= style.feeds_rank if rank & rival.shown else 0.0
            urge -= style.feeds_suit if beside & rival.shown else 0.0
        urge += style.rank_thrown if rank & rival.thrown else 0.0
        return urge + (style.neighbour_thrown if beside & rival.thrown else 0.0)

    def least_missed(self, loose: i64, taken: i64, rival: Player) -> i64:
        if self.style.plain:
            return highest(loose & ~taken)
        best: i64 = 0
        strongest, rest = 0.0, loose & ~taken
        while rest:
            card = rest & -rest
            rest ^= card
            urge = self.urge_to_throw(card, loose, rival)
            if not best or urge > strongest:
                best, strongest = card, urge
        return best


def cheapest_to_shed(hand: i64, taken: i64) -> i64:
    """The card whose loss leaves the least deadwood, be it loose or melded."""
    best: i64 = 0
    least: i64 = 0
    rest = hand & ~taken
    while rest:
        card = rest & -rest
        rest ^= card
        left = pips_in(unmelded(hand ^ card))
        if not best or left < least:
            best, least = card, left
    return best


@final
class Table:
    """Its results are the hand's points for `me`, and negative if the rival scores them.

    The two draw from opposite ends of `stock`, so that neither changes the other's luck.
    """

    def __init__(self, options: Options) -> None:
        self.gin_bonus: Final[i64] = options.gin_bonus
        self.undercut_bonus: Final[i64] = options.undercut_bonus
        self.me: Final = Player(CAREFUL)
        self.rival: Final = Player(CAREFUL)
        self.stock: list[int] = []
        self.left: i64 = 0
        self._drawn: i64 = 0
        self._drawn_by_rival: i64 = 0

    def set_up(self, me: Player, rival: Player, stock: list[int], left: i64) -> None:
        self.me.become(me)
        self.rival.become(rival)
        self.stock, self.left = stock, left
        self._drawn = self._drawn_by_rival = 0

    def play_on(self, mover: Player, upcard: i64, must_take: bool = False) -> i64:
        """From the start of a turn. With no `upcard`, the mover draws."""
        for _ in range(_MOST_TURNS):
            if self.left <= DEAD_STOCK:
                break
            other = self.rival if mover is self.me else self.me
            taken = upcard if must_take or (upcard and mover.wants(upcard, self.left)) else 0
            mover.hand |= taken if taken else self._draw(mover)
            mover.shown |= taken
            loose, must_take = unmelded(mover.hand), False
            dearest = highest(loose & ~taken)
            if not dearest:
                dearest = cheapest_to_shed(mover.hand, taken)
                loose = unmelded(mover.hand ^ dearest) | dearest
            deadwood = pips_in(loose ^ dearest)
            if not deadwood or mover.knocks_with(deadwood, self.left):
                mover.throw(dearest)
                return self.knock(mover)
            upcard = mover.least_missed(loose, taken, other)
            mover.throw(upcard)
            mover = other
        return 0

    def knock(self, knocker: Player) -> i64:
        loose = unmelded(knocker.hand)
        theirs = unmelded((self.rival if knocker is self.me else self.me).hand)
        if loose:
            points = pips_in(not_laid_off(theirs, knocker.hand ^ loose)) - pips_in(loose)
            if points <= 0:
                points -= self.undercut_bonus
        else:
            points = self.gin_bonus + pips_in(theirs)
        return points if knocker is self.me else -points

    def _draw(self, mover: Player) -> i64:
        self.left -= 1
        if mover is self.me:
            self._drawn += 1
            return self.stock[self._drawn - 1]
        self._drawn_by_rival += 1
        return self.stock[len(self.stock) - self._drawn_by_rival]
