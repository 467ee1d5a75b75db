"""Who takes a trick of Oh Hell."""

from __future__ import annotations

from ...engine.cards import JOKER, NO_SUIT, SUITS, Card, Suit
from ...engine.text import Text
from ...forms.referee import TrickReferee
from ...mechanics.trumps import Ranking
from .scoring import Options


class OhHellReferee(TrickReferee[Options]):
    house_rules = ("wizards",)
    has_jokers = True
    trumps = (*reversed(SUITS), NO_SUIT)

    def why_no_joker(self) -> Text | None:
        return None if self.options.wizards else Text("oh_hell.referee.no_wizards")

    def role(self, card: Card, ranking: Ranking, led: Suit) -> Text:
        if card is JOKER:
            return Text("oh_hell.referee.item.wizard")
        return super().role(card, ranking, led)

    def rule(self, winner: Card, ranking: Ranking, led: Suit) -> Text:
        if winner is JOKER:
            return Text("oh_hell.referee.rule.wizard")
        return super().rule(winner, ranking, led)
