"""Casino with a real deck. It asks who has the most cards and spades, and not how many."""

from __future__ import annotations

from collections.abc import Sequence

from ...engine.cards import DECK
from ...engine.sheet import Item
from ...engine.text import Text
from ...engine.zones import Seat
from ...forms import Answers, Distance, Kind, Question, Scorer, counts, numbers, one_player, towards
from . import scoring
from .rules import HAND_SIZE, OPENING_TABLE
from .scoring import Entry, Options

ACES = 4
MOST_SWEEPS = (len(DECK) - OPENING_TABLE) // 2  # Each needs two cards played; the first, one.
UNCOUNTED = {
    "casino.item.cards": "casino.sheet.most_cards",
    "casino.item.spades": "casino.sheet.most_spades",
}


class CasinoSheet(Scorer[Options, Entry]):
    open_table = True

    def coming(self) -> list[Text]:
        first = self.from_the_dealers_left()[0]
        return [Text("casino.sheet.cards", n=HAND_SIZE, table=OPENING_TABLE, who=first)]

    def questions(self, answers: Answers) -> list[Question]:
        seats, tie = range(self.players), Text("casino.sheet.tie")
        return [
            Question(
                name="sweeps",
                kind=Kind.NUMBER,
                label=Text("casino.sheet.sweeps"),
                each=seats,
                choices=numbers(range(7)),
                default=0,
            ),
            counts("aces", Text("casino.sheet.aces"), seats, ACES),
            one_player("most_cards", Text("casino.sheet.most_cards"), tie),
            one_player("most_spades", Text("casino.sheet.most_spades"), tie),
            one_player("ten", Text("casino.item.ten")),
            one_player("two", Text("casino.item.two")),
        ]

    def entry(self, answers: Answers) -> Entry:
        def one_more_for(name: str) -> tuple[int, ...]:
            return tuple(int(seat == answers.player(name)) for seat in range(self.players))

        return Entry(
            cards_taken=one_more_for("most_cards"),
            spades_taken=one_more_for("most_spades"),
            aces_taken=answers.numbers("aces"),
            took_ten=answers.player("ten"),
            took_two=answers.player("two"),
            sweeps=answers.numbers("sweeps"),
        )

    def flaws(self, entry: Entry) -> list[Text]:
        flaws, aces, sweeps = [], sum(entry.aces_taken), sum(entry.sweeps)
        if aces != ACES:
            flaws.append(Text("casino.sheet.wrong_aces", n=aces, total=ACES))
        if self.players == 2 and not any(entry.spades_taken):
            flaws.append(Text("casino.sheet.spades_tied"))
        if sweeps > MOST_SWEEPS:
            flaws.append(Text("casino.sheet.too_many_sweeps", n=sweeps, most=MOST_SWEEPS))
        return flaws

    def score(self, entry: Entry) -> list[Item]:
        return [
            Item(item.seat, item.points, UNCOUNTED.get(item.label, item.label), item.n)
            for item in scoring.score(entry)
        ]

    def cell(self, entry: Entry, side: Sequence[Seat]) -> Text | None:
        sweeps = entry.sweeps[side[0]]
        return Text("casino.item.sweeps", n=sweeps) if sweeps else None

    def winners(self) -> list[Seat]:
        return scoring.winners(self.totals, self.rounds, self.options)

    def distance(self) -> Distance:
        if self.rounds and max(self.totals) >= self.options.target_score:
            return Distance(Text("casino.sheet.tied"), 1)
        return towards(self.options.target_score, self.totals)
