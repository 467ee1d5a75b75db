"""Poker hands, and why one beats another."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from functools import total_ordering
from typing import ClassVar, Final

from ..engine.cards import Card, Cards
from ..engine.inputs import wrong_type
from ..engine.text import Text
from ..forms.referee import Item, item
from ..games.holdem.rules import FLOP, FULL_BOARD, HOLE_CARDS
from ..mechanics.poker import HAND_SIZE, MOST_CARDS, Category, Hand, best_hand
from .reading import Given, Unfinished, label_of, text_of, without_jokers
from .results import Result

# How many of the five cards give a hand its name. The rest are kickers.
_MADE_OF: Final = {
    Category.HIGH_CARD: 1,
    Category.PAIR: 2,
    Category.TWO_PAIR: 4,
    Category.TRIPS: 3,
    Category.QUADS: 4,
}


@total_ordering
@dataclass(frozen=True, eq=False, repr=False, kw_only=True)
class PokerHand(Result):
    """Its `category`, such as `two_pair`, and its `best` five cards.

    The better hand is the greater. Suits break no tie, so different cards can be equal.
    """

    _FIGURES: ClassVar = ("category", "best")

    category: str
    best: tuple[Card, ...]
    _strength: int

    def __eq__(self, other: object) -> bool:
        return self._strength == other._strength if isinstance(other, PokerHand) else NotImplemented

    def __lt__(self, other: object) -> bool:
        return self._strength < other._strength if isinstance(other, PokerHand) else NotImplemented

    def __hash__(self) -> int:
        return hash(self._strength)


@dataclass(frozen=True, eq=False, repr=False, kw_only=True)
class Showdown(Result):
    """The `winners` among the hands, from 0, and each hand's place in `places`, from 1."""

    _FIGURES: ClassVar = ("winners", "places")

    winners: tuple[int, ...]
    places: tuple[int, ...]


def poker(cards: Given) -> PokerHand:
    """The best five of five to seven cards.

    >>> poker("As 2d 3c 4d 5h") < poker("2c 3c 4d 5h 6s")
    True
    """
    reading = without_jokers()
    hand = best_hand(Cards.collect(list(reading.take("hand", cards, HAND_SIZE, MOST_CARDS))))
    made, category = _MADE_OF.get(hand.category, HAND_SIZE), hand.category.name.lower()
    kickers = [item(Text("referee.item.kickers"), hand.cards[made:])] if made < HAND_SIZE else []
    return PokerHand(
        _reading=reading,
        verdict=hand.name,
        items=(Item(category, hand.cards[:made], None, hand.kind), *kickers),
        category=category,
        best=hand.cards,
        _strength=hand.strength,
    )


def showdown(hands: Sequence[Given], board: Given = "") -> Showdown:
    """Ranks hands of two cards with a board of three to five, or of five to seven with none."""
    if not isinstance(hands, list | tuple):
        raise wrong_type("hands", "a list of hands", hands)
    reading = without_jokers()
    shared: tuple[Card, ...] = ()
    if text_of("board", board).strip():
        shared = reading.take("board", board, FLOP, FULL_BOARD)
    if not hands:
        raise Unfinished(Text("referee.refusal.no_hands"))
    sizes = (HOLE_CARDS, HOLE_CARDS) if shared else (HAND_SIZE, MOST_CARDS)
    best = [
        best_hand(Cards.collect([*reading.take("hand", hand, *sizes, number=at + 1), *shared]))
        for at, hand in enumerate(hands)
    ]
    places = tuple(1 + sum(other > hand for other in best) for hand in best)
    winners = tuple(at for at, place in enumerate(places) if place == 1)
    top = best[winners[0]]
    in_order = sorted(range(len(best)), key=places.__getitem__)
    reasons = [Text("referee.poker.same_five")] if len(winners) > 1 else []
    reasons += [_why(top, best[at], at + 1) for at in in_order[len(winners) :]]
    if 0 < len(shared) < FULL_BOARD:
        reasons.append(Text("referee.poker.more_to_come", n=FULL_BOARD - len(shared)))
    return Showdown(
        _reading=reading,
        verdict=top.name if len(best) == 1 else _verdict(winners, top),
        items=tuple(_line(best[at], at + 1) for at in in_order),
        reasons=tuple(reasons),
        winners=winners,
        places=places,
    )


def _line(hand: Hand, number: int) -> Item:
    label = Text("referee.whose", group=label_of("hand", number), what=hand.name)
    return Item(hand.category.name.lower(), hand.cards, None, label)


def _verdict(winners: tuple[int, ...], top: Hand) -> Text:
    *others, last = [str(at + 1) for at in winners]
    if others:
        return Text("referee.poker.tie", others=", ".join(others), last=last, hand=top.name)
    return Text("referee.poker.wins", n=last, hand=top.name)


def _why(top: Hand, beaten: Hand, number: int) -> Text:
    if top.category is not beaten.category:
        return Text("referee.poker.by_kind", n=number, better=top.kind, worse=beaten.kind)
    at = next(at for at in range(HAND_SIZE) if top.cards[at].rank is not beaten.cards[at].rank)
    if at >= _MADE_OF.get(top.category, HAND_SIZE):
        key = "referee.poker.by_kicker"
    elif at == 0:
        key = "referee.poker.by_rank"
    else:
        key = "referee.poker.by_next" if top.category is Category.FLUSH else "referee.poker.by_pair"
    return Text(key, n=number, better=top.cards[at], worse=beaten.cards[at])
