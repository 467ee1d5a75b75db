"""Who takes a trick of Hearts, and what it costs them."""

from __future__ import annotations

from collections.abc import Sequence

from ...engine.cards import HEARTS, NO_SUIT, Card, Cards
from ...engine.text import Text
from ...forms.referee import TrickReferee
from ...mechanics.trumps import Ranking
from . import scoring
from .rules import DECK_FOR, JACK_OF_DIAMONDS, QUEEN_OF_SPADES
from .scoring import Entry, Options


class HeartsReferee(TrickReferee[Options]):
    house_rules = ("jack_of_diamonds",)
    trumps = (NO_SUIT,)

    def why_left_out(self, card: Card, played: int) -> Text | None:
        if card in DECK_FOR[played]:
            return None
        return Text("hearts.referee.left_out", card=card, n=played)

    def remark(self, played: Sequence[Card], ranking: Ranking) -> Text:
        """Scored as a round in which seat 0 took this trick, and seat 1 the cards that it lacks."""
        taken = Cards.collect(list(played))
        queen, jack = (0 if card in taken else 1 for card in (QUEEN_OF_SPADES, JACK_OF_DIAMONDS))
        items = scoring.score(Entry((len(taken.of(HEARTS)), 0), queen, jack), self.options)
        return Text("hearts.referee.worth", n=sum(each.points for each in items if each.seat == 0))
