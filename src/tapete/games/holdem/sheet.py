"""Hold'em with a real deck. The totals are the stacks, so no chips are needed."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace

from ...engine.cards import DECK
from ...engine.sheet import Item, add_items
from ...engine.text import Text
from ...engine.zones import Seat
from ...forms import Aid, Answers, Choice, Countdown, Distance, Kind, Question, Scorer, figures
from ...mechanics.pots import unmatched
from . import scoring
from .aid import Betting
from .rules import LEVEL_MS, MINUTE_MS, TOP_LEVEL, Holdem
from .scoring import NOT_IN, Entry, Options


class HoldemSheet(Scorer[Options, Entry]):
    open_table = True

    def level(self) -> int:
        return min(TOP_LEVEL, 1 + self.elapsed_ms // LEVEL_MS) if self.options.rising_blinds else 1

    def button(self) -> Seat:
        """It passes over a dealer who has no chips."""
        seats = [self.dealer, *self.from_the_dealers_left()]
        return next((seat for seat in seats if self.totals[seat] > 0), self.dealer)

    def dealt(self) -> Holdem | None:
        """The coming hand in the game's own rules, with cards that stand in for the real ones."""
        if sum(stack > 0 for stack in self.totals) < 2:
            return None
        game = Holdem(self.players, replace(self.options, stacks=1))
        game.totals, game.dealer, game.level = _stacks(self.totals), self.button(), self.level()
        game.start_round(DECK.listed())
        return game

    # The coming hand.

    def coming(self) -> list[Text]:
        return [Text("holdem.sheet.blinds", **self._blinds(self.level()))]

    def _blinds(self, level: int) -> dict[str, int]:
        return {"small": self.options.small_blind * level, "big": self.options.big_blind * level}

    def questions(self, answers: Answers) -> list[Question]:
        seats = range(self.players)
        places = [
            Choice(1, Text("holdem.sheet.best")),
            *(Choice(n, Text("holdem.sheet.nth", n=n)) for n in range(2, self.players + 1)),
            Choice(NOT_IN, Text("holdem.sheet.folded")),
        ]
        label = Text("holdem.sheet.place")
        return [
            figures("staked", Text("holdem.sheet.staked"), seats),
            Question(name="place", kind=Kind.NUMBER, label=label, each=seats, choices=places),
        ]

    def aid(self, taps: Sequence[str]) -> Aid | None:
        game = self.dealt()
        return None if game is None else Betting(game, taps).aid()

    def entry(self, answers: Answers) -> Entry:
        return Entry(answers.numbers("staked"), answers.numbers("place"), self.button())

    def flaws(self, entry: Entry) -> list[Text]:
        stacks, flaws = _stacks(self.totals), []
        most = max(entry.staked) - sum(unmatched(entry.staked))
        for seat, staked in enumerate(entry.staked):
            if staked > stacks[seat]:
                flaws.append(Text("holdem.sheet.too_much", who=seat, n=staked, had=stacks[seat]))
            elif entry.places[seat] != NOT_IN and staked < min(most, stacks[seat]):
                flaws.append(Text("holdem.sheet.short", who=seat, n=staked, most=most))
        if all(place == NOT_IN for place in entry.places):
            flaws.append(Text("holdem.sheet.nobody"))
        return flaws

    def score(self, entry: Entry) -> list[Item]:
        return scoring.score(entry)

    def next_dealer(self, entry: Entry) -> Seat:
        game, stacks = self.dealt(), _stacks(add_items(self.totals, self.score(entry)))
        if game is None or not any(stacks):
            return self.dealer
        game.totals = stacks
        return game.next_dealer()

    # The match so far.

    def starting_totals(self) -> tuple[int, ...]:
        return scoring.starting_stacks(self.players, self.options)

    def winners(self) -> list[Seat]:
        time_is_up = 0 < self.options.time_limit_minutes * MINUTE_MS <= self.elapsed_ms
        return scoring.winners(_stacks(self.totals), self.rounds, time_is_up)

    def distance(self) -> Distance:
        left = sum(stack > 0 for stack in self.totals)
        text = Text("holdem.sheet.left", n=left)
        covered = (self.players - left) / (self.players - 1)
        if minutes := self.options.time_limit_minutes:
            text = Text("holdem.goal_timed", n=minutes)
            covered = max(covered, self.elapsed_ms / (minutes * MINUTE_MS))
        return Distance(text, min(1, covered))

    def note(self, side: Sequence[Seat]) -> Text | None:
        return None if self.totals[side[0]] > 0 else Text("holdem.sheet.no_chips")

    def countdowns(self) -> list[Countdown]:
        countdowns, level = [], self.level()
        if self.options.rising_blinds and level < TOP_LEVEL:
            blinds = self._blinds(level + 1)
            label, over = Text("holdem.sheet.rise", **blinds), Text("holdem.sheet.risen", **blinds)
            countdowns.append(Countdown(label, level * LEVEL_MS, over))
        if minutes := self.options.time_limit_minutes:
            label, over = Text("holdem.sheet.time"), Text("holdem.news.last_hand")
            countdowns.append(Countdown(label, minutes * MINUTE_MS, over))
        return countdowns


def _stacks(totals: tuple[int, ...]) -> tuple[int, ...]:
    """A penalty or a flawed hand can leave a total below zero."""
    return tuple(max(0, total) for total in totals)
