"""Flip 7 with a real deck. Unless it is set, the target follows the number of players."""

from __future__ import annotations

from collections.abc import Sequence

from ...engine.cards import DECK
from ...engine.sheet import Item
from ...engine.text import Text
from ...engine.zones import Seat
from ...forms import NOBODY, Answers, Distance, Kind, Question, Scorer, figures, players, towards
from . import scoring
from .faces import Faces
from .scoring import SEVEN, Entry, Options


class Flip7Sheet(Scorer[Options, Entry]):
    open_table = True

    def coming(self) -> list[Text]:
        return [Text("flip7.sheet.starts", who=self.from_the_dealers_left()[0])]

    def questions(self, answers: Answers) -> list[Question]:
        doubled = [players("doubled", Text("flip7.sheet.doubled"))]
        return [
            Question(
                name="seven",
                kind=Kind.PLAYER,
                label=Text("flip7.sheet.seven"),
                nobody=Text("sheet.ask.nobody"),
                default=NOBODY,
            ),
            *(doubled if self.options.queens_double else []),
            figures("sum", Text("flip7.sheet.sum"), self.from_the_dealers_left()),
        ]

    def entry(self, answers: Answers) -> Entry:
        """Whoever busts discards their cards, and so has a sum of 0."""
        return Entry(
            answers.numbers("sum"),
            doubled=answers.players("doubled"),
            made_seven=answers.player("seven"),
        )

    def flaws(self, entry: Entry) -> list[Text]:
        faces, flaws = Faces(self.options), []
        values = sorted({card.number for card in faces.numbers})
        least, most, most_of_six = (
            sum(values[:SEVEN]),
            sum(values[-SEVEN:]),
            sum(values[1 - SEVEN :]),
        )
        for seat, held in enumerate(entry.sums):
            if seat != entry.made_seven and held > most_of_six:
                flaws.append(Text("flip7.sheet.too_high", who=seat, n=held, most=most_of_six))
            if seat == entry.made_seven and not least <= held <= most:
                flaws.append(
                    Text("flip7.sheet.not_seven", who=seat, n=held, least=least, most=most)
                )
        if len(entry.doubled) > len(faces.doublers):
            flaws.append(Text("flip7.sheet.too_many_queens", n=len(faces.doublers)))
        if not flaws and sum(entry.sums) > faces.added_up(DECK):
            flaws.append(
                Text("flip7.sheet.over_the_deck", n=sum(entry.sums), most=faces.added_up(DECK))
            )
        return flaws

    def score(self, entry: Entry) -> list[Item]:
        return scoring.score(entry)

    def cell(self, entry: Entry, side: Sequence[Seat]) -> Text | None:
        if entry.made_seven in side:
            return Text("flip7.sheet.cell_seven")
        return (
            Text("flip7.sheet.cell_doubled", n=entry.sums[side[0]])
            if side[0] in entry.doubled
            else None
        )

    def winners(self) -> list[Seat]:
        return scoring.winners(self.totals, self.options)

    def distance(self) -> Distance:
        target = scoring.target(self.players, self.options)
        if self.rounds and max(self.totals) >= target:
            return Distance(Text("flip7.sheet.tied"), 1)
        return towards(target, self.totals)
