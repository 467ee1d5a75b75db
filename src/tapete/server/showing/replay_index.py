"""A finished match, indexed so that any page of its replay can be drawn without the others."""

from __future__ import annotations

import asyncio
from collections.abc import Iterator, Sequence
from copy import deepcopy
from typing import NamedTuple

from ...engine.events import Event
from ...engine.game import AnyGame
from ...engine.history import events_seen_by
from ...engine.position import apply_changes
from ...engine.text import Text
from ...engine.view import View
from ...engine.zones import EVERYONE
from ...games.catalogue import find
from ..problems import Conflict
from ..storage.archive import Picture, StoredStep, pictures_in, read_steps
from ..storage.record import Sitting
from ..storage.store import Store

FRAMES_IN_A_PAGE = 30


class Page(NamedTuple):
    """It begins with the step `seq`, from the position `before`, as frame number `first`."""

    seq: int
    first: int
    before: AnyGame


class Round(NamedTuple):
    """`sealed` are the zones whose cards play never showed, in a game that keeps them so."""

    first: int
    last_seq: int
    sealed: frozenset[str]


class Recording:
    def __init__(self, code: str, sitting: Sitting, ending: View, last_seq: int) -> None:
        """`ending` is the spectators' last view."""
        self.code, self.ending, self.last_seq = code, ending, last_seq
        self.sitting = deepcopy(sitting)
        self.listing = find(ending.game)
        self.pages: list[Page] = []
        self.rounds: dict[int, Round] = {}
        self.frames = 0
        self._indexing = asyncio.Lock()

    @property
    def whole(self) -> bool:
        """False for a match that began before positions were stored."""
        return self.pages[0].seq == self.sitting.began_at

    async def index(self, store: Store) -> None:
        async with self._indexing:
            if self.pages:
                return
            indexer = _Indexer(self.ending.table_without_cards().blank())
            seqs = range(self.sitting.began_at, self.last_seq + 1)
            async for batch in read_steps(store, self.code, seqs):
                await asyncio.to_thread(indexer.take, batch)
            if not indexer.frames:
                raise Conflict(Text("following.refusal.not_recorded"))
            self.pages, self.rounds, self.frames = indexer.pages, indexer.rounds, indexer.frames

    async def steps_of(self, store: Store, page: int) -> list[StoredStep]:
        stop = self.pages[page + 1].seq if page + 1 < len(self.pages) else self.last_seq + 1
        seqs = range(self.pages[page].seq, stop)
        return [step async for batch in read_steps(store, self.code, seqs) for step in batch]


class _Indexer:
    def __init__(self, table: AnyGame) -> None:
        self._table = table
        self.pages: list[Page] = []
        self.rounds: dict[int, Round] = {}
        self.frames = 0

    def take(self, batch: Sequence[StoredStep]) -> None:
        for step in batch:
            full = not self.pages or self.frames - self.pages[-1].first >= FRAMES_IN_A_PAGE
            page = Page(step.seq, self.frames, copy_of(self._table)) if full else None
            for picture in frames_in([step], self._table):
                if page is not None:
                    self.pages.append(page)
                    page = None
                begun = self.rounds.get(picture.round)
                first = begun.first if begun else self.frames
                self.rounds[picture.round] = Round(first, step.seq, _sealed(self._table))
                self.frames += 1


def copy_of(table: AnyGame) -> AnyGame:
    copy = table.blank()
    copy.restore(table)
    return copy


def frames_in(batch: Sequence[StoredStep], table: AnyGame) -> Iterator[Picture]:
    """Take `table` through the stored positions, stopping at each that is worth a look."""
    for picture in pictures_in(batch):
        if picture.changes is None:
            continue
        was_in_round = table.in_round
        try:
            apply_changes(table, picture.changes)
        except (ValueError, TypeError, LookupError) as error:  # The game has changed since.
            raise Conflict(Text("following.refusal.not_recorded")) from error
        if picture.milliseconds or table.in_round != was_in_round or _public(picture.events):
            yield picture


def _public(events: list[Event]) -> bool:
    return bool(events_seen_by(None, events))


def _sealed(table: AnyGame) -> frozenset[str]:
    hidden = (zone.name for zone in table.zones if zone.cards and zone.audience != EVERYONE)
    return frozenset(hidden if table.seals_hands else ())
