"""What cards are worth in Regicide, which go together, and what they do to an enemy."""

from __future__ import annotations

from typing import Final, final

from ...engine.cards import (
    CLUBS,
    DIAMONDS,
    FACES,
    HEARTS,
    JOKER,
    NO_CARDS,
    SPADES,
    Card,
    Cards,
    Rank,
    Suit,
)

HAND_SIZE_FOR: Final = {1: 8, 2: 7, 3: 6, 4: 5}
COMBO_LIMIT: Final = 10
ACES: Final = Cards.ranked(Rank.ACE)

_COURT_VALUES: Final = {Rank.JACK: 10, Rank.QUEEN: 15, Rank.KING: 20}
_VALUES: Final = {card: _COURT_VALUES.get(card.rank, card.number) for card in FACES}
_COMBO_RANKS: Final = [Cards.ranked(Rank(number)) for number in range(2, COMBO_LIMIT // 2 + 1)]


def value(card: Card) -> int:
    """An ace is 1 and a jester 0. A court's value is also its attack."""
    return _VALUES[card]


def total(cards: Cards) -> int:
    return sum([_VALUES[card] for card in cards.listed()])


def full_health(enemy: Card) -> int:
    return 2 * value(enemy)


@final
class Blow:
    """What a play does. Each suit in it acts once, at its whole value, unless it is `immune`."""

    def __init__(self, cards: Cards, immune: Suit | None) -> None:
        worth, acting = total(cards), cards if immune is None else cards - immune.cards
        self.heals: Final[int] = worth if acting.of(HEARTS) else 0
        self.draws: Final[int] = worth if acting.of(DIAMONDS) else 0
        self.shields: Final[int] = worth if acting.of(SPADES) else 0
        self.damage: Final[int] = 2 * worth if acting.of(CLUBS) else worth


def groups(hand: Cards) -> list[Cards]:
    """The plays of several cards: an ace with one other, or one number adding up to 10 at most.

    >>> groups(Cards.parse("Ac 4d 4h 4s Jk"))
    [Ac 4d, Ac 4h, Ac 4s, 4d 4h, 4d 4s, 4h 4s]
    """
    found: list[Cards] = []
    partners = hand - hand.among(JOKER.alone)
    for ace in hand.among(ACES):
        partners = partners.without(ace)
        found.extend([ace.alone | other.alone for other in partners])
    for rank in _COMBO_RANKS:
        alike = hand.among(rank)
        for size in range(2, len(alike) + 1):
            if size * value(alike.lowest()) <= COMBO_LIMIT:
                found.extend([alike.combination(size, n) for n in range(alike.ways_to_pick(size))])
    return found


def every_play(hand: Cards) -> list[Cards]:
    return [card.alone for card in hand.distinct()] + groups(hand)


def any_that_pay(hand: Cards, damage: int) -> int:
    """The fewest cards that are worth `damage` whichever they are."""
    values = sorted([value(card) for card in hand.listed()])
    size = 0
    while size <= len(values) and sum(values[:size]) < damage:
        size += 1
    return size


def payments(hand: Cards, damage: int, fewer_than: int) -> list[Cards]:
    """Every different set of `fewer_than` so many cards that is worth at least `damage`."""
    worth = {NO_CARDS: 0}
    for card in hand.listed():
        for cards, amount in list(worth.items()):
            if len(cards) + 1 < fewer_than:
                worth[cards.with_another(card)] = amount + value(card)
    return [cards for cards, amount in worth.items() if amount >= damage]
