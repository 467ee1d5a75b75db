"""A live room. Every change is committed before anyone can see it."""

from __future__ import annotations

import asyncio
import logging
from collections.abc import AsyncIterator, Callable
from contextlib import ExitStack, asynccontextmanager
from typing import Any

import msgspec
from sqlalchemy import Executable

from ... import matches
from ...engine.errors import Refusal
from ...engine.events import Played
from ...engine.hosting import Hosted, Step
from ...engine.moves import OthersSee
from ...engine.packing import Packer
from ...engine.text import Text
from ...engine.zones import Seat
from ...games.catalogue import find
from ...layout import Scene
from ..clock import Clock
from ..problems import Fault, Unavailable, Unknown
from ..storage.databases import cause_of, trouble_in
from ..storage.record import Person, Sitting
from ..storage.snapshots import read_record
from ..storage.store import Happened, Store, Stored
from .audience import Audience
from .claims import Claims
from .pacing import STRETCH
from .presence import Presence
from .recent import RecentSteps
from .remarks import Remarks

log = logging.getLogger("tapete")

WATCHED_FOR_MS = 60_000


def _json(value: object) -> str:
    return msgspec.json.encode(value).decode()


def _frozen(data: object) -> msgspec.Raw:
    return msgspec.Raw(msgspec.json.encode(data))


class Room:
    """Read it under `lock`, and change it within `changing`."""

    def __init__(self, stored: Stored, store: Store, clock: Clock) -> None:
        self.code = stored.code
        self.clock = clock
        self.lock = asyncio.Lock()
        self.presence = Presence(clock)
        self.remarks = Remarks(clock)
        self.claims = Claims(clock)
        self.recent = RecentSteps(clock)
        self.answers: dict[int, tuple[str, bytes]] = {}  # Each person's last move, and its answer.
        # For each person whose move is yet to be answered, what their stream was last sent.
        self.pushed: dict[int, tuple[object, bytes]] = {}
        self.audience = Audience()
        self.changed = asyncio.Event()  # For its host.
        self.running = False
        self.skipping = False  # Whether the bots are playing on with no pauses.
        self.used_at = clock.now()
        self.changes = 0  # It grows whenever the screens are told to look again.
        self._watched_until = 0
        self._packer: tuple[Hosted, Packer] | None = None
        self._store = store
        self._step: Step | None = None
        self._also: list[Executable] = []
        self._match_touched = False
        self._saving: asyncio.Task[Text | None] | None = None
        self._to_remark: list[Text] = []
        self.awaited_since: dict[Seat, int] = {}
        self._scene: tuple[int, Scene] | None = None
        self._restore(stored)
        self._note_waits(None)

    def _restore(self, stored: Stored) -> None:
        record = read_record(stored.snapshot)
        match = matches.loads(msgspec.json.encode(record.match)) if record.match else None
        self._committed, self.seq, self.record = stored, stored.seq, record
        self.hosted = Hosted(match) if match else None
        self._synced_at = self.clock.now()

    def notify(self) -> None:
        self.changes += 1
        self.audience.notify()
        self.changed.set()

    # People.

    def identify(self, token_digest: str | None) -> Person | None:
        for person in self.record.people:
            if token_digest in person.token_digests:
                return person
        return None

    def person(self, person_id: int) -> Person:
        person = self.record.find(person_id)
        if person is None:
            raise Unknown(Text("room.refusal.not_in_room"))
        return person

    def forget(self, person: int) -> None:
        """Of someone who has left, so that comings and goings do not fill the memory."""
        self.answers.pop(person, None)
        self.pushed.pop(person, None)
        self.presence.forget(person)
        self.notify()

    def present(self) -> set[int]:
        return self._using(self.presence.present())

    def _using(self, phones: set[int]) -> set[int]:
        return {person.id for person in self.record.people if person.phone in phones}

    def note_spectator(self) -> None:
        """Steps are pictured for spectators only while there may be one."""
        self._watched_until = self.clock.after_real(WATCHED_FOR_MS)

    def is_playing(self, person: int) -> bool:
        seated = self.record.seat_of(person) is not None
        return seated and self.hosted is not None and not self.hosted.match.over

    def saw_the_deal(self, person: int) -> bool:
        return self.record.sitting is not None and person in self.record.sitting.company

    # The match, as anyone can see it.

    def public_scene(self, hosted: Hosted) -> Scene:
        if self._scene is None or self._scene[0] != self.seq:
            self._scene = self.seq, find(hosted.match.game).scene(hosted.match.view(None))
        return self._scene[1]

    def silent(self) -> bool:
        return self.hosted is not None and self.public_scene(self.hosted).silent

    def people_in_play(self) -> list[Seat]:
        """The seats of the people who still have a part in this round."""
        if self.hosted is None or self.record.sitting is None or self.hosted.match.over:
            return []
        out = {panel.seat for panel in self.public_scene(self.hosted).panels if panel.out}
        players = enumerate(self.record.sitting.players)
        return [seat for seat, player in players if not player.level and seat not in out]

    def only_bots_left(self) -> bool:
        if self.hosted is None or self.record.sitting is None or self.hosted.match.over:
            return False
        players = self.record.sitting.players
        a_person_is_awaited = any(not players[seat].level for seat in self.hosted.match.waiting)
        return not (a_person_is_awaited or self.people_in_play())

    # Time.

    def sync_time(self) -> None:
        """Bring the match's virtual time up to date. It stands still unless `running`."""
        now = self.clock.now()
        if self.running and self.hosted is not None:
            self.hosted.drift_to(self.hosted.now + now - self._synced_at)
        self._synced_at = now

    def reading_scores(self) -> list[Seat]:
        """The seats for which play waits, as their screens still show the last round's scores."""
        sitting, rounds = self.record.sitting, self.hosted.match.rounds if self.hosted else 0
        if sitting is None or sitting.hurried >= rounds:
            return []
        screens, players = self._using(self.presence.on_screens()), enumerate(sitting.players)
        reading = [seat for seat, p in players if p.person in screens and p.dismissed < rounds]
        return [seat for seat in reading if seat in self.people_in_play()]

    def waited_for(self, seat: Seat) -> int:
        """The milliseconds of the match's time for which it has been this seat's turn."""
        now = self.hosted.now if self.hosted else 0
        return now - self.awaited_since.get(seat, now)

    def _note_waits(self, step: Step | None) -> None:
        if self.hosted is None:
            return
        moves = [event for event in step.events if isinstance(event, Played)] if step else []
        moved = {move.seat for move in moves if move.others_see is not OthersSee.NOTHING}
        still = {seat: at for seat, at in self.awaited_since.items() if seat not in moved}
        start = self.hosted.now + (step.lingers_for if step else 0)
        self.awaited_since = {seat: still.get(seat, start) for seat in self.hosted.match.waiting}

    # Changing.

    @asynccontextmanager
    async def changing(self) -> AsyncIterator[None]:
        """One step: all of it happens, or none. Its body does not wait for anything.

        The body may refuse only before it changes the record. Once it is over, the step is saved
        even if its caller is cancelled.
        """
        await self.lock.acquire()
        with ExitStack() as locked:
            locked.callback(self.lock.release)
            self.sync_time()
            self._step, self._also, self._to_remark, self._match_touched = None, [], [], False
            try:
                yield
                stored, happened = self._packed()
            except Refusal:
                if self._match_touched:
                    self._go_back()
                raise
            except Exception as error:
                log.exception("A step of room %s failed, and was taken back", self.code)
                self._go_back()
                raise Fault(Text("room.refusal.fault")) from error
            self._saving = asyncio.create_task(self._save(stored, happened, locked.pop_all()))
        if trouble := await asyncio.shield(self._saving):
            raise Unavailable(trouble)

    def begin(self, hosted: Hosted, sitting: Sitting) -> None:
        self.hosted, self.record.sitting = hosted, sitting
        self.recent.clear()
        self.awaited_since.clear()
        self._step = hosted.opening(self._viewers(sitting))

    def end_match(self) -> None:
        self.hosted = self.record.sitting = None
        self.recent.clear()

    def act(self, hosted: Hosted, sitting: Sitting, action: Callable[[], None]) -> None:
        """Do something to the match, as this step."""
        cue, self._match_touched = hosted.cue, True
        hosted.set_patience(round(100 * STRETCH[self.record.setup.pace].lingering))
        self._step = hosted.record(action, self._viewers(sitting))
        if hosted.cue != cue:
            sitting.cue_at = self.seq + 1

    def remark(self, text: Text) -> None:
        """Tell the table something, once this step is saved."""
        self._to_remark.append(text)

    def also_write(self, statements: list[Executable]) -> None:
        """Have these committed with this step."""
        self._also += statements

    def _viewers(self, sitting: Sitting) -> list[Seat | None]:
        seats = [seat for seat, p in enumerate(sitting.players) if p.person is not None]
        watched = self.audience.has_strangers() or self.clock.now() < self._watched_until
        watched = watched or len(self.record.people) > len(seats)
        return [None, *seats] if watched else [*seats]

    def _packed_match(self, hosted: Hosted) -> dict[str, Any]:
        if self._packer is None or self._packer[0] is not hosted:
            self._packer = hosted, Packer(hosted.match, _frozen)
        return self._packer[1].pack()

    def _packed(self) -> tuple[Stored, Happened]:
        self.record.match = self._packed_match(self.hosted) if self.hosted else None
        stored = Stored(self.code, self.seq + 1, _json(self.record))
        events = [event.pack() for event in self._step.events] if self._step else []
        positions = _json(self._step.positions) if self._step else None
        return stored, Happened(_json(events), positions, self._also)

    async def _save(self, stored: Stored, happened: Happened, locked: ExitStack) -> Text | None:
        """Why it was not saved, if it was not."""
        with locked:
            try:
                await self._store.append(stored, happened)
            except Exception as error:
                log.error(
                    "Step %d of room %s was not confirmed: %s",
                    stored.seq,
                    self.code,
                    cause_of(error),
                )
                # The store has the last word: a commit can fail to answer and still have landed.
                found = await self._in_store()
                if found != stored:
                    self._go_back()
                    self._catch_up_with(found)
                    return trouble_in(error)
            self._committed, self.seq = stored, stored.seq
            if self._step is not None:
                if self.skipping:  # Nobody wants to be shown what they skipped.
                    self.recent.clear()
                self.recent.add(self.seq, self._step)
                self._note_waits(self._step)
            for text in self._to_remark:
                self.remarks.add(text)
            self.notify()
            return None

    async def _in_store(self) -> Stored | None:
        try:
            return await self._store.load(self.code)
        except Exception:
            return None

    def _go_back(self) -> None:
        """Return to the last saved step. The time that has passed since still counts."""
        now = self.hosted.now if self.hosted and self._match_touched else 0
        self._restore(self._committed)
        if self.hosted is not None:
            self.hosted.drift_to(now)

    async def catch_up(self) -> None:
        """Take in what another server has stored meanwhile."""
        async with self.lock:
            self._catch_up_with(await self._store.load(self.code))

    def _catch_up_with(self, found: Stored | None) -> None:
        if found is not None and found.seq != self.seq:
            self._restore(found)
            self.recent.clear()
            self._note_waits(None)
            self.notify()
