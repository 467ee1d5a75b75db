"""Crazy Eights with a real deck. The target follows the number of players at the table."""

from __future__ import annotations

from collections import Counter
from collections.abc import Sequence

from ...engine.cards import DECK_WITH_JOKERS, JOKER, Card
from ...engine.sheet import Item
from ...engine.text import Text
from ...engine.zones import Seat
from ...forms import (
    Answers,
    Choice,
    Distance,
    Question,
    Scorer,
    tallies,
    towards,
)
from . import scoring
from .faces import value
from .rules import hand_size
from .scoring import Entry, Options

RANKS = ("A", "2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K")

Hands = tuple[list[str], ...]  # The ranks that each seat was left with.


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
        ranks = (*RANKS, JOKER.name) if self.options.uno_mode else RANKS
        choices = [Choice(rank, label_of(rank)) for rank in ranks]
        return [
            tallies("held", Text("crazy_eights.sheet.held"), range(self.players), choices, worth)
        ]

    def entry(self, answers: Answers) -> Hands:
        return tuple(answers.tally("held", seat) for seat in range(self.players))

    def flaws(self, entry: Hands) -> list[Text]:
        flaws, out = [], tuple(seat for seat, hand in enumerate(entry) if not hand)
        if not out:
            flaws.append(Text("crazy_eights.sheet.nobody_out"))
        elif len(out) > 1:
            flaws.append(Text("crazy_eights.sheet.several_out", who=out))
        for rank, held in Counter(rank for hand in entry for rank in hand).items():
            most = sum(card.rank is card_of(rank).rank for card in DECK_WITH_JOKERS)
            if held > most:
                flaws.append(
                    Text("crazy_eights.sheet.too_many", rank=label_of(rank), n=held, most=most)
                )
        return flaws

    def score(self, entry: Hands) -> list[Item]:
        return scoring.score(Entry(tuple(map(worth, entry))))

    def cell(self, entry: Hands, side: Sequence[Seat]) -> Text:
        hand = entry[side[0]]
        return Text(
            "crazy_eights.sheet.cell_held" if hand else "crazy_eights.sheet.cell_out", n=worth(hand)
        )

    def winners(self) -> list[Seat]:
        return scoring.winners(self.totals)

    def distance(self) -> Distance:
        return towards(scoring.target(self.players), self.totals)
