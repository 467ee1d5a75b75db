"""Cheat with a real deck: a tally of wins."""

from __future__ import annotations

from ...engine.sheet import Item
from ...engine.text import Text
from ...engine.zones import Seat
from ...forms import Answers, Question, Scorer, one_player
from . import scoring
from .rules import ACE_OF_SPADES, deck_for
from .scoring import Entry, Options


class CheatSheet(Scorer[Options, Entry]):
    one_deal = True
    open_table = True

    def coming(self) -> list[Text]:
        return [Text("cheat.sheet.cards", n=len(deck_for(self.options)), card=ACE_OF_SPADES)]

    def questions(self, answers: Answers) -> list[Question]:
        return [one_player("winner", Text("cheat.sheet.winner"))]

    def entry(self, answers: Answers) -> Entry:
        """How many cards the others hold decides nothing."""
        return Entry(tuple(int(seat != answers.player("winner")) for seat in range(self.players)))

    def score(self, entry: Entry) -> list[Item]:
        return scoring.score(entry)

    def winners(self) -> list[Seat]:
        return scoring.winners(self.entries[-1])
