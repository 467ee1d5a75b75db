"""The task that keeps a room's match going: it fires timers, plays the bots and settles races."""

from __future__ import annotations

import asyncio
from collections.abc import Awaitable, Callable
from contextlib import suppress
from functools import partial
from typing import NamedTuple

from ..engine.errors import Refusal
from ..engine.events import Played
from ..engine.hosting import Hosted, Step
from ..engine.match import Match
from ..engine.moves import Move, OthersSee, Verb
from ..engine.text import Text
from ..engine.view import View
from . import play
from .play import BotsTurn, Turn
from .problems import Conflict, Fault, Unavailable
from .race import Entrant, Race, believable
from .record import Player, Sitting
from .room import Room
from .thinking import Thinkers

# A bot's pauses depend on what is public alone, so that they say nothing of its cards.
BOT_PAUSE_MS = 900
BOT_PAUSE_AFTER_TIMER_MS = 400
BOT_PAUSE_AMONG_OTHERS_MS = 300
BOT_PATIENCE_MS = 250  # How often an awaited bot that holds back is asked again.
LOOK_AROUND_MS = 1000  # Presence lapses silently, so it is checked this often.
RETRY_MS = 2000
UNLOAD_AFTER_MS = 60_000


class _RaceOpen(Conflict):
    """The next card must not cover the one being raced for."""


class _Chore(NamedTuple):
    due: int
    do: Callable[[], Awaitable[None]]


class _Intention(NamedTuple):
    turn: Turn
    move: Move
    verb: Verb
    reaction_ms: int


class Host:
    def __init__(self, room: Room, thinkers: Thinkers) -> None:
        self.room = room
        self._thinkers = thinkers
        self._clock = room.clock
        self._wake = asyncio.Event()
        self._race: Race | None = None
        self._present: set[int] = set()
        self._followed: tuple[Hosted | None, int] = (None, -1)
        self._plans: list[asyncio.Task[_Intention | None]] = []
        self._faults = 0  # How many bots' moves have broken the rules' code at this step.
        self._stopped = False
        self._asked_at = 0
        self._someone_left = False
        self._cue_seq = -1
        self._cue_time = self._calm_time = self._bots_time = self._clock.now()
        room.listeners.add(self._wake)

    def wake(self) -> None:
        self._wake.set()

    async def submit(self, turn: Turn, move: Move, claimed_ms: int | None) -> None:
        """Make a person's move. A racing one returns when its race is settled."""
        async with self.room.lock:
            if self._stopped:
                raise Unavailable(Text("room.refusal.not_saved"))
            self._follow()
            racing = play.check(self.room, turn, move).race
            if racing:
                reaction = believable(claimed_ms, self._clock.now() - self._cue_time)
                entrant = self._enter(Entrant(turn, move, reaction))
        if racing:
            refusal = await asyncio.shield(entrant.outcome)
            if refusal is not None:
                raise refusal
            return
        while True:
            with suppress(_RaceOpen):
                return await self._move_outside_races(turn, move)
            if self._race is not None:
                await self._race.settled.wait()

    async def run(self) -> None:
        """Return once the room has been empty for a while."""
        try:
            while not self._deserted():
                self._wake.clear()
                async with self.room.lock:
                    self._take_attendance()
                    self._follow()
                    chore = min(self._chores(), key=lambda each: each.due, default=None)
                now = self._clock.now()
                if chore is not None and chore.due <= now:
                    await self._attempt(chore)
                    continue
                look_around = self._clock.after_real(LOOK_AROUND_MS)
                await self._clock.wait(
                    self._wake, min(chore.due, look_around) if chore else look_around
                )
        finally:
            self._stopped = True
            self._drop_plans()
            if self._race is not None:
                self._race.call_off(Unavailable(Text("room.refusal.not_saved")))
                self._race = None

    def _deserted(self) -> bool:
        room = self.room
        if room.presence.streams or room.presence.present() or self._race or room.lock.locked():
            return False
        return self._clock.now() - room.used_at > UNLOAD_AFTER_MS * self._clock.speed

    async def _attempt(self, chore: _Chore) -> None:
        seen = self.room.seq
        try:
            await chore.do()
        except Refusal as refusal:
            self._faults += isinstance(refusal, Fault)
            if self.room.seq == seen and self._race is None:  # It would fail again at once.
                await self._clock.wait(asyncio.Event(), self._clock.now() + RETRY_MS)

    def _take_attendance(self) -> None:
        """Clocks and bots stand still while no player is there, or one is reading the scores."""
        room, present = self.room, self.room.presence.present()
        room.sync_time()
        playing = any(room.record.seat_of(person) is not None for person in present)
        running = playing and not room.reading_scores()
        if (running, present) != (room.running, self._present):
            if running and not room.running:  # Bots get no head start from a pause.
                self._cue_time = self._clock.now()
                self._bots_time = max(self._bots_time, self._cue_time + BOT_PAUSE_AFTER_TIMER_MS)
            gone = self._present - present
            self._someone_left |= any(room.record.seat_of(each) is not None for each in gone)
            room.running, self._present = running, present
            room.notify()

    def _follow(self) -> None:
        """Take in the match's latest step: note its times, and set the bots thinking."""
        room = self.room
        last = room.recent[-1] if room.recent else None
        position = (room.hosted, last.seq if last else 0)
        if position == self._followed:
            return
        # A step that is taken back replaces the match too, but is no reason to wait afresh.
        advanced, self._followed = position[1] != self._followed[1], position
        self._drop_plans()
        if room.hosted is None or room.record.sitting is None:
            return
        match, sitting = room.hosted.match, room.record.sitting
        if sitting.cue_at != self._cue_seq:
            self._cue_seq, self._cue_time = sitting.cue_at, self._clock.now()
        if advanced:
            self._faults = 0
            self._pause_after(last.step if last else Step([]), len(match.waiting))
        self._ask_bots(match, sitting)

    def _ask_bots(self, match: Match, sitting: Sitting) -> None:
        self._asked_at = self._clock.now()
        for seat, player in enumerate(sitting.players):
            if player.level and match.moves(seat):
                thinking = self._think(player, BotsTurn(seat, self.room.seq), match.view(seat))
                self._plans.append(asyncio.create_task(thinking))
                self._plans[-1].add_done_callback(lambda _: self.wake())

    def _pause_after(self, step: Step, awaited: int) -> None:
        self._calm_time = max(self._calm_time, self._clock.now() + step.lingers_for)
        moves = [event for event in step.events if isinstance(event, Played)]
        if not moves:
            self._bots_time = self._calm_time + BOT_PAUSE_AFTER_TIMER_MS
        elif moves[0].others_see is not OthersSee.NOTHING:
            pause = BOT_PAUSE_AMONG_OTHERS_MS if awaited > 1 else BOT_PAUSE_MS
            self._bots_time = self._calm_time + pause

    async def _think(self, player: Player, turn: Turn, view: View) -> _Intention | None:
        """A move that broke the rules' code would do so for ever, so others are tried."""
        level = player.level if player.level and not self._faults else "random"
        move, reaction_ms = await self._thinkers.decide(level, player.bot_seed + self._faults, view)
        verb = None if move is None else view.moves.verb_of(move)
        return None if move is None or verb is None else _Intention(turn, move, verb, reaction_ms)

    def _drop_plans(self) -> None:
        for plan in self._plans:
            plan.cancel()
        self._plans = []

    def _chores(self) -> list[_Chore]:
        room, race = self.room, self._race
        chores = [_Chore(race.closes_at, partial(self._settle, race))] if race else []
        if self._someone_left and race is None:
            self._someone_left = room.hosted is not None and room.hosted.minds_absence
            if self._someone_left:
                return [_Chore(0, self._report_absence)]
        if room.hosted is None or not room.running:
            return chores
        if race is None and self._bots_hold_back(room.hosted.match):
            chores.append(_Chore(self._asked_at + BOT_PATIENCE_MS, self._ask_again))
        for plan in self._plans:
            intention = plan.result() if plan.done() else None
            if intention is None:
                continue
            if intention.verb.race:
                due = self._cue_time + intention.reaction_ms
                chores.append(_Chore(due, partial(self._enter_bot, plan, intention)))
            elif race is None:
                unseen = intention.verb.others_see is OthersSee.NOTHING
                make = partial(self._move_outside_races, intention.turn, intention.move)
                chores.append(_Chore(0 if unseen else self._bots_time, make))
        if race is None and room.hosted.timers:
            timer = room.hosted.timers[0]
            due = self._clock.now() + timer.due - room.hosted.now + room.presence.worst_lag()
            chores.append(_Chore(max(due, self._calm_time), partial(self._fire, room.seq)))
        return chores

    def _bots_hold_back(self, match: Match) -> bool:
        """Whether play waits for a bot, and every bot has chosen to let time pass."""
        players = play.under_way(self.room)[1].players
        awaited = any(players[seat].level for seat in match.waiting)
        return awaited and all(plan.done() and plan.result() is None for plan in self._plans)

    async def _ask_again(self) -> None:
        async with self.room.lock:
            self.room.sync_time()
            hosted, sitting = play.under_way(self.room)
            self._drop_plans()
            self._ask_bots(hosted.match, sitting)

    async def _report_absence(self) -> None:
        async with self.room.changing():
            hosted, sitting = play.under_way(self.room)
            self._someone_left = False
            if hosted.minds_absence:
                self.room.act(hosted, sitting, hosted.report_absence)

    async def _move_outside_races(self, turn: Turn, move: Move) -> None:
        async with self.room.changing():
            if self._race is not None:
                raise _RaceOpen(play.STALE)
            play.make(self.room, turn, move)

    async def _fire(self, seen: int) -> None:
        async with self.room.changing():
            hosted, sitting = play.under_way(self.room)
            if self.room.seq != seen or self._race is not None:
                raise Refusal(play.STALE)
            self.room.act(hosted, sitting, lambda: hosted.run_until(hosted.timers[0].due))

    def _enter(self, entrant: Entrant) -> Entrant:
        if self._race is None:
            self._race = Race(self._clock.now(), self.room.presence.worst_lag())
            self.wake()
        self._race.entrants.append(entrant)
        return entrant

    async def _enter_bot(
        self, plan: asyncio.Task[_Intention | None], intention: _Intention
    ) -> None:
        with suppress(ValueError):
            self._plans.remove(plan)
        # A bot that held back for a while must not be counted as quick.
        reaction = max(intention.reaction_ms, self._asked_at - self._cue_time)
        self._enter(Entrant(intention.turn, intention.move, reaction))

    async def _settle(self, race: Race) -> None:
        """A move that arrives meanwhile is settled too, after those that were on time."""
        while in_order := race.unanswered():
            for entrant in in_order:
                try:
                    async with self.room.changing():
                        play.make(self.room, entrant.turn, entrant.move)
                except Refusal as refusal:
                    entrant.outcome.set_result(refusal)
                else:
                    entrant.outcome.set_result(None)
        self._race = None
        race.settled.set()
