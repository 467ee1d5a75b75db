"""The Mind with a real deck. It keeps what each level cost, so a correction reaches later ones."""

from __future__ import annotations

from collections.abc import Sequence

from ...engine.sheet import Item
from ...engine.text import Text
from ...engine.zones import Seat
from ...forms import Aid, Answers, Distance, Kind, Question, Scorer, numbers
from . import scoring
from .aid import level_aid
from .scoring import LEVELS_FOR, Entry, Options


class TheMindSheet(Scorer[Options, Entry]):
    def supplies(self) -> Entry:
        """The coming level, and what the team takes into it."""
        last = _possible(self.entries[-1]) if self.entries else scoring.at_the_start(self.players)
        return scoring.rewarded(last)._replace(level=self.rounds + 1)

    def coming(self) -> list[Text]:
        start = self.supplies()
        lines = [Text("the_mind.sheet.deal", n=start.level)]
        if start.level < LEVELS_FOR[self.players]:
            if start.level in scoring.STAR_LEVELS:
                lines.append(Text("the_mind.sheet.star"))
            if start.level in scoring.LIFE_LEVELS:
                lines.append(Text("the_mind.sheet.life"))
        return lines

    def questions(self, answers: Answers) -> list[Question]:
        start = self.supplies()
        asked = (
            ("mistakes", Text("the_mind.sheet.mistakes"), start.lives),
            ("stars_used", Text("the_mind.sheet.stars_used"), start.stars),
        )
        return [
            Question(name=name, kind=Kind.NUMBER, label=label, choices=numbers(range(most + 1)))
            for name, label, most in asked
        ]

    def aid(self, taps: Sequence[str]) -> Aid:
        return level_aid(self.supplies(), LEVELS_FOR[self.players], self.options, taps)

    def entry(self, answers: Answers) -> Entry:
        level, lives, stars = self.supplies()
        return Entry(
            level, lives - answers.number("mistakes"), stars - answers.number("stars_used")
        )

    def flaws(self, entry: Entry) -> list[Text]:
        start, flaws = self.supplies(), []
        if entry.lives < 0:
            flaws.append(Text("the_mind.sheet.too_many_mistakes", n=start.lives))
        if entry.stars < 0:
            flaws.append(Text("the_mind.sheet.too_many_stars", n=start.stars))
        return flaws

    def score(self, entry: Entry) -> list[Item]:
        return scoring.score(_possible(entry), self.players)

    def cell(self, entry: Entry, side: Sequence[Seat]) -> Text:
        left = scoring.rewarded(_possible(entry))
        return Text("the_mind.sheet.left", lives=left.lives, stars=left.stars)

    def sides(self) -> Sequence[Sequence[Seat]]:
        return [range(self.players)]

    def winners(self) -> list[Seat]:
        return scoring.winners(_possible(self.entries[-1]), self.players)

    def finished(self) -> bool:
        return not self.supplies().lives or bool(self.winners())

    def distance(self) -> Distance:
        levels = LEVELS_FOR[self.players]
        return Distance(Text("the_mind.goal", n=levels), self.rounds / levels)


def _possible(entry: Entry) -> Entry:
    return Entry(entry.level, max(0, entry.lives), max(0, entry.stars))
