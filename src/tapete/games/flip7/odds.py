"""The exact odds of a row against the counted deck. A card is its number, or one of these kinds."""

from __future__ import annotations

from typing import Final, final

from ...engine.cards import JOKER, Card
from .faces import Faces
from .scoring import SEVEN, SEVEN_BONUS

SECOND_CHANCE: Final = 0
HIGHEST: Final = 13
DOUBLER: Final = 14
FREEZER: Final = 15
FORCER: Final = 16
KINDS: Final = 17


def kind_of(card: Card, faces: Faces) -> int:
    if card in faces.actions:
        return FORCER if card.suit.red else FREEZER
    return SECOND_CHANCE if card is JOKER else DOUBLER if card in faces.doublers else card.number


def counted(cards: list[int]) -> list[int]:
    counts = [0] * KINDS
    for card in cards:
        counts[card] += 1
    return counts


@final
class Row:
    def __init__(self, cards: list[int]) -> None:
        self.numbers: list[int] = []
        self.added_up = 0
        self.doubled = False
        self.protected = False
        for card in cards:
            self.add(card)

    def become(self, other: Row) -> None:
        self.numbers, self.added_up = other.numbers.copy(), other.added_up
        self.doubled, self.protected = other.doubled, other.protected

    def add(self, card: int) -> None:
        if card == SECOND_CHANCE:
            self.protected = True
        elif card == DOUBLER:
            self.doubled = True
        else:
            self.numbers.append(card)
            self.added_up += card

    def has(self, card: int) -> bool:
        return card in self.numbers

    def worth(self) -> int:
        bonus = SEVEN_BONUS if len(self.numbers) == SEVEN else 0
        return self.added_up * (2 if self.doubled else 1) + bonus


def after_a_hit(row: Row, coming: list[int], later: list[int], ahead: int) -> float:
    """The points to expect from a hit, and then from up to `ahead` more wherever they pay.

    The cards are counted by kind, and `later` replaces `coming` if it runs out. A king is taken to
    be aimed at someone else, so it changes nothing.
    """
    if not sum(coming[:FREEZER]):
        coming = later
    cards = sum(coming[:FREEZER])
    if not cards:
        return row.worth()
    points, after = 0.0, Row([])
    for card in range(FREEZER):
        copies = coming[card]
        if not copies or (row.has(card) and not row.protected):
            continue
        after.become(row)
        if row.has(card):
            after.protected = False
        else:
            after.add(card)
        best = float(after.worth())
        if ahead and len(after.numbers) < SEVEN:
            coming[card] -= 1
            best = max(best, after_a_hit(after, coming, later, ahead - 1))
            coming[card] += 1
        points += copies * best
    return points / cards
