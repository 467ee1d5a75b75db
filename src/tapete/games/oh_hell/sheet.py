"""Oh Hell with a real deck. The hands depend on how many play, so nobody joins or leaves."""

from __future__ import annotations

from collections.abc import Sequence

from ...engine.sheet import Item
from ...engine.text import Text
from ...engine.zones import Seat
from ...forms import Answers, Distance, Kind, Question, Scorer, counts, numbers
from . import scoring
from .scoring import Entry, Options


class OhHellSheet(Scorer[Options, Entry]):
    @property
    def schedule(self) -> list[int]:
        return scoring.schedule(self.players, self.options)

    @property
    def hand_size(self) -> int:
        return self.schedule[min(self.rounds, len(self.schedule) - 1)]

    def coming(self) -> list[Text]:
        turned = self.hand_size * self.players < scoring.deck_size(self.options)
        key = "oh_hell.sheet.cards" if turned else "oh_hell.sheet.cards_no_trumps"
        return [Text(key, n=self.hand_size)]

    def questions(self, answers: Answers) -> list[Question]:
        seats = self.from_the_dealers_left()
        others_have_bid = all(type(answers.given("bid", seat)) is int for seat in seats[:-1])
        barred = self.barred_bid(answers.numbers("bid")) if others_have_bid else None
        bids = Question(
            name="bid",
            kind=Kind.NUMBER,
            label=Text("sheet.ask.bids"),
            each=seats,
            choices=numbers(range(self.hand_size + 1)),
            barred={} if barred is None else {self.dealer: barred},
        )
        return [bids, counts("tricks", Text("sheet.ask.tricks"), seats, self.hand_size)]

    def barred_bid(self, bids: Sequence[int]) -> int | None:
        return scoring.barred_bid(self.hand_size, sum(bids) - bids[self.dealer], self.options)

    def entry(self, answers: Answers) -> Entry:
        return Entry(answers.numbers("bid"), answers.numbers("tricks"))

    def flaws(self, entry: Entry) -> list[Text]:
        size, last_bid = self.hand_size, entry.bids[self.dealer]
        flaws = [
            Text("oh_hell.sheet.bid_too_high", who=seat, n=size)
            for seat, bid in enumerate(entry.bids)
            if bid > size
        ]
        if last_bid == self.barred_bid(entry.bids):
            flaws.append(Text("oh_hell.sheet.hook", who=self.dealer, bid=last_bid, n=size))
        if sum(entry.tricks) != size:
            flaws.append(Text("sheet.flaw.tricks", n=sum(entry.tricks), total=size))
        return flaws

    def score(self, entry: Entry) -> list[Item]:
        return scoring.score(entry, self.options)

    def cell(self, entry: Entry, side: Sequence[Seat]) -> Text:
        return Text("oh_hell.sheet.cell", won=entry.tricks[side[0]], n=entry.bids[side[0]])

    def winners(self) -> list[Seat]:
        return scoring.winners(self.totals, self.rounds, self.schedule)

    def distance(self) -> Distance:
        hands = len(self.schedule)
        left = Text("oh_hell.sheet.left", n=hands - self.rounds, hands=hands)
        return Distance(left, self.rounds / hands)

    def note(self, side: Sequence[Seat]) -> Text:
        exact = sum(entry.bids[side[0]] == entry.tricks[side[0]] for entry in self.entries)
        return Text("oh_hell.sheet.exact", n=exact)
