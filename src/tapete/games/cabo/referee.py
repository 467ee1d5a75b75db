"""What a Cabo row adds up to."""

from __future__ import annotations

from collections.abc import Sequence

from ...engine.cards import Card
from ...engine.errors import Refusal
from ...engine.text import Text
from ...forms.referee import Sum, SumReferee, item
from .faces import is_red_king, value
from .scoring import Options


class CaboReferee(SumReferee[Options]):
    has_jokers = True
    group = "row"

    def add_up(self, cards: Sequence[Card]) -> Sum:
        if Card.parse("K") in cards:
            raise Refusal(Text("cabo.referee.which_king"))
        red_king, other = Text("cabo.referee.item.red_king"), Text("referee.item.card")
        items = [item(red_king if is_red_king(c) else other, [c], value(c)) for c in cards]
        return Sum(items, sum(map(value, cards)))
