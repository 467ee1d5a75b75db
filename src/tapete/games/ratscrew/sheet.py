"""Ratscrew with a real deck: its clock, and who won."""

from __future__ import annotations

from ...engine.cards import DECK
from ...engine.sheet import Item
from ...engine.text import Text
from ...engine.zones import Seat
from ...forms import NOBODY, Answers, Countdown, Question, Scorer, figures, one_player
from . import scoring
from .rules import MINUTE_MS
from .scoring import Entry, Options


class RatscrewSheet(Scorer[Options, Entry]):
    one_deal = True

    def questions(self, answers: Answers) -> list[Question]:
        winner = one_player("winner", Text("ratscrew.sheet.winner"), Text("ratscrew.sheet.counted"))
        if answers.given("winner") != NOBODY:
            return [winner]
        return [winner, figures("cards", Text("ratscrew.sheet.cards"), range(self.players))]

    def entry(self, answers: Answers) -> Entry:
        winner = answers.player("winner")
        if winner is None:
            return Entry(answers.numbers("cards"))
        return Entry(tuple(len(DECK) if seat == winner else 0 for seat in range(self.players)))

    def flaws(self, entry: Entry) -> list[Text]:
        held = sum(entry.cards_held)
        return [Text("ratscrew.sheet.too_many", n=held, most=len(DECK))] if held > len(DECK) else []

    def score(self, entry: Entry) -> list[Item]:
        return scoring.score(entry)

    def winners(self) -> list[Seat]:
        return scoring.winners(self.entries[-1])

    def countdowns(self) -> list[Countdown]:
        ends_at_ms = self.options.time_limit_minutes * MINUTE_MS
        label, over = Text("ratscrew.sheet.time"), Text("ratscrew.sheet.time_up")
        return [Countdown(label, ends_at_ms, over)] if ends_at_ms else []
