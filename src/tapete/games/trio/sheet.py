"""Trio with a real deck: a tally of wins."""

from __future__ import annotations

from collections.abc import Sequence

from ...engine.sheet import Item
from ...engine.text import Text
from ...engine.zones import Seat
from ...forms import Answers, Question, Scorer, one_player
from . import scoring
from .rules import CENTRE_SIZE, HAND_SIZE
from .scoring import SEVENS, Entry, Options


class TrioSheet(Scorer[Options, Entry]):
    one_deal = True
    open_table = True

    def coming(self) -> list[Text]:
        each, centre = HAND_SIZE[self.players], CENTRE_SIZE[self.players]
        cards = Text("trio.sheet.cards", n=each, centre=centre, who=self.from_the_dealers_left()[0])
        return [Text("trio.sheet.deck"), cards]

    def questions(self, answers: Answers) -> list[Question]:
        label = Text("trio.sheet.winning_pair" if self.options.teams else "trio.sheet.winner")
        return [one_player("winner", label)]

    def entry(self, answers: Answers) -> Entry:
        """Which trios won does not matter to the tally, and the sevens win under every option."""
        winner = answers.player("winner")
        return Entry(tuple((SEVENS,) if seat == winner else () for seat in range(self.players)))

    def score(self, entry: Entry) -> list[Item]:
        return scoring.score(entry, self.options)

    def sides(self) -> Sequence[Sequence[Seat]]:
        sides = [scoring.side_of(seat, self.players, self.options) for seat in range(self.players)]
        return [side for seat, side in enumerate(sides) if side[0] == seat]

    def winners(self) -> list[Seat]:
        return scoring.winners(self.entries[-1], self.options)
