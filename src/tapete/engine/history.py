"""The events of the present round, and what each seat has made of them."""

from __future__ import annotations

from typing import Final, final

from .cards import Cards
from .events import Event
from .memory import Memory
from .table import Table
from .zones import ANYWHERE, Seat, includes

# A round can be very long, and a save holds its history. Memory is complete all the same.
EVENTS_KEPT: Final = 1000
_SLACK: Final = 200


@final
class Witness:
    """One seat's share of the history. `read` is how much of the log it has taken in."""

    def __init__(self, memory: Memory, events: list[Event], read: int) -> None:
        self.memory = memory
        self.events = events
        self.read = read


@final
class History:
    """Witnesses catch up only when asked, so that play with nobody looking stays fast."""

    def __init__(self, table: Table, log: list[Event]) -> None:
        self.log: Final = log
        self._table: Final = table
        self._witnesses: Final[dict[Seat | None, Witness]] = {}
        table.log = log

    def viewers(self) -> list[Seat | None]:
        """Every seat, and `None` for the spectators."""
        return [*range(self._table.players), None]

    def clear(self) -> None:
        self.log.clear()
        self._witnesses.clear()

    def witness(self, seat: Seat | None) -> Witness:
        if seat not in self._witnesses:
            self._witnesses[seat] = Witness(Memory.of_sizes(self._table), [], 0)
        witness = self._witnesses[seat]
        for event in events_seen_by(seat, self.log[witness.read :]):
            witness.memory.learn(event)
            witness.events.append(event)
        witness.read = len(self.log)
        return witness

    def recall(self, seat: Seat | None, memory: Memory) -> None:
        """Give `seat` a memory that already takes in the whole log."""
        self._witnesses[seat] = Witness(memory, events_seen_by(seat, self.log), len(self.log))

    def trim(self) -> None:
        if len(self.log) > EVENTS_KEPT + _SLACK:
            self.forget_events(len(self.log) - EVENTS_KEPT)

    def forget_events(self, oldest: int) -> None:
        """Drop the oldest events, once every memory has taken them in."""
        memories = [self.witness(seat).memory for seat in self.viewers()]
        del self.log[:oldest]
        for seat, memory in zip(self.viewers(), memories, strict=True):
            self.recall(seat, memory)

    def copy_for(self, table: Table) -> History:
        history = History(table, self.log.copy())
        for seat, theirs in self._witnesses.items():
            history._witnesses[seat] = Witness(
                theirs.memory.copy(), theirs.events.copy(), theirs.read
            )
        return history


def events_seen_by(seat: Seat | None, events: list[Event]) -> list[Event]:
    seen = [event.as_seen_by(seat) for event in events]
    return [event for event in seen if event is not None]


def memory_by_sight(table: Table, seat: Seat | None, also_placed: Cards) -> Memory:
    """The memory of someone who knows only what is in view, and where `also_placed` lie."""
    memory = Memory.of_sizes(table)
    for zone in table.zones:
        for at, card in enumerate(zone.order):
            if card in also_placed or includes(zone.audience_at(at), seat):
                memory.see(card.alone, zone.name, at)
        if not zone.ordered and includes(zone.audience, seat):
            memory.see(zone.cards, zone.name, ANYWHERE)
    return memory
