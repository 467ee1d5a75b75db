"""Euchre with a real deck."""

from __future__ import annotations

from collections.abc import Sequence

from ...engine.sheet import Item
from ...engine.text import Text
from ...engine.zones import Seat
from ...forms import Answers, Distance, Kind, Question, Scorer, numbers, one_player, switch, towards
from ...mechanics.partners import SIDES
from . import scoring
from .scoring import TARGET_SCORE, TRICKS, Entry, Options


class EuchreSheet(Scorer[Options, Entry]):
    def coming(self) -> list[Text]:
        return [Text("euchre.sheet.cards", n=TRICKS, who=self.from_the_dealers_left()[0])]

    def questions(self, answers: Answers) -> list[Question]:
        nobody = None if self.options.stick_the_dealer else Text("euchre.sheet.all_passed")
        return [
            one_player("maker", Text("euchre.sheet.maker"), nobody),
            switch("alone", Text("euchre.sheet.alone"), needs="maker"),
            Question(
                name="tricks",
                kind=Kind.NUMBER,
                label=Text("euchre.sheet.tricks"),
                choices=numbers(range(TRICKS + 1)),
                needs="maker",
            ),
        ]

    def entry(self, answers: Answers) -> Entry:
        return Entry(answers.player("maker"), answers.number("tricks"), answers.switch("alone"))

    def flaws(self, entry: Entry) -> list[Text]:
        return [Text("euchre.sheet.too_many", n=TRICKS)] if entry.tricks > TRICKS else []

    def score(self, entry: Entry) -> list[Item]:
        return scoring.score(entry)

    def cell(self, entry: Entry, side: Sequence[Seat]) -> Text | None:
        if entry.maker is None:
            return Text("euchre.sheet.all_passed")
        key = "euchre.sheet.cell_alone" if entry.alone else "euchre.sheet.cell"
        return Text(key, n=entry.tricks, tricks=TRICKS) if entry.maker in side else None

    def sides(self) -> Sequence[Sequence[Seat]]:
        return SIDES

    def winners(self) -> list[Seat]:
        return scoring.winners(self.totals, self.rounds)

    def distance(self) -> Distance:
        return towards(TARGET_SCORE, self.totals)
