"""A match between the player and bots, in the match's own time. Nothing here reads a clock."""

from __future__ import annotations

import hashlib
import json
from collections import deque
from collections.abc import Callable
from typing import NamedTuple

from ..bots.levels import bot
from ..bots.manners import pause_ms
from ..engine.cards import COMPILED
from ..engine.events import Announced, Played
from ..engine.hosting import Frame, Hosted, Step
from ..engine.match import TICK_MS, Match
from ..engine.moves import Move, OthersSee
from ..engine.text import Text
from ..engine.view import View
from ..engine.zones import Seat
from ..games.catalogue import find
from .pen import YOU

PAUSE_TO_CUT_IN_MS = 2500  # While the player has a move out of turn that is no race.
EFFORT = 0.8 if COMPILED else 0.02  # What `hard` gets through in about one pause.
LINES_KEPT = 200


class Moment(NamedTuple):
    """A picture of the table, what led to it, and how long to stay on it."""

    view: View
    lines: list[Text]
    news: Text | None
    milliseconds: int
    ends_round: bool


class _Plan(NamedTuple):
    due: int
    turning_order: int  # It settles equal reactions, so that no seat is favoured.
    seat: Seat
    move: Move
    races: bool


class Sitting:
    def __init__(self, match: Match, level: str, *, resumed: bool = False) -> None:
        self.resumed = resumed
        self.hosted = Hosted(match)
        self.listing = find(match.game)
        self.moments: deque[Moment] = deque()  # Those that have not been shown yet.
        self.log: deque[Text] = deque(maxlen=LINES_KEPT)
        self.unread = 0  # Lines of the log since the player's last move.
        self._level = level
        # Seeded from the shuffles' key, the bots of a saved match go on as they would have.
        key = json.loads(match.dumps())["chance"]["key"]
        self._seed = hashlib.sha256(key.encode()).hexdigest()
        self._cue = self._cue_time = self._asked_at = self._pause_ends = -1
        self._plans: list[_Plan] | None = None
        self._take_in(self.hosted.opening([YOU]))

    @property
    def match(self) -> Match:
        return self.hosted.match

    @property
    def now(self) -> int:
        return self.hosted.now

    def next_moment(self) -> Moment:
        moment = self.moments.popleft()
        self.log += moment.lines
        self.unread += len(moment.lines)
        return moment

    def play(self, move: Move) -> None:
        self.hosted.check(YOU, move)
        self._step(lambda: self.match.play(YOU, move))
        self.unread = 0

    def undo(self) -> None:
        self._step(self.match.undo)
        self.unread = 0

    def think(self) -> bool:
        """Have the bots decide, unless they have. Returns whether there was anything to do."""
        if self._plans is not None:
            return False
        match, plans = self.match, list[_Plan]()
        for seat in sorted(range(1, match.players), key=lambda each: each in match.waiting):
            moves = match.moves(seat)
            if moves and (moves.races or all(plan.races for plan in plans)):
                plans += self._plan(seat)
        self._plans, self._asked_at = plans, self.now
        return True

    def expects_something(self) -> bool:
        """Whether play goes on if the player does nothing."""
        self.think()
        timed = any(not timer.clock for timer in self.hosted.timers)
        return bool(self._plans) or timed or self._bot_holds_back()

    def run(self, until: int) -> bool:
        """Let time pass, but only as far as the next move or timer. Returns whether one came."""
        while not self.match.over:
            self.think()
            plan, timers = min(self._plans or (), default=None), self.hosted.timers
            never = until + 1
            fires = timers[0].due if timers else never
            moves = plan.due if plan else never
            asks = self._asked_at + TICK_MS if self._bot_holds_back() else never
            soonest = min(fires, moves, asks)
            self.hosted.drift_to(min(soonest, until))
            if soonest > until:
                break
            if plan and moves == soonest:
                self._move(plan)
                return True
            if fires == soonest:
                self._step(lambda: self.hosted.run_until(self.now))
                return True
            self._plans = None
        return False

    def _move(self, plan: _Plan) -> None:
        self._step(lambda: self.match.play(plan.seat, plan.move))

    def _bot_holds_back(self) -> bool:
        return not self._plans and any(seat != YOU for seat in self.match.waiting)

    def _plan(self, seat: Seat) -> list[_Plan]:
        view, players = self.match.view(seat), self.match.players
        # In a race all think at once, and the player is watching the clock.
        effort = EFFORT / (2 * players) if view.moves.races else EFFORT
        player = bot(self._level, seed=f"{self._seed}:{seat}", effort=effort)
        move = player.choose(view)
        if move is None:
            return []
        verb = self.hosted.check(seat, move)
        due = self.now if verb.others_see is OthersSee.NOTHING else self._pause_ends
        if verb.race:
            due = self._cue_time + player.delay(view)
        return [_Plan(max(due, self.now), (seat - self._cue) % players, seat, move, verb.race)]

    def _step(self, action: Callable[[], None]) -> None:
        """A step that is cut short, as by Ctrl-C, is taken back, so the match can be saved."""
        before = self.match.copy()
        try:
            step = self.hosted.record(action, [YOU])
        except BaseException:
            self.hosted = Hosted(before)
            raise
        self._take_in(step)

    def _take_in(self, step: Step) -> None:
        frames = step.frames[YOU]
        for frame, following in zip(frames, [*frames[1:], frames[-1]], strict=True):
            self.moments.append(self._moment(frame, following.round > frame.round))
        self.view = frames[-1].view
        self.scene = self.listing.scene(self.view)
        self._plans = None
        if self.hosted.cue != self._cue:
            self._cue, self._cue_time = self.hosted.cue, self.now
        moves = [event for event in step.events if isinstance(event, Played)]
        if not moves or moves[0].others_see is not OthersSee.NOTHING or self._pause_ends < 0:
            self._pause_ends = self.now + self._pause(after_a_move=bool(moves))

    def _pause(self, after_a_move: bool) -> int:
        view = self.view
        if view.moves and YOU not in view.waiting and not (view.moves.races or self.scene.silent):
            return PAUSE_TO_CUT_IN_MS
        return pause_ms(after_a_move, len(view.waiting))

    def _moment(self, frame: Frame, ends_round: bool) -> Moment:
        lines = self.listing.log_of(frame.events)
        news = [event.text for event in frame.events if isinstance(event, Announced)]
        return Moment(frame.view, lines, news[-1] if news else None, frame.milliseconds, ends_round)
