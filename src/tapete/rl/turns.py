"""Whom to ask, and whose move is made: the order of `tapete.run`, an answer at a time."""

from __future__ import annotations

from ..bots.running import MOVE_MS, Intention
from ..engine.hosting import Hosted
from ..engine.match import Match
from ..engine.zones import Seat


class Turns:
    """Ask each seat that `next_seat` names, `note` what it means to do, and then `settle`."""

    def __init__(self, match: Match) -> None:
        self._match = match
        self._since_last_move = 0
        self._open()

    def next_seat(self) -> Seat | None:
        """Once someone means to move, only those who could race them are asked."""
        while self._unasked:
            seat = self._unasked.pop(0)
            moves = self._match.moves(seat)
            if moves and (not self._intentions or moves.races):
                return seat
        return None

    def note(self, intention: Intention | None) -> None:
        if intention is not None:
            self._intentions.append(intention)

    def settle(self) -> None:
        """Make the quickest racing move, or else the first other one, or else let time pass."""
        hosted = Hosted(self._match)
        first = self._first(hosted)
        if first is None:
            before = hosted.now
            self._match.wait()
            self._since_last_move += hosted.now - before
        else:
            self._match.play(first.seat, first.move)
            hosted.spend(MOVE_MS)
            self._since_last_move = 0
        self._open()

    def _open(self) -> None:
        waiting = self._match.waiting
        self._unasked = sorted(range(self._match.players), key=lambda seat: seat in waiting)
        self._intentions: list[Intention] = []

    def _first(self, hosted: Hosted) -> Intention | None:
        racing = [
            (each.reaction_ms, (each.seat - hosted.cue) % self._match.players, each)
            for each in self._intentions
            if each.reaction_ms is not None
        ]
        if not racing:
            return next(iter(self._intentions), None)
        reaction_ms, _, quickest = min(racing)
        lands = hosted.now + reaction_ms - self._since_last_move
        too_late = any(timer.due < lands for timer in hosted.timers if not timer.clock)
        return None if too_late else quickest
