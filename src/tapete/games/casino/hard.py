"""How `hard` plays Casino: playouts over likely hands, and a full search once all are known."""

from __future__ import annotations

from functools import lru_cache
from math import exp, inf, sqrt
from typing import Final, NamedTuple, final

from mypy_extensions import i64

from ...engine.cards import Card, Cards
from ...engine.chance import FastChance
from ...engine.moves import Verb
from ...engine.view import View
from ...engine.zones import Seat, zone_id
from ...search.trials import Trials
from . import model
from .masks import cards_in, mask_of, points_in, size, spades_in, total
from .model import Table
from .reading import Dealer, chances_held
from .rules import BUILD, CAPTURE, TRAIL
from .scoring import MOST_CARDS_POINTS, MOST_SPADES_POINTS, SWEEP_POINTS

PLAYOUTS: Final = 30_000
_TURNS_AHEAD: Final = 4
_UNCROWDED: Final = 8  # With more loose cards, only the best haul of each card is searched.
_PLAYOUTS_TO_SOLVE: Final = [0, 0, 0, 0, 0, 20, 50, 150, 300]  # By the cards left to play.

# The lead varies by about this, squared, for each point that the leader needs and each card left.
_VARIANCE_A_POINT: Final = 1.7
_VARIANCE_A_CARD: Final = 0.2
_LEAST_VARIANCE: Final = 0.02
_RACE_VARIANCE: Final = 1.0  # Of a lead in cards or in spades, for each one left.
_SURE: Final = 30.0  # In spreads.
_POINT_WORTH: Final = 0.02  # Of a match, so that points still count when the result is sure.
_SPADES: Final = 13

_KINDS: Final = {TRAIL: model.TRAIL, CAPTURE: model.CAPTURE, BUILD: model.BUILD}


class Position(NamedTuple):
    """All that a choice depends on. The steps made so far are left out, so a plan holds."""

    seat: Seat
    hand: int
    loose: int
    builds: tuple[int, ...]
    taken: tuple[int, ...]
    sweeps: tuple[int, ...]
    last_capturer: Seat | None
    unseen: Cards
    held: tuple[int, ...]
    chances: tuple[tuple[float, ...], ...]
    in_stock: int
    needs: tuple[int, ...]


def choose(view: View, habit: tuple[Verb, Card, Cards], effort: float) -> tuple[Verb, Card, Cards]:
    """The verb, the hand card and the table cards of the best play."""
    usual = _KINDS[habit[0]] | mask_of(habit[2] | habit[1].alone)
    play = _best_play(_position(view), usual, PLAYOUTS * effort)
    cards = cards_in(play)
    verb = TRAIL if play & model.TRAIL else CAPTURE if play & model.CAPTURE else BUILD
    return verb, (cards & view.hand).lowest(), cards - view.hand


def _position(view: View) -> Position:
    seat, seats, memory = view.waiting[0], range(view.players), view.memory
    unseen = memory.possible("stock")
    for each in seats:
        unseen = unseen | memory.possible(zone_id("hand", each))
    return Position(
        seat,
        mask_of(view.hand),
        mask_of(view.visible("loose")),
        tuple([mask_of(view.visible("build", each)) for each in seats]),
        tuple([mask_of(memory.certain(zone_id("taken", each))) for each in seats]),
        view.variables["sweeps"],
        view.variables["last_capturer"],
        unseen - view.hand,
        tuple([0 if each == seat else len(view.zone("hand", each)) for each in seats]),
        chances_held(view),
        len(view.zone("stock")),
        tuple([view.options["target_score"] - score for score in view.scores]),
    )


@lru_cache(maxsize=64)
def _best_play(position: Position, habit: int, playouts: float) -> int:
    """Its luck comes from the position, so that each step of a turn finds the same play."""
    search = Search(position, habit, FastChance(position[:7]))
    left = size(position.hand) + sum(position.held)
    all_known = len(position.held) == 2 and len(position.unseen) == sum(position.held)
    if all_known and playouts >= _PLAYOUTS_TO_SOLVE[left]:
        return search.solved()
    return search.plays[search.best(len(search.plays), playouts)]


@final
class Search(Trials):
    def __init__(self, position: Position, habit: int, luck: FastChance) -> None:
        self._seat: Final[int] = position.seat
        self._needs: Final = list(position.needs)
        self._world: Final = _table(position)
        self._tables: Final = [Table(len(position.held))]  # One for each depth.
        unseen = [mask_of(card.alone) for card in position.unseen]
        chances = [list(each) for each in position.chances]
        self._dealer: Final = Dealer(unseen, list(position.held), chances, luck)
        self.next_world()
        others = self._world.plays(every_haul=not position.in_stock)
        self.plays: Final = [habit, *[play for play in others if play != habit]]

    def next_world(self) -> None:
        self._dealer.deal(self._world)

    def outcome(self, option: int) -> float:
        table = self._tables[0]
        table.become(self._world)
        table.play(self.plays[option])
        table.play_on(_TURNS_AHEAD)
        return self._worth(table)

    def solved(self) -> int:
        best, most = self.plays[0], -inf
        for play in self.plays:
            worth = self._worth_after(play, self._world, 0, most, inf)
            if worth > most:
                best, most = play, worth
        return best

    def _worth_after(self, play: int, before: Table, depth: int, low: float, high: float) -> float:
        """Alpha-beta, for two players."""
        if depth == len(self._tables):
            self._tables.append(Table(len(before.players)))
        table = self._tables[depth]
        table.become(before)
        table.play(play)
        if not table.mover().hand:
            return self._worth(table)
        mine = table.turn == self._seat
        for reply in table.plays(every_haul=size(table.loose) <= _UNCROWDED):
            worth = self._worth_after(reply, table, depth + 1, low, high)
            low, high = (max(low, worth), high) if mine else (low, min(high, worth))
            if low >= high:
                break
        return low if mine else high

    def _worth(self, table: Table) -> float:
        """Roughly the chance of the match."""
        points, left = expected_points(table), table.in_stock + size(table.loose)
        least = inf
        for seat, needs in enumerate(self._needs):
            points[seat] -= needs
            least = min(least, -points[seat])
        variance = _VARIANCE_A_POINT * max(0.0, least) + _VARIANCE_A_CARD * float(left)
        spread, odds_against, lead = sqrt(variance + _LEAST_VARIANCE), 0.0, 0.0
        for theirs in points:
            behind = theirs - points[self._seat]
            odds_against += exp(min(behind / spread, _SURE))
            lead -= behind
        return 1 / odds_against + _POINT_WORTH * lead / (len(points) - 1)


def _table(position: Position) -> Table:
    table = Table(len(position.held))
    for seat, player in enumerate(table.players):
        player.taken, player.sweeps = position.taken[seat], position.sweeps[seat]
        player.build, player.value = position.builds[seat], total(position.builds[seat])
    table.loose, table.in_stock, table.turn = position.loose, position.in_stock, position.seat
    table.last_capturer = -1 if position.last_capturer is None else position.last_capturer
    table.mover().hand = position.hand
    return table


def expected_points(table: Table) -> list[float]:
    """Between deals. It is exact once the round is over."""
    points: list[float] = []
    cards: list[int] = []
    spades: list[int] = []
    taken: i64 = 0
    for player in table.players:
        points.append(float(points_in(player.taken) + SWEEP_POINTS * player.sweeps))
        cards.append(size(player.taken))
        spades.append(spades_in(player.taken))
        taken |= player.taken
    left = table.in_stock + size(table.loose)
    _add_race(points, cards, left, MOST_CARDS_POINTS)
    _add_race(points, spades, _SPADES - spades_in(taken) if left else 0, MOST_SPADES_POINTS)
    return points


def _add_race(points: list[float], counts: list[int], left: int, prize: int) -> None:
    most = max(counts)
    if not left:
        points[counts.index(most)] += prize if counts.count(most) == 1 else 0
        return
    spread, summed = sqrt(_RACE_VARIANCE * left), 0.0
    odds = [exp((count - most) / spread) for count in counts]
    for each in odds:
        summed += each
    for seat, each in enumerate(odds):
        points[seat] += prize * each / summed
