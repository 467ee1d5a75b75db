"""Hearts with a real deck."""

from __future__ import annotations

from collections.abc import Sequence

from ...engine.cards import CLUBS, DECK
from ...engine.sheet import Item
from ...engine.text import Text
from ...engine.zones import Seat
from ...forms import Answers, Distance, Question, Scorer, counts, one_player, switch, towards
from . import rules, scoring
from .scoring import ALL_HEARTS, MOON_POINTS, Entry, Options

PASSES = {
    rules.LEFT: "hearts.sheet.pass_left",
    rules.RIGHT: "hearts.sheet.pass_right",
    rules.ACROSS: "hearts.sheet.pass_across",
    rules.NO_PASS: "hearts.sheet.no_pass",
}


class HeartsSheet(Scorer[Options, Entry]):
    open_table = True

    def coming(self) -> list[Text]:
        direction = rules.direction_of_pass(self.players, self.rounds)
        lines = [Text(PASSES[direction], n=rules.CARDS_PASSED)]
        deck = rules.DECK_FOR[self.players]
        if deck != DECK:
            each, lead = len(deck) // self.players, deck.of(CLUBS).lowest()
            lines.append(Text("hearts.sheet.short_deck", cards=DECK - deck, n=each, card=lead))
        return lines

    def questions(self, answers: Answers) -> list[Question]:
        questions = [
            counts("hearts", Text("hearts.sheet.hearts"), range(self.players), ALL_HEARTS),
            one_player("queen", Text("hearts.sheet.queen")),
        ]
        if self.options.jack_of_diamonds:
            questions.append(one_player("jack", Text("hearts.sheet.jack")))
        hearts = [answers.given("hearts", seat) for seat in range(self.players)]
        one_has_all = ALL_HEARTS in hearts or hearts.count(0) == self.players - 1
        if self.options.moon_choice and one_has_all:
            label = Text("hearts.sheet.subtracts", n=MOON_POINTS)
            questions.append(switch("subtracts", label, needs="queen"))
        return questions

    def entry(self, answers: Answers) -> Entry:
        queen, jack = answers.number("queen"), answers.number("jack")
        return Entry(answers.numbers("hearts"), queen, jack, answers.switch("subtracts"))

    def flaws(self, entry: Entry) -> list[Text]:
        hearts = sum(entry.hearts_taken)
        if hearts != ALL_HEARTS:
            return [
                Text("hearts.sheet.wrong_hearts", n=hearts, total=ALL_HEARTS, points=MOON_POINTS)
            ]
        if entry.moon_subtracted and scoring.shooter(entry) is None:
            return [Text("hearts.sheet.no_moon")]
        return []

    def score(self, entry: Entry) -> list[Item]:
        return scoring.score(entry, self.options)

    def cell(self, entry: Entry, side: Sequence[Seat]) -> Text | None:
        seat, hearts = side[0], entry.hearts_taken[side[0]]
        taken: list[object] = [Text("hearts.sheet.cell_hearts", n=hearts)] if hearts else []
        if seat == scoring.shooter(entry):
            taken = [Text("hearts.sheet.moon")]
        elif seat == entry.took_queen:
            taken.append(rules.QUEEN_OF_SPADES)
        if seat == entry.took_jack and self.options.jack_of_diamonds:
            taken.append(rules.JACK_OF_DIAMONDS)
        return Text("hearts.sheet.cell", taken=tuple(taken)) if taken else None

    def winners(self) -> list[Seat]:
        return scoring.winners(self.totals, self.rounds, self.options)

    def distance(self) -> Distance:
        if self.rounds and max(self.totals) >= self.options.target_score:
            return Distance(Text("hearts.sheet.tied"), 1)
        return towards(self.options.target_score, self.totals, wins=False)
