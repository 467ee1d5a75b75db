"""The contract between a score sheet and a game."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from typing import ClassVar, Generic, NamedTuple, TypeVar

from ..engine.sheet import Item
from ..engine.text import Text
from ..engine.zones import Seat
from .aid import Aid, Countdown
from .answers import Answers
from .questions import Question

OptionsT = TypeVar("OptionsT")
EntryT = TypeVar("EntryT")


@dataclass(frozen=True)
class Standing(Generic[OptionsT, EntryT]):
    """A match between two rounds. Seats are those of whoever is playing now."""

    options: OptionsT
    totals: tuple[int, ...]
    rounds: int = 0
    entries: tuple[EntryT, ...] = ()  # Since anyone last joined or left, so their seats are these.
    dealer: Seat = 0  # Of the coming round.
    elapsed_ms: int = 0  # On the sheet's clock.


class Distance(NamedTuple):
    """How far the end is."""

    text: Text
    covered: float  # From 0 to 1.


def towards(target: int, totals: Sequence[int], *, wins: bool = True) -> Distance:
    """For a match that ends when somebody reaches a target, whether that `wins` it or not."""
    key, best = "sheet.distance.to_win" if wins else "sheet.distance.to_end", max(totals)
    return Distance(
        Text(key, target=target, n=max(0, target - best)), min(1, max(0, best / target))
    )


class Scorer(Generic[OptionsT, EntryT]):
    """One game's score sheet, at one standing. The points come from the game's `scoring.py`."""

    one_deal: ClassVar[bool] = False  # If so, each row is a game, and the totals count wins.
    open_table: ClassVar[bool] = False  # Whether people may join and leave in mid-match.

    def __init__(self, standing: Standing[OptionsT, EntryT]) -> None:
        self.options = standing.options
        self.totals = standing.totals
        self.rounds = standing.rounds
        self.entries = standing.entries
        self.dealer = standing.dealer
        self.elapsed_ms = standing.elapsed_ms
        self.players = len(standing.totals)

    # The coming round.

    def coming(self) -> list[Text]:
        """What the table must know to play it, beside who deals."""
        return []

    def questions(self, answers: Answers) -> list[Question]:
        """`answers` are as typed so far: any may be blank, or of the wrong kind. Read only numbers.

        Until the questions are known, an answer that names a player cannot be turned into a seat.
        """
        raise NotImplementedError

    def aid(self, taps: Sequence[str]) -> Aid | None:
        """It passes over a tap that makes no sense, as one may after an earlier round is edited."""
        return None

    def entry(self, answers: Answers) -> EntryT:
        raise NotImplementedError

    def flaws(self, entry: EntryT) -> list[Text]:
        """Why the round cannot have gone so. It may be saved anyway, so it must still score."""
        return []

    def score(self, entry: EntryT) -> list[Item]:
        raise NotImplementedError

    def cell(self, entry: EntryT, side: Sequence[Seat]) -> Text | None:
        """A side's facts in a few characters, beside its points in the table of rounds."""
        return None

    def next_dealer(self, entry: EntryT) -> Seat:
        return (self.dealer + 1) % self.players

    # The match so far.

    def sides(self) -> Sequence[Sequence[Seat]]:
        """Those who score together."""
        return [[seat] for seat in range(self.players)]

    def starting_totals(self) -> tuple[int, ...]:
        return (0,) * self.players

    def winners(self) -> list[Seat]:
        """Asked once there has been a round. With `one_deal`, it is about the only entry."""
        raise NotImplementedError

    def losers(self) -> list[Seat]:
        """With `one_deal`: whose loss it counts as."""
        return [seat for seat in range(self.players) if seat not in self.winners()]

    def finished(self) -> bool:
        return bool(self.winners())

    def distance(self) -> Distance | None:
        return None

    def note(self, side: Sequence[Seat]) -> Text | None:
        """Under a side's total: its bags, its title."""
        return None

    def countdowns(self) -> list[Countdown]:
        """A sheet that has any shows a clock."""
        return []

    def from_the_dealers_left(self) -> list[Seat]:
        return [(self.dealer + steps) % self.players for steps in range(1, self.players + 1)]
