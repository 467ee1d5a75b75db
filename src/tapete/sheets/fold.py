"""Adds a sheet up, from its first row, so that a correction reaches everything after it."""

from __future__ import annotations

from collections import Counter
from dataclasses import dataclass, field
from typing import Any

from ..engine.errors import Refusal
from ..engine.sheet import add_items
from ..engine.text import Text
from ..forms import Scorer, Standing
from ..games.catalogue import find
from ..games.listing import Listing
from .model import DEALER, Adjustment, Joining, Leaving, Rematch, Round, Row, Sheet
from .reading import Reading, read_round


@dataclass
class Line:
    """A row with what it came to. Everything is by player's id."""

    row: Row
    number: int = 0  # Of a round, within its match.
    reading: Reading | None = None
    points: dict[int, int] = field(default_factory=dict)
    totals: dict[int, int] = field(default_factory=dict)
    winners: list[int] = field(default_factory=list)  # Of a single deal, or before a rematch.
    losers: list[int] = field(default_factory=list)
    ignored: Text | None = None  # Why it does not count.


def scorer_of(listing: Listing) -> type[Scorer[Any, Any]]:
    if listing.scorer is None:
        raise Refusal(Text("sheet.refusal.no_sheet", game=listing.text("title")))
    return listing.scorer


class Fold:
    """The standing after every row of a sheet, and what is known of the round being played."""

    def __init__(self, sheet: Sheet, now_ms: int = 0) -> None:
        self.sheet = sheet
        self.listing = find(sheet.game)
        self.kind = scorer_of(self.listing)
        self.options = self.listing.read_options(sheet.options)
        self.seated = [player.id for player in sheet.players if player.id in sheet.starters]
        self.lines: list[Line] = []
        self.losses: Counter[int] = Counter()
        self._dealer = self.seated[0]
        self._starts = self._starting_totals()
        self._begin_match()
        for row in sheet.rows:
            line = Line(row)
            self._take(line)
            line.totals = dict(self.totals)
            self.lines.append(line)
        self.elapsed_ms = sheet.clock.reading(now_ms)
        self.draft = None if self.over else self._read(sheet.draft, live=True)

    @property
    def this_match(self) -> list[Line]:
        starts = [at + 1 for at, line in enumerate(self.lines) if isinstance(line.row, Rematch)]
        return self.lines[max(starts, default=0) :]

    def scorer(self, elapsed_ms: int | None = None) -> Scorer[Any, Any]:
        standing = Standing(
            self.options,
            tuple(self.totals[player] for player in self.seated),
            self.rounds,
            tuple(self._entries),
            self.seated.index(self._dealer),
            self._ended_ms if elapsed_ms is None else elapsed_ms,
        )
        return self.kind(standing)

    def sides(self) -> list[list[int]]:
        """Everyone who has a total, in order round the table, with partners together."""
        playing = [[self.seated[seat] for seat in side] for side in self.scorer().sides()]
        gone = [[player] for player in self.totals if player not in self.seated]
        order = [player.id for player in self.sheet.players]
        return sorted(playing + gone, key=lambda side: order.index(side[0]))

    def _starting_totals(self) -> dict[int, int]:
        zeros = (0,) * len(self.seated)
        scorer = self.kind(Standing(self.options, zeros))
        totals = zeros if self.kind.one_deal else scorer.starting_totals()
        return dict(zip(self.seated, totals, strict=True))

    def _begin_match(self) -> None:
        self.rounds = self._ended_ms = 0
        self.numbered = 0  # The rounds written, whether or not they count.
        self._entries: list[Any] = []
        self.over = False
        self.winners: list[int] = []
        newcomers = max(self._starts.values())
        self.totals = {player: self._starts.get(player, newcomers) for player in self.seated}
        self.losses.clear()

    def _take(self, line: Line) -> None:
        match line.row:
            case Round():
                self._score(line, line.row)
            case Adjustment(player=player, points=points) if player in self.totals:
                side = next(side for side in self.sides() if player in side)
                self._add(line, dict.fromkeys(side, points))
            case Joining(player=player) if self.may_seat([*self.seated, player]):
                self._seat([*self.seated, player])
                self.totals.setdefault(player, 0)
                self._add(line, {player: line.row.points})
            case Leaving(player=player) if self.may_seat(
                rest := [each for each in self.seated if each != player]
            ):
                self._seat(rest)
            case Rematch():
                line.winners = self.winners
                self._begin_match()
            case _:
                line.ignored = Text("sheet.ignored.company")
        going_home = self.over and isinstance(line.row, Joining | Leaving)  # The result stands.
        if self.rounds and not (self.kind.one_deal or going_home):
            scorer = self.scorer()
            self.over, self.winners = (
                scorer.finished(),
                [self.seated[each] for each in scorer.winners()],
            )

    def may_seat(self, players: list[int]) -> bool:
        """Whether the game can go on with these in place of those who are playing."""
        if not self.kind.open_table or players == self.seated or len(set(players)) < len(players):
            return False
        try:
            self.check_company(len(players))
        except Refusal:
            return False
        return True

    def check_company(self, players: int) -> None:
        """An option with a value for each seat only says how the first players began."""
        given = self.sheet.options.items()
        shared = {name: value for name, value in given if not isinstance(value, list)}
        self.listing.check_table(players, self.listing.read_options(shared))

    def _seat(self, players: list[int]) -> None:
        order = [player.id for player in self.sheet.players]
        at = order.index(self._dealer)
        self._dealer = next(each for each in order[at:] + order[:at] if each in players)
        self.seated, self._entries = [each for each in order if each in players], []

    def _add(self, line: Line, points: dict[int, int]) -> None:
        line.points = points
        for player, scored in points.items():
            self.totals[player] += scored

    def _read(self, row: Round, live: bool) -> Reading:
        dealer = row.facts.get(DEALER)
        if type(dealer) is int and dealer in self.seated:
            self._dealer = dealer
        began_ms = self.elapsed_ms if live and row.began_ms is None else row.began_ms
        return read_round(row, self.scorer(began_ms), self.seated, live)

    def _score(self, line: Line, row: Round) -> None:
        reading = line.reading = self._read(row, live=False) if not self.over else None
        self.numbered = line.number = self.numbered + 1
        if reading is None or reading.blank:
            line.ignored = Text(
                "sheet.ignored.after_the_end" if self.over else "sheet.ignored.blank"
            )
            return
        points = add_items((0,) * len(self.seated), reading.items)
        if self.kind.one_deal:
            line.winners, line.losers = (
                [self.seated[s] for s in seats] for seats in reading.decided()
            )
            self.losses.update(line.losers)
            points = tuple(int(player in line.winners) for player in self.seated)
        self._add(line, dict(zip(self.seated, points, strict=True)))
        self._dealer = self.seated[reading.scorer.next_dealer(reading.entry)]
        self._entries.append(reading.entry)
        self.rounds, self._ended_ms = self.rounds + 1, row.ended_ms
