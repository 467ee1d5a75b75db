"""What a host needs of a match, beyond what a player does: its time, and each step in pictures."""

from __future__ import annotations

from collections.abc import Callable
from typing import Any, Final, NamedTuple, final

from .events import Event
from .game import Timer
from .history import events_seen_by
from .match import Match
from .moves import Move, Verb
from .position import Tracker
from .refusals import refuse
from .view import View, look
from .zones import Seat


class Frame(NamedTuple):
    """The table as one seat saw it, the events that led there, and how long to stay on it."""

    view: View
    events: list[Event]
    milliseconds: int
    round: int = 0  # The one that its events belong to, from 1. A frame of no step has 0.


@final
class Step:
    """All that a move or a timer did. `events` keep their secrets; each seat's `frames` do not."""

    def __init__(self, viewers: list[Seat | None]) -> None:
        self.events: Final[list[Event]] = []
        self.frames: Final[dict[Seat | None, list[Frame]]] = {seat: [] for seat in viewers}
        self.lingers_for = 0
        # JSON data for replays. For each picture: its round, how many of the events led to it,
        # how long it stays, and what had changed.
        self.positions: Final[list[Any]] = []


@final
class Hosted:
    def __init__(self, match: Match) -> None:
        self.match: Final = match
        self._last_told: Event | None = None
        self._tracker = Tracker()

    @property
    def now(self) -> int:
        return self.match._game.now

    @property
    def timers(self) -> tuple[Timer, ...]:
        return self.match._game.timers

    @property
    def cue(self) -> int:
        """A count that grows whenever the play that a move would answer has passed."""
        return self.match._game.cue

    @property
    def can_undo(self) -> bool:
        return bool(self.match._undoable)

    def check(self, seat: Seat, move: Move) -> Verb:
        """The verb of a legal move. Any other raises `IllegalMove`."""
        verb = self.match.moves(seat).verb_of(move)
        if verb is None:
            raise refuse(self.match._game, seat, move)
        return verb

    @property
    def minds_absence(self) -> bool:
        return not self.match.over and self.match._game.minds_absence()

    def dealer_of_a_rematch(self) -> Seat:
        return self.match._game.next_dealer()

    def report_absence(self) -> None:
        self.match._forget_offer()
        self.match._game.on_absence()

    def call_off(self) -> None:
        """End the match now, on the scores as they stand."""
        game = self.match._game
        self.match._forget_offer()
        game.called_off, game.in_round, game.waiting, game.timers = True, False, (), ()

    def set_patience(self, percent: int) -> None:
        """Stretch the reaction windows that are opened from now on."""
        self.match._game.patience = percent

    def move_on_timeout(self, seat: Seat) -> Move | None:
        return self.match._game.move_on_timeout(seat)

    def run_until(self, time: int) -> None:
        """Run virtual time, firing the timers that fall due."""
        self.match._run_until(time)

    def spend(self, milliseconds: int) -> None:
        self.match._spend(milliseconds)

    def drift_to(self, time: int) -> None:
        """Run virtual time, but fire nothing: what falls due waits for `run_until`."""
        game = self.match._game
        if game.in_round:
            game.now = max(game.now, time)

    def record(self, action: Callable[[], None], viewers: list[Seat | None]) -> Step:
        """Do something to the match, and keep each picture of it that the rules linger on."""
        game, log, step = self.match._game, self.match._history.log, Step(viewers)
        self._last_told = log[-1] if log else None

        def linger(milliseconds: int) -> None:
            self._picture(step, milliseconds, True)

        game.on_linger = linger
        try:
            action()
        finally:
            game.on_linger = None
        self._picture(step, 0, False)
        return step

    def opening(self, viewers: list[Seat | None]) -> Step:
        """The deal of a new match, as a step."""
        step, self._last_told, self._tracker = Step(viewers), None, Tracker()
        self._picture(step, 0, False)
        return step

    def _picture(self, step: Step, milliseconds: int, in_mid_move: bool) -> None:
        match = self.match
        log = match._history.log
        start = len(log)
        while start and log[start - 1] is not self._last_told:
            start -= 1
        events = log[start:]
        self._last_told = log[-1] if log else None
        step.events.extend(events)
        step.lingers_for += milliseconds
        game = match._game
        number = len(game.sheet) + int(game.in_round or game.called_off)
        step.positions.append([number, len(events), milliseconds, self._tracker.changes(game)])
        for seat, frames in step.frames.items():
            witness = match._history.witness(seat)
            view = look(game, seat, witness, match._assisted, in_mid_move)
            frames.append(Frame(view, events_seen_by(seat, events), milliseconds, number))
