"""The optional limit on a turn."""

from __future__ import annotations

from ...engine.moves import Move
from ...engine.zones import Seat
from ..live import lobby, play
from ..live.room import Room
from ..problems import Conflict
from .thinking import Thinkers

TURN_SECONDS = (0, 15, 30, 60)
REST_OF_A_TURN_MS = 3000


def time_left(room: Room) -> dict[Seat, int]:
    """The milliseconds that each awaited person has, if turns are being timed."""
    limit, sitting = room.record.setup.turn_seconds * 1000, room.record.sitting
    if not limit or room.hosted is None or sitting is None or len(sitting.players) == 1:
        return {}
    awaited = [seat for seat in room.hosted.match.waiting if not sitting.players[seat].level]
    return {} if room.silent() else {seat: limit - room.waited_for(seat) for seat in awaited}


async def default_move(room: Room, seat: Seat, thinkers: Thinkers) -> tuple[play.BotsTurn, Move]:
    """The move that the rules name for a silent seat, or else the one that a bot would make."""
    async with room.lock:
        hosted, sitting = play.in_play(room)
        if time_left(room).get(seat, 1) > 0:
            raise Conflict(play.STALE)
        turn, view = play.BotsTurn(seat, room.seq), hosted.match.view(seat)
        move, seed = hosted.move_on_timeout(seat), sitting.players[seat].bot_seed
    if move is None:
        move = (await thinkers.decide(lobby.USUAL_LEVEL, seed, view)).move
    return turn, view.moves.at(0) if move is None else move


def start_afresh(room: Room) -> None:
    """Whoever was thinking when the limit was set gets all of it."""
    if room.hosted is not None:
        room.awaited_since = dict.fromkeys(room.awaited_since, room.hosted.now)


def hurry_the_rest(room: Room, seat: Seat) -> None:
    """A turn of several moves, such as drawing until a card fits, is not timed afresh at each."""
    if seat in room.awaited_since and room.recent.last and not room.recent.last.step.lingers_for:
        room.awaited_since[seat] -= room.record.setup.turn_seconds * 1000 - REST_OF_A_TURN_MS
