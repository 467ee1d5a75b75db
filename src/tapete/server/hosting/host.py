"""The task that keeps a room's match going: it fires timers, plays the bots and settles races."""

from __future__ import annotations

import asyncio
from collections.abc import Awaitable, Callable
from contextlib import suppress
from functools import partial
from typing import NamedTuple

from ...engine.errors import Refusal
from ...engine.hosting import Hosted, Step
from ...engine.moves import Move, OthersSee
from ...engine.text import Text
from ...engine.zones import Seat
from ..live import play
from ..live.pacing import Pacing
from ..live.play import Turn
from ..live.room import Room
from ..problems import Conflict, Fault, Unavailable
from . import turn_timer
from .bot_plans import Intention, Plans
from .race import Entrant, Race, believable
from .thinking import Thinkers

BOT_PATIENCE_MS = 250  # How often an awaited bot that holds back is asked again.
LOOK_AROUND_MS = 1000  # Presence lapses silently, so it is checked this often.
RETRY_MS = 2000
UNLOAD_AFTER_MS = 60_000


class _RaceOpen(Conflict):
    """The next card must not cover the one being raced for."""


class _Chore(NamedTuple):
    due: int
    do: Callable[[], Awaitable[None]]


class Host:
    def __init__(self, room: Room, thinkers: Thinkers) -> None:
        self.room = room
        self._thinkers = thinkers
        self._clock = room.clock
        self._wake = room.changed
        self._race: Race | None = None
        self._present: set[int] = set()
        self._followed: tuple[Hosted | None, int, list[str | None]] = (None, -1, [])
        self._plans = Plans(thinkers, self.wake, self._own_up)
        self._pacing = Pacing(self._clock.now())
        self._stopped = False
        self._someone_left = False
        self._cue_seq = -1

    def wake(self) -> None:
        self._wake.set()

    def pace_for_programs(self) -> tuple[int, int]:
        """Real milliseconds since the cue, and until our own bots would move. Hold the lock."""
        self._follow()
        now, speed = self._clock.now(), self._clock.speed
        pause = max(0, self._pacing.bots_time - now)
        return round((now - self._pacing.cue_time) / speed), round(pause / speed)

    async def submit(self, turn: Turn, move: Move, claimed_ms: int | None) -> None:
        """Make a person's move. A racing one returns when its race is settled."""
        if turn.seen > self.room.seq:
            await self.room.catch_up()
        async with self.room.lock:
            if self._stopped:
                raise Unavailable(Text("room.refusal.not_saved"))
            self._follow()
            racing = play.check(self.room, turn, move).race
            if racing:
                reaction = believable(claimed_ms, self._clock.now() - self._pacing.cue_time)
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
                    self.room.recent.drop_drawn_views()  # The streams were woken first.
                    self._take_attendance()
                    self._follow()
                    chore = min(self._chores(), key=lambda each: each.due, default=None)
                    if chore is not None and self.room.skipping and self._plans.all_made:
                        self._skip_to(chore.due)
                        chore = chore._replace(due=0)
                if chore is not None and chore.due <= self._clock.now():
                    await self._attempt(chore)
                    continue
                look_around = self._clock.after_real(LOOK_AROUND_MS)
                await self._clock.wait(
                    self._wake, min(chore.due, look_around) if chore else look_around
                )
        finally:
            self._stopped = True
            self._plans.drop_all()
            if self._race is not None:
                self._race.call_off(Unavailable(Text("room.refusal.not_saved")))
                self._race = None

    @property
    def idle(self) -> bool:
        room = self.room
        attended = room.audience.has_anyone() or room.presence.present()
        return not (attended or self._race or room.lock.locked())

    def _deserted(self) -> bool:
        unused_for = self._clock.now() - self.room.used_at
        return unused_for > UNLOAD_AFTER_MS * self._clock.speed and self.idle

    async def _attempt(self, chore: _Chore) -> None:
        seen = self.room.seq
        try:
            await chore.do()
        except Refusal as refusal:
            self._plans.faults += isinstance(refusal, Fault)
            if self.room.seq == seen and self._race is None:  # It would fail again at once.
                await self._clock.wait(asyncio.Event(), self._clock.now() + RETRY_MS)

    def _take_attendance(self) -> None:
        """Clocks and bots stand still while no player is there, or one is reading the scores."""
        room, present = self.room, self.room.present()
        room.sync_time()
        playing = any(room.record.seat_of(person) is not None for person in present)
        running = playing and not room.reading_scores()
        skipping = room.skipping and running and room.only_bots_left()
        if (running, skipping, present) != (room.running, room.skipping, self._present):
            if running and not room.running:
                self._pacing.resume(self._clock.now())
            seats = [room.record.seat_of(each) for each in self._present - present]
            self._someone_left |= any(seat in room.people_in_play() for seat in seats)
            room.running, room.skipping, self._present = running, skipping, present
            room.notify()

    def _follow(self) -> None:
        """Take in the match's latest step: note its times, and set the bots thinking."""
        room, sitting = self.room, self.room.record.sitting
        last = room.recent.last
        levels = [player.level for player in sitting.players] if sitting else []
        position = (room.hosted, last.seq if last else 0, levels)
        if position == self._followed:
            return
        # A step that is taken back replaces the match too, but is no reason to wait afresh.
        advanced, self._followed = position[1] != self._followed[1], position
        self._plans.drop_all()
        if room.hosted is None or sitting is None:
            return
        now = self._clock.now()
        if sitting.cue_at != self._cue_seq:
            self._cue_seq, self._pacing.cue_time = sitting.cue_at, now
        if advanced:
            self._plans.faults, awaited = 0, len(room.hosted.match.waiting)
            step = last.step if last else Step([])
            self._pacing.after(step, awaited, now, room.record.setup.pace)
        self._ask_bots()

    def _ask_bots(self) -> None:
        hosted, sitting = play.under_way(self.room)
        self._pacing.asked_at = self._clock.now()
        seconds = self._pacing.time_to_think(self.room.skipping) / self._clock.speed / 1000
        self._plans.make(hosted.match, sitting, self.room.seq, seconds)

    def _own_up(self, seat: Seat) -> None:
        self.room.remarks.add(Text("room.bot_failed", who=seat))

    def _skip_to(self, due: int) -> None:
        """Let the time until then pass at once, for everything at this table."""
        gap = max(0, due - self._clock.now())
        self._pacing.skip(gap)
        if self._race is not None:
            self._race.closes_at -= gap
        if self.room.hosted is not None:
            self.room.hosted.drift_to(self.room.hosted.now + gap)

    def _chores(self) -> list[_Chore]:
        room, race, pacing = self.room, self._race, self._pacing
        chores = [_Chore(race.closes_at, partial(self._settle, race))] if race else []
        if self._someone_left and race is None:
            self._someone_left = room.hosted is not None and room.hosted.minds_absence
            if self._someone_left:
                return [_Chore(0, self._report_absence)]
        if room.hosted is None or not room.running:
            return chores
        for intention in self._plans.intentions():
            if intention.verb.race:
                due = pacing.cue_time + intention.reaction_ms
                chores.append(_Chore(due, partial(self._enter_bot, intention)))
            elif race is None:
                unseen = intention.verb.others_see is OthersSee.NOTHING
                make = partial(self._move_outside_races, intention.turn, intention.move)
                chores.append(_Chore(0 if unseen else pacing.bots_time, make))
        return chores if race else chores + self._waits(room.hosted)

    def _waits(self, hosted: Hosted) -> list[_Chore]:
        """What happens by itself if nobody moves."""
        room, now, chores = self.room, self._clock.now(), []
        lag, players = room.presence.worst_lag(), play.under_way(room)[1].players
        bot_awaited = any(players[seat].level for seat in hosted.match.waiting)
        if bot_awaited and self._plans.all_made and not self._plans.intentions():
            chores.append(_Chore(self._pacing.asked_at + BOT_PATIENCE_MS, self._ask_again))
        if hosted.timers:
            due = max(now + hosted.timers[0].due - hosted.now + lag, self._pacing.calm_time)
            chores.append(_Chore(due, partial(self._fire, room.seq)))
        for seat, left in turn_timer.time_left(room).items():
            chores.append(_Chore(now + left + lag, partial(self._time_out, seat)))
        return chores

    async def _ask_again(self) -> None:
        async with self.room.lock:
            self.room.sync_time()
            self._ask_bots()

    async def _report_absence(self) -> None:
        async with self.room.changing():
            hosted = play.under_way(self.room)[0]
            self._someone_left = False
            if hosted.minds_absence:
                play.act(self.room, hosted.report_absence)

    async def _time_out(self, seat: Seat) -> None:
        turn, move = await turn_timer.default_move(self.room, seat, self._thinkers)
        async with self.room.changing():
            if self._race is not None:
                raise _RaceOpen(play.STALE)
            if play.check(self.room, turn, move).others_see is not OthersSee.NOTHING:
                self.room.remark(Text("room.out_of_time", who=seat))
            play.make(self.room, turn, move)
        turn_timer.hurry_the_rest(self.room, seat)

    async def _move_outside_races(self, turn: Turn, move: Move) -> None:
        async with self.room.changing():
            if self._race is not None:
                raise _RaceOpen(play.STALE)
            play.make(self.room, turn, move)

    async def _fire(self, seen: int) -> None:
        async with self.room.changing():
            hosted = play.under_way(self.room)[0]
            if self.room.seq != seen or self._race is not None:
                raise Refusal(play.STALE)
            play.act(self.room, lambda: hosted.run_until(hosted.timers[0].due))

    def _enter(self, entrant: Entrant) -> Entrant:
        if self._race is None:
            self._race = Race(self._clock.now(), self.room.presence.worst_lag())
            self.wake()
        self._race.entrants.append(entrant)
        return entrant

    async def _enter_bot(self, intention: Intention) -> None:
        self._plans.drop(intention.turn.seat)
        # A bot that held back for a while must not be counted as quick.
        reaction = max(intention.reaction_ms, self._pacing.asked_at - self._pacing.cue_time)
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
