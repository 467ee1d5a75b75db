"""Who takes a trick of Euchre."""

from __future__ import annotations

from ...engine.cards import SUITS, Card, Rank, Suit
from ...engine.text import Text
from ...forms.referee import TrickReferee
from ...mechanics.trumps import Ranking, with_bowers
from .rules import NINE_TO_ACE
from .scoring import Options


class EuchreReferee(TrickReferee[Options]):
    trumps = (*reversed(SUITS),)
    may_sit_out = 1  # A lone hand's partner.

    def why_left_out(self, card: Card, played: int) -> Text | None:
        return None if card in NINE_TO_ACE else Text("euchre.referee.left_out", card=card)

    def ranking(self, trumps: Suit) -> Ranking:
        return with_bowers(trumps)

    def rule(self, winner: Card, ranking: Ranking, led: Suit) -> Text:
        if winner.rank is not Rank.JACK or winner not in ranking.trump_cards:
            return super().rule(winner, ranking, led)
        if winner.suit is ranking.trumps:
            return Text("euchre.referee.rule.right_bower", trumps=ranking.trumps)
        return Text("euchre.referee.rule.left_bower", card=winner, trumps=ranking.trumps)
