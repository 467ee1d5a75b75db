"""Poker hands: the best five of up to seven cards, and how two of them compare."""

from __future__ import annotations

from enum import IntEnum
from typing import Final, final

from ..engine.cards import DECK, SUITS, Card, Cards, Rank
from ..engine.errors import Refusal
from ..engine.text import Text

HAND_SIZE: Final = 5
MOST_CARDS: Final = 7


class Category(IntEnum):
    """From worst to best. A royal flush is only the highest straight flush, but it has a name."""

    HIGH_CARD = 0
    PAIR = 1
    TWO_PAIR = 2
    TRIPS = 3
    STRAIGHT = 4
    FLUSH = 5
    FULL_HOUSE = 6
    QUADS = 7
    STRAIGHT_FLUSH = 8
    ROYAL_FLUSH = 9


@final
class Hand:
    """Five cards, in the order in which they break ties. The better hand is the greater.

    Suits never break a tie, so hands with different cards can be equal.
    """

    def __init__(self, category: Category, cards: list[Card]) -> None:
        strength = int(category)
        for card in cards:
            strength = strength * 15 + _rank(card)
        self.category: Final = category
        self.cards: Final = tuple(cards)
        self.strength: Final[int] = strength

    @property
    def kind(self) -> Text:
        """Its category alone: "Pair"."""
        return Text(f"holdem.kind.{self.category.name.lower()}")

    @property
    def name(self) -> Text:
        """As a player would call it: "Pair of queens"."""
        first = self.cards[0]
        return Text(
            f"holdem.hand.{self.category.name.lower()}",
            ranks=Text(f"holdem.ranks.{_rank(first)}"),
            first=_index(first),
            second=_index(self.cards[3]),  # The lesser group always has the fourth card.
            last=_index(self.cards[4]),
            suit=first.suit,
        )

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Hand) and self.strength == other.strength

    def __lt__(self, other: Hand) -> bool:
        return self.strength < other.strength

    def __le__(self, other: Hand) -> bool:
        return self.strength <= other.strength

    def __gt__(self, other: Hand) -> bool:
        return self.strength > other.strength

    def __ge__(self, other: Hand) -> bool:
        return self.strength >= other.strength

    def __hash__(self) -> int:
        return hash(self.strength)

    def __reduce__(self) -> tuple[object, ...]:
        return best_hand, (Cards.collect(list(self.cards)),)

    def __repr__(self) -> str:
        return f"<{self.category.name.lower()}: {' '.join([card.name for card in self.cards])}>"


def best_hand(cards: Cards) -> Hand:
    """The best hand among five to seven different cards. Any others raise `Refusal`.

    >>> best_hand(Cards.parse("Ks Kd 9c 9h 5s 4c 4d"))
    <two_pair: Kd Ks 9c 9h 5s>
    >>> best_hand(Cards.parse("As 2d 3c 4d 5h")) < best_hand(Cards.parse("2c 3c 4d 5h 6s"))
    True
    """
    if not cards <= DECK:
        raise Refusal(Text("refusal.deck_has_extra", cards=cards - DECK))
    if not HAND_SIZE <= len(cards) <= MOST_CARDS:
        raise Refusal(Text("holdem.refusal.hand_size", n=len(cards)))
    # Seven cards with a flush or a straight have no room for a full house or four of a kind.
    for suit in SUITS:
        suited = cards & suit.cards
        if len(suited) >= HAND_SIZE:
            return _best_of_one_suit(suited.listed()[::-1])
    groups = _by_rank(cards)
    straight = _straight([group[0] for group in groups]) if len(groups) >= HAND_SIZE else []
    return Hand(Category.STRAIGHT, straight) if straight else _best_of_groups(groups)


def _rank(card: Card) -> int:
    return 14 if card.number == 1 else card.number


def _index(card: Card) -> str:
    """What is printed in its corner."""
    return card.name[0].replace("T", "10")


def _by_rank(cards: Cards) -> list[list[Card]]:
    """The cards of each rank, from the highest down."""
    groups: list[list[Card]] = []
    for card in sorted(cards.listed(), key=_rank, reverse=True):
        if groups and groups[-1][0].rank is card.rank:
            groups[-1].append(card)
        else:
            groups.append([card])
    return groups


def _straight(high_first: list[Card]) -> list[Card]:
    """The highest five in a row among cards of different ranks. An ace may also go below a 2."""
    for top in range(len(high_first) - 4):
        if _rank(high_first[top]) - _rank(high_first[top + 4]) == 4:
            return high_first[top : top + HAND_SIZE]
    if high_first[0].rank is Rank.ACE and high_first[-4].rank is Rank.FIVE:
        return [*high_first[-4:], high_first[0]]
    return []


def _best_of_one_suit(high_first: list[Card]) -> Hand:
    straight = _straight(high_first)
    if not straight:
        return Hand(Category.FLUSH, high_first[:HAND_SIZE])
    royal = straight[0].rank is Rank.ACE
    return Hand(Category.ROYAL_FLUSH if royal else Category.STRAIGHT_FLUSH, straight)


def _best_of_groups(groups: list[list[Card]]) -> Hand:
    largest = sorted(groups, key=len, reverse=True)
    first, second = largest[0], largest[1]
    if len(first) == 4:
        category, made = Category.QUADS, first
    elif len(second) > 1:
        category = Category.FULL_HOUSE if len(first) == 3 else Category.TWO_PAIR
        made = first + second[:2]
    elif len(first) > 1:
        category, made = Category.TRIPS if len(first) == 3 else Category.PAIR, first
    else:
        category, made = Category.HIGH_CARD, first
    kickers = [group[0] for group in groups if group[0] not in made]
    return Hand(category, (made + kickers)[:HAND_SIZE])
