"""Palace with a real deck: a tally of who went out first, and of who never did."""

from __future__ import annotations

from ...engine.sheet import Item
from ...engine.text import Text
from ...engine.zones import Seat
from ...forms import Answers, Question, Scorer, one_player
from . import scoring
from .rules import LAYER
from .scoring import Entry, Options


class PalaceSheet(Scorer[Options, Entry]):
    one_deal = True
    open_table = True

    def coming(self) -> list[Text]:
        return [Text("palace.sheet.cards", n=LAYER)]

    def questions(self, answers: Answers) -> list[Question]:
        winner = one_player("winner", Text("palace.sheet.winner"))
        loser = one_player("loser", Text("palace.sheet.loser"))
        return [winner] if self.players == 2 else [winner, loser]

    def entry(self, answers: Answers) -> Entry:
        """The places in between decide nothing, so those seats tie, with one card each."""
        winner, loser = answers.number("winner"), answers.player("loser")
        held = [0 if seat == winner else 1 + (seat == loser) for seat in range(self.players)]
        return Entry((winner,), tuple(held))

    def flaws(self, entry: Entry) -> list[Text]:
        one_loser = len(scoring.losers(entry)) == 1
        return [] if one_loser else [Text("palace.sheet.both", who=entry.went_out[0])]

    def score(self, entry: Entry) -> list[Item]:
        return scoring.score(entry)

    def next_dealer(self, entry: Entry) -> Seat:
        return scoring.next_dealer(entry, self.dealer)

    def winners(self) -> list[Seat]:
        return scoring.winners(self.entries[-1])

    def losers(self) -> list[Seat]:
        return scoring.losers(self.entries[-1])
