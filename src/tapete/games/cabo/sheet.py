"""Cabo with a real deck."""

from __future__ import annotations

from collections.abc import Sequence

from ...engine.cards import DECK_WITH_JOKERS
from ...engine.sheet import Item
from ...engine.text import Text
from ...engine.zones import Seat
from ...forms import Answers, Distance, Question, Scorer, figures, one_player
from . import scoring
from .faces import value
from .rules import ROW_LENGTH
from .scoring import LIMIT, Entry, Options

VALUES = [value(card) for card in DECK_WITH_JOKERS]
LEAST = sum(each for each in VALUES if each < 0)
MOST = sum(each for each in VALUES if each > 0)
FREE_CARDS = sum(each <= 0 for each in VALUES)


class CaboSheet(Scorer[Options, Entry]):
    open_table = True

    def coming(self) -> list[Text]:
        return [Text("cabo.sheet.cards", n=ROW_LENGTH, who=self.from_the_dealers_left()[0])]

    def questions(self, answers: Answers) -> list[Question]:
        return [
            one_player("caller", Text("cabo.sheet.caller"), Text("sheet.ask.nobody")),
            figures("sum", Text("cabo.sheet.sum"), range(self.players), negative=True),
        ]

    def entry(self, answers: Answers) -> Entry:
        return Entry(answers.numbers("sum"), answers.player("caller"))

    def flaws(self, entry: Entry) -> list[Text]:
        low = [held for held in entry.sums if held <= 0]
        if sum(low) < LEAST:
            return [Text("cabo.sheet.too_low", least=LEAST)]
        if sum(max(1, -held) for held in low) > FREE_CARDS:
            return [Text("cabo.sheet.too_many_low", n=FREE_CARDS)]
        if sum(entry.sums) > MOST:
            return [Text("cabo.sheet.too_high", n=sum(entry.sums), most=MOST)]
        return []

    def score(self, entry: Entry) -> list[Item]:
        return scoring.score(entry, self.totals, self.options)

    def cell(self, entry: Entry, side: Sequence[Seat]) -> Text | None:
        if any(
            item.seat in side and item.label == "cabo.item.halved" for item in self.score(entry)
        ):
            return Text("cabo.sheet.cell_halved")
        return Text("cabo.sheet.cell_called") if entry.caller in side else None

    def winners(self) -> list[Seat]:
        return scoring.winners(self.totals, self.rounds)

    def distance(self) -> Distance:
        end, highest = LIMIT + 1, max(self.totals)
        left = Text("cabo.sheet.left", limit=LIMIT, n=max(0, end - highest))
        return Distance(left, min(1, max(0, highest / end)))
