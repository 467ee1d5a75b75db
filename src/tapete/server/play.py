"""The steps of a match in a room: starting it, moving, taking back and putting scores away."""

from __future__ import annotations

from collections.abc import Callable
from typing import NamedTuple

from .. import matches
from ..bots.levels import check_level
from ..engine.hosting import Hosted
from ..engine.moves import Move, Verb
from ..engine.text import Text
from ..engine.zones import Seat
from ..games.catalogue import find
from . import lobby
from .problems import Conflict, Forbidden
from .record import OptionValues, Setup, Sitting, digest
from .room import Room

REQUESTS_REMEMBERED = 32  # An older one is stale in any case, since its seat has moved since.
STALE = Text("room.refusal.stale")


class Repeated(Conflict):
    """The request was applied before, so its sender is answered as if it had been now."""


class Turn(NamedTuple):
    """A seat's try at a move. `seen` is the `seq` that it was looking at."""

    seat: Seat
    seen: int
    person: int | None = None
    request: str = ""


def under_way(room: Room) -> tuple[Hosted, Sitting]:
    if room.hosted is None or room.record.sitting is None:
        raise Conflict(Text("room.refusal.no_match"))
    return room.hosted, room.record.sitting


def seat_of(room: Room, person: int) -> Seat:
    under_way(room)
    seat = room.record.seat_of(person)
    if seat is None:
        raise Forbidden(Text("room.refusal.watching"))
    return seat


async def start(room: Room, game: str, options: OptionValues, bots: list[str]) -> None:
    async with room.changing():
        record = room.record
        if room.hosted is not None and not room.hosted.match.over:
            raise Conflict(Text("room.refusal.match_under_way"))
        listing = find(game)
        for level in bots:
            check_level(level)
        match = matches.new(listing.id, len(record.people) + len(bots), options=options)
        record.setup = Setup(listing.id, record.setup.options | {listing.id: options}, bots)
        first = room.seq + 1
        room.begin(Hosted(match), Sitting(lobby.line_up(record.people, bots), first, first))


def check(room: Room, turn: Turn, move: Move) -> Verb:
    """The verb of a move that could be made now. Any other is refused."""
    _check_turn(room, turn)
    return under_way(room)[0].check(turn.seat, move)


async def move(room: Room, turn: Turn, move: Move) -> None:
    async with room.changing():
        check(room, turn, move)
        _take_turn(room, turn, lambda hosted: hosted.match.play(turn.seat, move))


async def undo(room: Room, turn: Turn) -> None:
    async with room.changing():
        _check_turn(room, turn)
        if under_way(room)[0].match.over:
            raise Conflict(Text("refusal.match_over"))
        _take_turn(room, turn, lambda hosted: hosted.match.undo())


async def dismiss_scores(room: Room, person: int, rounds: int) -> None:
    async with room.changing():
        hosted, sitting = under_way(room)
        player = sitting.players[seat_of(room, person)]
        player.dismissed = max(player.dismissed, min(rounds, hosted.match.rounds))


def _check_turn(room: Room, turn: Turn) -> None:
    if turn.person is not None and _short(turn.request) in room.person(turn.person).requests:
        raise Repeated(STALE)
    sitting = under_way(room)[1]
    if turn.seen > room.seq:
        raise Conflict(Text("room.refusal.seq_ahead", seen=turn.seen, seq=room.seq))
    if turn.seen < sitting.cue_at or turn.seen < sitting.players[turn.seat].moved_at:
        raise Conflict(STALE)


def _take_turn(room: Room, turn: Turn, action: Callable[[Hosted], None]) -> None:
    hosted, sitting = under_way(room)
    rounds = hosted.match.rounds
    room.act(hosted, sitting, lambda: action(hosted))
    player = sitting.players[turn.seat]
    player.moved_at, player.dismissed = room.seq + 1, rounds
    if turn.person is not None:
        person = room.person(turn.person)
        person.requests = [*person.requests, _short(turn.request)][-REQUESTS_REMEMBERED:]


def _short(request: str) -> str:
    return digest(request)[:12]
