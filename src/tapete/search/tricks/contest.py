"""How `hard` chooses in a trick game: it plays each move out, by instinct, in the same worlds."""

from __future__ import annotations

from math import log, sqrt
from typing import Final, final

from mypy_extensions import i64

from ...engine.chance import FastChance
from ...engine.moves import Move
from ...mechanics.bits import count
from .card_bits import lowest
from .model import OVER, PLAYING, QuickTricks
from .worlds import Imagination, TrickWorlds

IMAGINED_MOVES: Final = 700_000  # At an effort of 1.

_FEWEST_MOVES: Final = 1000.0  # So few add nothing to instinct, until only one trick is to come.
_MOVES_TO_BID: Final = 25  # What a table's bids or passes cost, as so many cards played.
_EXACT_CARDS: Final = 8  # With so few left to play, every line is tried.
_WORLDS_OF_INSTINCT: Final = 40.0  # Instinct's opinion counts as much as so many worlds.
_FAINTEST: Final = 1e-9
_HEATS: Final = 16
_FEWEST_WORLDS_TO_JUDGE: Final = 40
# In standard errors: how far behind a move must be to drop out, falling to half by the end.
_FIRST_BAR: Final = 4.0


@final
class Candidate:
    def __init__(self, move: Move, options: i64, head_start: float) -> None:
        self.move: Final = move
        self.options: Final[i64] = options
        self.total = head_start
        self.outcomes: Final[list[float]] = []

    def clearly_beats(self, other: Candidate, bar: float) -> bool:
        spread = 0.0
        for world, outcome in enumerate(self.outcomes):
            difference = outcome - other.outcomes[world]
            spread += difference * difference
        return self.total - other.total >= bar * sqrt(spread)


@final
class Endgame:
    """Tries every line of the last cards, face up. Each seat takes what is worth most to it."""

    def __init__(self, imagination: Imagination) -> None:
        self._imagination: Final = imagination
        self._tables: Final[list[QuickTricks]] = []  # One for each depth, made once.
        self.moves_made: i64 = 0

    def worths(self, model: QuickTricks, depth: int = 0) -> list[float]:
        """It changes the model."""
        while model.stage != OVER:
            options = model.options()
            if options != lowest(options):
                return self._best_line(model, options, depth)
            model.act(options)
        self.moves_made += model.seats
        return [model.worth(seat) for seat in range(model.seats)]

    def _best_line(self, model: QuickTricks, options: i64, depth: int) -> list[float]:
        if depth == len(self._tables):
            self._tables.append(self._imagination.blank())
        table, mover = self._tables[depth], model.mover.seat
        best: list[float] = []
        while options:
            table.copy(model)
            table.act(lowest(options))
            worths = self.worths(table, depth + 1)
            if not best or worths[mover] > best[mover]:
                best = worths
            options &= options - 1
        return best


def best_move(imagination: Imagination, moves: list[Move], effort: float, luck: FastChance) -> Move:
    """Of cards that are as good as each other, it plays the first in `moves`."""
    candidates = _candidates(imagination, moves)
    known, allowance = imagination.known, max(IMAGINED_MOVES * effort, _FEWEST_MOVES)
    cards_left = (known.tricks_left - 1) * known.seats + known.later
    exact = known.stage == PLAYING and cards_left <= _EXACT_CARDS
    if len(candidates) == 1 or (allowance == _FEWEST_MOVES and cards_left > known.seats):
        return _leader(candidates).move
    worlds, endgame = TrickWorlds(imagination, luck), Endgame(imagination)
    table = imagination.blank()
    playout = cards_left + known.seats + (0 if known.stage == PLAYING else _MOVES_TO_BID)
    spent: i64 = 0
    for heat in range(1, _HEATS + 1):
        while float(spent + worlds.moves_made + endgame.moves_made) < allowance * heat / _HEATS:
            world = worlds.draw()
            for candidate in candidates:
                table.copy(world)
                table.act_all(candidate.options)
                if exact:
                    outcome = endgame.worths(table)[imagination.seat]
                else:
                    table.play_out()
                    outcome = table.worth(imagination.seat)
                candidate.outcomes.append(outcome)
                candidate.total += outcome
                spent += playout
        leader, bar = _leader(candidates), _FIRST_BAR * (1 - heat / _HEATS / 2)
        if len(leader.outcomes) >= _FEWEST_WORLDS_TO_JUDGE:
            candidates = [c for c in candidates if c is leader or not leader.clearly_beats(c, bar)]
        if len(candidates) == 1:
            break
    return _leader(candidates).move


def _candidates(imagination: Imagination, moves: list[Move]) -> list[Candidate]:
    """The moves that differ, and that instinct would think of, each with its head start."""
    known, table = imagination.known, imagination.blank()
    found: dict[int, Candidate] = {}
    for move in moves:
        options = rest = known.option_of(move)
        if known.stage != PLAYING and not options & known.options():
            continue
        table.copy(known)
        chance = 1.0
        for _ in range(count(options)):
            chance *= table.chance_of(rest, 1.0)
            table.act(lowest(rest))
            rest &= rest - 1
        head_start = _WORLDS_OF_INSTINCT * known.nuance * log(chance + _FAINTEST)
        kind = known.stand_in(options) if known.stage == PLAYING else options
        found.setdefault(kind, Candidate(move, options, head_start))
    return list(found.values())


def _leader(candidates: list[Candidate]) -> Candidate:
    leader = candidates[0]
    for candidate in candidates:
        if candidate.total > leader.total:
            leader = candidate
    return leader
