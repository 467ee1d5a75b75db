"""What each card is in Flip 7, under the house rules in force."""

from __future__ import annotations

from typing import Final, final

from ...engine.cards import DECK, NO_CARDS, Card, Cards, Rank
from .scoring import SEVEN, SEVEN_BONUS, Options

_SAME_VALUE: Final = {card: Cards.ranked(card.rank) for card in DECK.listed()}


@final
class Faces:
    """Every card but the jokers is an action, a doubler or a number."""

    def __init__(self, options: Options) -> None:
        actions = Cards.ranked(Rank.KING) if options.action_mode else NO_CARDS
        doublers = Cards.ranked(Rank.QUEEN) if options.queens_double else NO_CARDS
        self.actions: Final = actions
        self.doublers: Final = doublers
        self.numbers: Final = DECK - actions - doublers

    def repeats(self, card: Card, row: Cards) -> bool:
        """Whether `card` is a number that another card of the row has too."""
        return card in self.numbers and bool(row.without(card) & _SAME_VALUE[card])

    def count(self, row: Cards) -> int:
        """How far a row has got towards seven."""
        return len(row & self.numbers)

    def added_up(self, row: Cards) -> int:
        return sum([card.number for card in (row & self.numbers).listed()])

    def doubles(self, row: Cards) -> bool:
        return bool(row & self.doublers)

    def worth(self, row: Cards) -> int:
        """What a row with no repeated number would score."""
        bonus = SEVEN_BONUS if self.count(row) == SEVEN else 0
        return self.added_up(row) * (2 if self.doubles(row) else 1) + bonus
