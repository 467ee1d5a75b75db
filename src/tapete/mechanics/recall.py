"""A memory that fades as a person's does: each new thing seen crowds the older ones out."""

from __future__ import annotations

from typing import Final, NamedTuple

from ..engine.chance import FastChance
from ..engine.events import Event, Gathered, Lacks, Moved, Played, Shown, Shuffled, fingerprint_of
from ..engine.history import EVENTS_KEPT
from ..engine.memory import Memory
from ..engine.view import View
from ..engine.zones import Seat

# Well inside what a history keeps, so that trimming one changes nothing that is recalled.
_REACH: Final = EVENTS_KEPT // 2


class Retention(NamedTuple):
    """How many later turns that show a card it may take to forget one's own turn, or another's."""

    own: range
    others: range


class _Turn(NamedTuple):
    """One seat's moves in a row, with all that came of them. The deal has no seat."""

    seat: Seat | None
    events: tuple[Event, ...]


def recalled(view: View, retention: Retention) -> Memory:
    """The seat's memory without the cards of the turns that it has forgotten. It is never wrong.

    How long a turn lasts is drawn from that turn alone, so what is forgotten stays forgotten.
    """
    turns, age = _latest_turns(view.history), 0
    whole = sum([len(turn.events) for turn in turns]) >= len(view.history) - 1
    events: list[Event] = []  # From the latest back.
    oldest_kept = 0
    for turn in turns:
        if age >= max(retention.own.stop, retention.others.stop):
            whole = False
            break
        shows = any([_tells_of_cards(event) for event in turn.events])
        if not shows or _lasts(view, turn, age, retention):
            events.extend(reversed(turn.events))
            oldest_kept = len(events) if shows else oldest_kept
        else:
            moving = [each for each in turn.events if isinstance(each, (Moved, Shuffled))]
            events.extend([_faded(each) for each in reversed(moving)])
            whole = False
        age += shows
    return view.memory if whole else _relived(view, events[:oldest_kept][::-1])


def _latest_turns(history: tuple[Event, ...]) -> list[_Turn]:
    """The whole turns within reach, from the latest back."""
    first = max(0, len(history) - _REACH)
    starts: list[tuple[int, Seat | None]] = [] if first else [(0, None)]
    mover: Seat | None = None
    for at in range(first, len(history)):
        event = history[at]
        if isinstance(event, Gathered):
            starts, mover = [(at + 1, None)], None
        elif isinstance(event, Played):
            if event.seat != mover and (starts or mover is not None):
                starts.append((at, event.seat))
            mover = event.seat
    turns, end = [], len(history)
    for start, seat in reversed(starts):
        turns.append(_Turn(seat, history[start:end]))
        end = start
    return turns


def _tells_of_cards(event: Event) -> bool:
    return isinstance(event, (Moved, Shown, Lacks)) and bool(event.cards)


def _lasts(view: View, turn: _Turn, age: int, retention: Retention) -> bool:
    span = retention.own if turn.seat == view.seat else retention.others
    if age not in span:
        return age < span.start
    luck = FastChance(f"({view.seat}, {view.rounds}, {fingerprint_of(turn.events)})")
    return age < span.start + luck.below(len(span))


def _faded(event: Event) -> Event:
    """That cards moved or were shuffled is never forgotten, only which they were."""
    return event.without_cards() if isinstance(event, Moved) else event


def _relived(view: View, events: list[Event]) -> Memory:
    """The memory of someone who sat down just before the latest `events`."""
    counts = {name: zone.count for name, zone in view.memory.zones.items()}
    for event in events:
        if isinstance(event, Moved):
            counts[event.source] += event.count
            counts[event.target] -= event.count
    memory = view.memory.blank(counts)
    for event in events:
        memory.learn(event)
    memory.look_at(view.zones)
    return memory
