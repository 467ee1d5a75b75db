"""What the cards left in a hand of Crazy Eights add up to."""

from __future__ import annotations

from collections.abc import Sequence

from ...engine.cards import Card, Cards
from ...engine.text import Text
from ...forms.referee import Sum, SumReferee, item, with_suits
from .faces import WILD, hand_value, value
from .scoring import Options


class CrazyEightsReferee(SumReferee[Options]):
    house_rules = ("uno_mode",)
    has_jokers = True

    def why_no_joker(self) -> Text | None:
        return None if self.options.uno_mode else Text("crazy_eights.referee.jokers_in_uno")

    def add_up(self, cards: Sequence[Card]) -> Sum:
        hand = with_suits(cards)
        wild, other = Text("crazy_eights.referee.item.wild"), Text("referee.item.card")
        items = [item(wild if c in WILD else other, [typed], value(c)) for typed, c in hand]
        return Sum(items, hand_value(Cards.collect([card for _, card in hand])))
