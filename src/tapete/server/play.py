"""The steps of a match in a room: starting it, moving, taking back and putting scores away."""

from __future__ import annotations

from collections.abc import Callable
from typing import NamedTuple, TypeAlias

from .. import matches
from ..bots.levels import check_level
from ..engine.hosting import Hosted
from ..engine.match import Match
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


class PersonsTurn(NamedTuple):
    """A try at a move. `seen` is the `seq` that its maker was looking at."""

    person: int
    request: str
    seen: int


class BotsTurn(NamedTuple):
    seat: Seat
    seen: int


Turn: TypeAlias = PersonsTurn | BotsTurn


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
        players, last = len(record.people) + len(bots), room.hosted
        rematch = last and (last.match.game, last.match.players) == (listing.id, players)
        dealer = last.dealer_of_a_rematch() if last and rematch else None
        match = matches.new(listing.id, players, options=options, dealer=dealer)
        record.setup = Setup(listing.id, record.setup.options | {listing.id: options}, bots)
        first = room.seq + 1
        room.begin(Hosted(match), Sitting(lobby.line_up(record.people, bots), first, first))


def check(room: Room, turn: Turn, move: Move) -> Verb:
    """The verb of a move that could be made now. Any other is refused."""
    seat = _seat_taking(room, turn)
    return under_way(room)[0].check(seat, move)


def make(room: Room, turn: Turn, move: Move) -> None:
    """Make a move, as the step that the room is taking."""
    check(room, turn, move)
    _take_turn(room, turn, lambda match, seat: match.play(seat, move))


async def undo(room: Room, turn: Turn) -> None:
    async with room.changing():
        _seat_taking(room, turn)
        if under_way(room)[0].match.over:
            raise Conflict(Text("refusal.match_over"))
        _take_turn(room, turn, lambda match, _: match.undo())


async def dismiss_scores(room: Room, person: int, rounds: int) -> None:
    async with room.changing():
        hosted, sitting = under_way(room)
        player = sitting.players[seat_of(room, person)]
        player.dismissed = max(player.dismissed, min(rounds, hosted.match.rounds))


def _seat_taking(room: Room, turn: Turn) -> Seat:
    """Whose turn it is, unless it is repeated or stale. Seats change from match to match."""
    if isinstance(turn, PersonsTurn) and _short(turn.request) in room.person(turn.person).requests:
        raise Repeated(STALE)
    sitting = under_way(room)[1]
    seat = turn.seat if isinstance(turn, BotsTurn) else seat_of(room, turn.person)
    if turn.seen > room.seq:
        raise Conflict(Text("room.refusal.seq_ahead", seen=turn.seen, seq=room.seq))
    if turn.seen < sitting.cue_at or turn.seen < sitting.players[seat].moved_at:
        raise Conflict(STALE)
    return seat


def _take_turn(room: Room, turn: Turn, action: Callable[[Match, Seat], None]) -> None:
    hosted, sitting = under_way(room)
    seat, rounds = _seat_taking(room, turn), hosted.match.rounds
    room.act(hosted, sitting, lambda: action(hosted.match, seat))
    player = sitting.players[seat]
    player.moved_at, player.dismissed = room.seq + 1, rounds
    if isinstance(turn, PersonsTurn):
        person = room.person(turn.person)
        person.requests = [*person.requests, _short(turn.request)][-REQUESTS_REMEMBERED:]


def _short(request: str) -> str:
    return digest(request)[:12]
