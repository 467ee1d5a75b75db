"""Cribbage with a real deck, where people count a show aloud and peg its total."""

from __future__ import annotations

from collections.abc import Sequence
from typing import NamedTuple

from ...engine.sheet import Item, add_items
from ...engine.text import Text
from ...engine.zones import Seat
from ...forms import Aid, Answers, Distance, Kind, Question, Scorer, figures, switch, towards
from . import scoring
from .aid import BEST_SHOW, Board, show_name
from .scoring import CRIB_SHOW, Entry, Options, shown_by

POSSIBLE_SHOWS = frozenset(range(BEST_SHOW + 1)) - {19, 25, 26, 27}


class Counted(NamedTuple):
    """A hand up to its shows, and then the total of each show, in order."""

    play: Entry
    shows: tuple[int, ...]


class CribbageSheet(Scorer[Options, Counted]):
    def questions(self, answers: Answers) -> list[Question]:
        seats = self.from_the_dealers_left()
        return [
            switch("jack", Text("cribbage.sheet.jack")),
            figures("pegged", Text("cribbage.item.pegged"), seats),
            figures("hand", Text("cribbage.sheet.hand"), seats),
            Question(name="crib", kind=Kind.NUMBER, label=show_name(CRIB_SHOW, self.dealer)),
        ]

    def aid(self, taps: Sequence[str]) -> Aid:
        return Board(self.totals, self.dealer, self.options, taps).aid()

    def entry(self, answers: Answers) -> Counted:
        hands = [answers.number("hand", shown_by(place, self.dealer)) for place in range(CRIB_SHOW)]
        play = Entry(self.dealer, answers.switch("jack"), answers.numbers("pegged"), ())
        return Counted(play, (*hands, answers.number("crib")))

    def flaws(self, entry: Counted) -> list[Text]:
        after_play = add_items(self.totals, scoring.score(entry.play, self.totals, self.options))
        if min(after_play) >= self.options.target_score:
            return [Text("cribbage.sheet.both")]
        # The show that wins is counted only as far as the target.
        won = scoring.winners(add_items(self.totals, self.score(entry)), self.options)
        possible = range(BEST_SHOW + 1) if won else POSSIBLE_SHOWS
        return [
            Text("cribbage.sheet.impossible", show=show_name(place, self.dealer), n=points)
            for place, points in enumerate(entry.shows)
            if points not in possible
        ]

    def score(self, entry: Counted) -> list[Item]:
        stages = scoring.stages(entry.play, self.options)
        for place, points in enumerate(entry.shows):
            label = "cribbage.crib" if place == CRIB_SHOW else "cribbage.sheet.hand"
            stages.append([Item(shown_by(place, self.dealer), points, label)])
        return scoring.until_won(stages, self.totals, self.options)

    def winners(self) -> list[Seat]:
        return scoring.winners(self.totals, self.options)

    def distance(self) -> Distance:
        return towards(self.options.target_score, self.totals)
