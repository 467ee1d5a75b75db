"""Golf with a real deck."""

from __future__ import annotations

from collections import Counter
from collections.abc import Sequence
from functools import cache
from itertools import combinations_with_replacement

from ...engine.cards import DECK, DECK_WITH_JOKERS
from ...engine.sheet import Item
from ...engine.text import Text
from ...engine.zones import Seat
from ...forms import Answers, Distance, Question, Scorer, figures, one_player
from . import scoring
from .grid import COLUMNS, PLACES, points_in_view, value
from .scoring import Entry, Options


@cache
def possible_sums(options: Options) -> range:
    """The lowest is searched for, since two cheap cards of one rank cancel in a column."""
    deck = DECK_WITH_JOKERS if options.use_jokers else DECK
    copies, sums = Counter(card.rank for card in deck), []
    faces = sorted(
        {card.rank: card for card in deck}.values(), key=lambda card: value(card, options)
    )
    for columns in combinations_with_replacement(
        combinations_with_replacement(faces[:4], 2), COLUMNS
    ):
        grid = [column[row] for row in (0, 1) for column in columns]
        if Counter(card.rank for card in grid) <= copies:
            sums.append(points_in_view([*grid], options))
    return range(min(sums), PLACES * value(faces[-1], options) + 1)


class GolfSheet(Scorer[Options, Entry]):
    open_table = True

    def coming(self) -> list[Text]:
        return [Text("golf.sheet.cards", n=PLACES, who=self.from_the_dealers_left()[0])]

    def questions(self, answers: Answers) -> list[Question]:
        closer = one_player("closer", Text("golf.sheet.closer"), Text("sheet.ask.nobody"))
        sums = figures("sum", Text("golf.sheet.sum"), range(self.players), negative=True)
        return [closer, sums] if self.options.closer_penalty else [sums]

    def entry(self, answers: Answers) -> Entry:
        return Entry(answers.numbers("sum"), answers.player("closer"))

    def flaws(self, entry: Entry) -> list[Text]:
        sums = possible_sums(self.options)
        return [
            Text("golf.sheet.out_of_range", who=seat, n=held, least=sums[0], most=sums[-1])
            for seat, held in enumerate(entry.sums)
            if held not in sums
        ]

    def score(self, entry: Entry) -> list[Item]:
        return scoring.score(entry, self.options)

    def cell(self, entry: Entry, side: Sequence[Seat]) -> Text | None:
        return Text("golf.sheet.closed") if entry.closer in side else None

    def winners(self) -> list[Seat]:
        return scoring.winners(self.totals, self.rounds, self.options)

    def distance(self) -> Distance:
        holes = self.options.holes
        return Distance(
            Text("golf.sheet.left", n=holes - self.rounds, holes=holes), self.rounds / holes
        )
