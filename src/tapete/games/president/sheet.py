"""President with a real deck. When anyone joins or leaves, the next round has no titles."""

from __future__ import annotations

from collections.abc import Sequence

from ...engine.sheet import Item
from ...engine.text import Text
from ...engine.zones import Seat
from ...forms import Answers, Distance, Question, Scorer, order
from . import scoring
from .rules import THREE_OF_CLUBS, trade_of
from .scoring import FIXED_ROUNDS, PRESIDENCIES_TO_WIN, Entry, Options


def president_after(entries: Sequence[Entry]) -> Seat | None:
    return entries[-1].exit_order[0] if entries else None


class PresidentSheet(Scorer[Options, Entry]):
    open_table = True

    @property
    def ranking(self) -> tuple[Seat, ...]:
        """From President to Poor, after the last round."""
        if not self.entries:
            return ()
        return scoring.ranking(self.entries[-1], president_after(self.entries[:-1]), self.options)

    def ranking_after(self, entry: Entry) -> tuple[Seat, ...]:
        return scoring.ranking(entry, president_after(self.entries), self.options)

    def coming(self) -> list[Text]:
        ranking, lines = self.ranking, []
        if not ranking:
            return [Text("president.sheet.opens", card=THREE_OF_CLUBS)]
        for rich in ranking[: self.players // 2]:
            poor, count = trade_of(rich, ranking)
            if count:
                key = "president.sheet.trade" if count > 1 else "president.sheet.trade_one"
                lines.append(Text(key, who=poor, whom=rich, n=count))
        return [*lines, Text("president.sheet.leads", who=ranking[0])]

    def questions(self, answers: Answers) -> list[Question]:
        return [order("order", Text("president.sheet.order"))]

    def entry(self, answers: Answers) -> Entry:
        return Entry(answers.players("order"))

    def score(self, entry: Entry) -> list[Item]:
        return scoring.score(entry, president_after(self.entries), self.options)

    def cell(self, entry: Entry, side: Sequence[Seat]) -> Text:
        return Text("president.sheet.place", n=self.ranking_after(entry).index(side[0]) + 1)

    def next_dealer(self, entry: Entry) -> Seat:
        return scoring.next_dealer(self.ranking_after(entry))

    def winners(self) -> list[Seat]:
        ranking = self.ranking or tuple(range(self.players))
        return scoring.winners(self.totals, self.rounds, ranking, self.options)

    def distance(self) -> Distance:
        if self.options.match_end == FIXED_ROUNDS:
            rounds = self.options.rounds
            left = Text("president.sheet.rounds_left", n=rounds - self.rounds, rounds=rounds)
            return Distance(left, self.rounds / rounds)
        terms = min(PRESIDENCIES_TO_WIN, max(0, *self.totals))
        left = Text(
            "president.sheet.terms_left", target=PRESIDENCIES_TO_WIN, n=PRESIDENCIES_TO_WIN - terms
        )
        return Distance(left, terms / PRESIDENCIES_TO_WIN)

    def note(self, side: Sequence[Seat]) -> Text | None:
        if not self.entries:
            return None
        title = scoring.title_at(self.ranking.index(side[0]), self.players)
        return Text(f"president.titles.{title.name.lower()}")
