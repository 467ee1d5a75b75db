"""Spades with a real deck."""

from __future__ import annotations

from collections.abc import Sequence

from ...engine.sheet import Item
from ...engine.text import Text
from ...engine.zones import Seat
from ...forms import Answers, Choice, Distance, Kind, Question, Scorer, counts, numbers, towards
from ...mechanics.partners import SIDES, side_of
from . import scoring
from .scoring import NIL_BID, TRICKS, Entry, Options

BLIND = "blind"


class SpadesSheet(Scorer[Options, Entry]):
    def questions(self, answers: Answers) -> list[Question]:
        seats = self.from_the_dealers_left()
        bids = [Choice(NIL_BID, Text("spades.sheet.nil")), *numbers(range(1, TRICKS + 1))]
        if self.options.blind_nil:
            bids.append(Choice(BLIND, Text("spades.sheet.blind_nil")))
        return [
            Question(
                name="bid", kind=Kind.NUMBER, label=Text("sheet.ask.bids"), each=seats, choices=bids
            ),
            counts("tricks", Text("sheet.ask.tricks"), seats, TRICKS),
        ]

    def entry(self, answers: Answers) -> Entry:
        blind = tuple(seat for seat in range(self.players) if answers.given("bid", seat) == BLIND)
        return Entry(answers.numbers("bid"), answers.numbers("tricks"), blind)

    def flaws(self, entry: Entry) -> list[Text]:
        flaws = [
            Text("spades.sheet.bid_too_high", who=seat, n=TRICKS)
            for seat, bid in enumerate(entry.bids)
            if bid > TRICKS
        ]
        if sum(entry.tricks) != TRICKS:
            flaws.append(Text("sheet.flaw.tricks", n=sum(entry.tricks), total=TRICKS))
        return flaws

    def score(self, entry: Entry) -> list[Item]:
        earlier = list(self.entries)
        return scoring.score(entry, [scoring.bags_carried(earlier, side) for side in SIDES])

    def cell(self, entry: Entry, side: Sequence[Seat]) -> Text:
        pair = side_of(side[0])
        key = (
            "spades.sheet.cell_nil"
            if NIL_BID in [entry.bids[seat] for seat in pair]
            else "trick.of"
        )
        return Text(
            key, won=scoring.tricks_for_contract(entry, pair), n=scoring.contract(entry, pair)
        )

    def sides(self) -> Sequence[Sequence[Seat]]:
        return SIDES

    def winners(self) -> list[Seat]:
        return scoring.winners(self.totals, self.rounds, self.options)

    def distance(self) -> Distance:
        return towards(self.options.target_score, self.totals)

    def note(self, side: Sequence[Seat]) -> Text:
        return Text(
            "spades.sheet.bags", n=scoring.bags_carried(list(self.entries), side_of(side[0]))
        )
