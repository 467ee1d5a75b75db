"""Durak with a real deck: a tally of who was safe, and of who was the durak."""

from __future__ import annotations

from ...engine.cards import DECK
from ...engine.sheet import Item
from ...engine.text import Text
from ...engine.zones import Seat
from ...forms import Answers, Question, Scorer, one_player
from . import scoring
from .rules import HAND_SIZE, deck_for
from .scoring import Entry, Options


class DurakSheet(Scorer[Options, Entry]):
    one_deal = True
    open_table = True

    def coming(self) -> list[Text]:
        deck = deck_for(self.players, self.options)
        key = "durak.sheet.whole_deck" if deck == DECK else "durak.sheet.short_deck"
        return [Text(key, deck=len(deck), n=HAND_SIZE), Text("durak.sheet.opens")]

    def questions(self, answers: Answers) -> list[Question]:
        return [one_player("durak", Text("durak.sheet.durak"), Text("durak.sheet.draw"))]

    def entry(self, answers: Answers) -> Entry:
        return Entry(answers.player("durak"))

    def score(self, entry: Entry) -> list[Item]:
        return scoring.score(entry, self.players)

    def next_dealer(self, entry: Entry) -> Seat:
        return scoring.next_dealer(entry, self.dealer)

    def winners(self) -> list[Seat]:
        return scoring.winners(self.entries[-1], self.players)
