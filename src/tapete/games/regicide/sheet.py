"""Regicide with a real deck."""

from __future__ import annotations

from collections.abc import Sequence

from ...engine.sheet import Item
from ...engine.text import Text
from ...engine.zones import Seat
from ...forms import Aid, Answers, Kind, Question, Scorer, numbers
from . import scoring
from .aid import Siege
from .combat import HAND_SIZE_FOR
from .rules import JESTERS_FOR
from .scoring import ENEMIES, Entry, Options


class RegicideSheet(Scorer[Options, Entry]):
    one_deal = True

    def coming(self) -> list[Text]:
        cards, jesters = HAND_SIZE_FOR[self.players], JESTERS_FOR[self.players]
        return [Text("regicide.sheet.deal", n=cards, jesters=jesters)]

    def questions(self, answers: Answers) -> list[Question]:
        label, choices = Text("regicide.sheet.beaten"), numbers(range(ENEMIES + 1))
        return [Question(name="beaten", kind=Kind.NUMBER, label=label, choices=choices)]

    def aid(self, taps: Sequence[str]) -> Aid:
        return Siege(self.players, taps).aid()

    def entry(self, answers: Answers) -> Entry:
        return Entry(answers.number("beaten"))

    def flaws(self, entry: Entry) -> list[Text]:
        too_many = entry.enemies_beaten > ENEMIES
        return [Text("regicide.sheet.too_many", n=ENEMIES)] if too_many else []

    def score(self, entry: Entry) -> list[Item]:
        return scoring.score(entry, self.players)

    def sides(self) -> Sequence[Sequence[Seat]]:
        return [range(self.players)]

    def winners(self) -> list[Seat]:
        return scoring.winners(self.entries[-1], self.players)
