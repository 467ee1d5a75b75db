"""Gin Rummy with a real deck."""

from __future__ import annotations

from collections.abc import Sequence

from ...engine.sheet import Item
from ...engine.text import Text
from ...engine.zones import Seat
from ...forms import Answers, Choice, Distance, Kind, Question, Scorer, numbers, one_player, towards
from . import scoring
from .rules import HAND_SIZE, KNOCK_LIMIT
from .scoring import Entry, Options

MOST_DEADWOOD = 98  # Two each of K, Q, J, 10 and 9, with no run among them.


class GinRummySheet(Scorer[Options, Entry]):
    def coming(self) -> list[Text]:
        return [Text("gin_rummy.sheet.cards", n=HAND_SIZE, who=self.from_the_dealers_left()[0])]

    def questions(self, answers: Answers) -> list[Question]:
        gin = answers.given("knocked_with") == 0  # Nothing is laid off against it.
        return [
            one_player("knocker", Text("gin_rummy.sheet.knocker"), Text("gin_rummy.sheet.nobody")),
            Question(
                name="knocked_with",
                kind=Kind.NUMBER,
                label=Text("gin_rummy.sheet.knocked_with"),
                choices=[
                    Choice(0, Text("gin_rummy.sheet.gin")),
                    *numbers(range(1, KNOCK_LIMIT + 1)),
                ],
                needs="knocker",
            ),
            Question(
                name="defended_with",
                kind=Kind.NUMBER,
                label=Text(
                    "gin_rummy.sheet.defended_gin" if gin else "gin_rummy.sheet.defended_with"
                ),
                needs="knocker",
            ),
        ]

    def entry(self, answers: Answers) -> Entry:
        knocker = answers.player("knocker")
        return Entry(knocker, answers.number("knocked_with"), answers.number("defended_with"))

    def flaws(self, entry: Entry) -> list[Text]:
        flaws, knock = [], entry.knocker_deadwood
        if knock > KNOCK_LIMIT:
            flaws.append(
                Text("gin_rummy.sheet.knock_too_high", who=entry.knocker, n=knock, most=KNOCK_LIMIT)
            )
        if entry.defender_deadwood > MOST_DEADWOOD:
            flaws.append(Text("gin_rummy.sheet.too_much", most=MOST_DEADWOOD))
        return flaws

    def score(self, entry: Entry) -> list[Item]:
        return scoring.score(entry, list(self.entries), self.options)

    def cell(self, entry: Entry, side: Sequence[Seat]) -> Text:
        if entry.knocker is None:
            return Text("gin_rummy.sheet.cell_void")
        if entry.knocker not in side:
            return Text("gin_rummy.sheet.cell_defence", n=entry.defender_deadwood)
        knock = entry.knocker_deadwood
        return Text("gin_rummy.sheet.cell_knock" if knock else "gin_rummy.sheet.gin", n=knock)

    def next_dealer(self, entry: Entry) -> Seat:
        return scoring.next_dealer(self.dealer, entry.knocker)

    def winners(self) -> list[Seat]:
        return scoring.winners(list(self.entries), self.totals, self.options)

    def distance(self) -> Distance:
        """Only the points of hands count towards the target, so adjustments do not."""
        points, _ = scoring.standing(list(self.entries), self.options)
        return towards(self.options.target_score, points)

    def note(self, side: Sequence[Seat]) -> Text:
        _, boxes = scoring.standing(list(self.entries), self.options)
        return Text("gin_rummy.item.boxes", n=boxes[side[0]])
