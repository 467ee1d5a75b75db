"""What a Golf grid adds up to."""

from __future__ import annotations

from collections.abc import Sequence

from ...engine.cards import Card
from ...engine.text import Text
from ...forms.referee import Item, Sum, SumReferee, item
from .grid import COLUMNS, PLACES, cancelled, facing, points_in_view, value
from .scoring import Options


class GolfReferee(SumReferee[Options]):
    house_rules = ("use_jokers", "joker_value", "two_value")
    has_jokers = True
    group, size, columns = "grid", PLACES, COLUMNS

    def why_no_joker(self) -> Text | None:
        return None if self.options.use_jokers else Text("golf.referee.jokers_off")

    def add_up(self, cards: Sequence[Card]) -> Sum:
        items = [self._column(cards, at) for at in range(COLUMNS)]
        return Sum(items, points_in_view(list(cards), self.options))

    def _column(self, cards: Sequence[Card], at: int) -> Item:
        column = (cards[at], cards[facing(at)])
        if cancelled(list(cards), at):
            return item(Text("golf.referee.item.paired_column", n=at + 1), column, 0)
        top, bottom = (value(card, self.options) for card in column)
        label = Text("golf.referee.item.column", n=at + 1, top=top, bottom=bottom)
        return item(label, column, top + bottom)
