"""Crazy Eights with a real deck. The target follows the number of players at the table."""

from __future__ import annotations

from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from ...engine.cards import DECK, DECK_WITH_JOKERS, JOKER, Card
from ...engine.sheet import Item, seats_with
from ...engine.text import Text
from ...engine.zones import Seat
from ...forms import Answers, Choice, Distance, Kind, Question, Scorer, switch, tallies, towards
from . import scoring
from .faces import hand_value, value
from .rules import hand_size
from .scoring import Entry, Options

RANKS = ("A", "2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K")


class Hands(NamedTuple):
    values: tuple[int, ...]
    ranks: list[str]  # Of all the cards left, unless only the sums were written.


def card_of(rank: str) -> Card:
    return JOKER if rank == JOKER.name else Card.parse(f"{rank}s")


def label_of(rank: str) -> Text:
    key = "crazy_eights.sheet.joker" if rank == JOKER.name else "crazy_eights.sheet.rank"
    return Text(key, rank=rank)


def worth(hand: Sequence[str]) -> int:
    return sum(value(card_of(rank)) for rank in hand)


class CrazyEightsSheet(Scorer[Options, Hands]):
    open_table = True

    def coming(self) -> list[Text]:
        first = self.from_the_dealers_left()[0]
        return [Text("crazy_eights.sheet.cards", n=hand_size(self.players), who=first)]

    def questions(self, answers: Answers) -> list[Question]:
        """A tap for each card does the adding up. With long hands, typing the sums is quicker."""
        seats, by_sum = range(self.players), switch("by_sum", Text("crazy_eights.sheet.by_sum"))
        label = Text("crazy_eights.sheet.sum")
        sums = Question(name="sum", kind=Kind.NUMBER, label=label, each=seats, needs="by_sum")
        if answers.switch("by_sum"):
            return [by_sum, sums]
        ranks = (*RANKS, JOKER.name) if self.options.uno_mode else RANKS
        choices = [Choice(rank, label_of(rank)) for rank in ranks]
        return [
            by_sum,
            sums,
            tallies("held", Text("crazy_eights.sheet.held"), seats, choices, worth),
        ]

    def entry(self, answers: Answers) -> Hands:
        if answers.switch("by_sum"):
            return Hands(answers.numbers("sum"), [])
        hands = [answers.tally("held", seat) for seat in range(self.players)]
        return Hands(tuple(map(worth, hands)), [rank for hand in hands for rank in hand])

    def flaws(self, entry: Hands) -> list[Text]:
        flaws, out = [], tuple(seats_with(0, entry.values))
        if not out:
            flaws.append(Text("crazy_eights.sheet.nobody_out"))
        elif len(out) > 1:
            flaws.append(Text("crazy_eights.sheet.several_out", who=out))
        for rank, held in Counter(entry.ranks).items():
            most = sum(card.rank is card_of(rank).rank for card in DECK_WITH_JOKERS)
            if held > most:
                flaws.append(
                    Text("crazy_eights.sheet.too_many", rank=label_of(rank), n=held, most=most)
                )
        deck = hand_value(DECK_WITH_JOKERS if self.options.uno_mode else DECK)
        if not flaws and sum(entry.values) >= deck:
            flaws.append(Text("crazy_eights.sheet.too_high", n=sum(entry.values), most=deck))
        return flaws

    def score(self, entry: Hands) -> list[Item]:
        return scoring.score(Entry(entry.values))

    def cell(self, entry: Hands, side: Sequence[Seat]) -> Text:
        held = entry.values[side[0]]
        return Text(
            "crazy_eights.sheet.cell_held" if held else "crazy_eights.sheet.cell_out", n=held
        )

    def winners(self) -> list[Seat]:
        return scoring.winners(self.totals)

    def distance(self) -> Distance:
        return towards(scoring.target(self.players), self.totals)
