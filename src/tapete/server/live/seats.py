"""People who come and go, and seats that change hands in mid-match."""

from __future__ import annotations

from ...engine.text import Text
from ...engine.zones import Seat
from ...games.catalogue import find
from ..problems import Conflict, Forbidden, NotFound
from ..storage.record import Chair, Person, Player
from . import lobby, people, play
from .room import Room

DAWDLING_MS = 45_000


async def arrive(room: Room, name: str, *, as_a_program: bool = False) -> tuple[int, str]:
    """The newcomer's id and token."""
    async with room.changing():
        person, token = people.admit(room.record, name)
        person.program = as_a_program
        room.presence.heard_from(person.id)
        arrives = "room.program_arrives" if as_a_program else "room.arrives"
        room.remark(Text(arrives, name=person.name))
    return person.id, token


def may_be_covered(room: Room, seat: Seat) -> bool:
    """Whether the table may hand a seat to a bot without its person's leave."""
    player = play.under_way(room)[1].players[seat]
    return player.person not in room.present() or room.waited_for(seat) >= DAWDLING_MS


async def hand_to_bot(room: Room, asker: int, seat: Seat) -> None:
    async with room.changing():
        player = _player(room, seat)
        if player.level:
            return
        own = room.person(asker).phone == people.known(room.record, player.tint).phone
        if not own and not may_be_covered(room, seat):
            raise Conflict(Text("room.refusal.still_here", name=player.name))
        player.level, player.moved_at = lobby.USUAL_LEVEL, room.seq + 1
        room.remark(Text("room.bot_covers", name=player.name))


async def take(room: Room, asker: int, seat: Seat) -> None:
    """Take your own seat back from a bot, or if you have none, a bot's."""
    async with room.changing():
        player, person = _player(room, seat), room.person(asker)
        if player.person != person.id:
            _take_over(room, person, player)
        elif player.level:
            room.remark(Text("room.is_back", name=person.name))
        else:
            return
        player.level, player.moved_at = None, room.seq + 1
        player.dismissed = play.under_way(room)[0].match.rounds


def is_free(player: Player) -> bool:
    return player.person is None and not player.closed


def _take_over(room: Room, person: Person, bot: Player) -> None:
    if room.record.seat_of(person.id) is not None:
        raise Conflict(Text("room.refusal.already_seated"))
    if not is_free(bot):
        raise Conflict(Text("room.refusal.seat_taken"))
    if person.shares_with is not None and find(play.under_way(room)[0].match.game).races:
        raise Conflict(Text("room.refusal.needs_a_phone", name=person.name))
    room.remark(Text("room.takes_over", name=person.name, bot=bot.name))
    _replace_chair(room, bot.tint, Chair(person.id))
    bot.name, bot.tint, bot.person = person.name, person.id, person.id
    bot.seated_at = room.seq + 1


def _player(room: Room, seat: Seat) -> Player:
    players = play.in_play(room)[1].players
    if not 0 <= seat < len(players):
        raise NotFound(Text("refusal.no_such_seat", seat=seat, last=len(players) - 1))
    return players[seat]


async def remove(room: Room, asker: int, person_id: int) -> None:
    """Whoever shares their phone goes with them. Bots finish their match."""
    async with room.changing():
        record = room.record
        person = people.known(record, person_id)
        going = record.on_phone_of(person.id) or [person]
        willingly = room.person(asker).phone == person.phone
        playing = any(room.is_playing(each.id) for each in going)
        if playing and not (willingly or room.saw_the_deal(asker)):
            raise Forbidden(Text("room.refusal.came_late"))
        for each in going:
            _vacate(room, each, willingly)
            people.forget(record, each)
        room.remark(Text("room.left", name=person.name))
    for each in going:
        room.forget(each.id)


def _vacate(room: Room, person: Person, willingly: bool) -> None:
    seat = room.record.seat_of(person.id)
    if seat is None:
        return
    hosted, sitting = play.under_way(room)
    if hosted.match.players == 1:
        play.abandon(room)
    elif hosted.match.over:
        sitting.players[seat].person = None
    else:
        chair = lobby.new_bot([player.tint for player in sitting.players])
        _replace_chair(room, person.id, chair)
        bot = sitting.players[seat] = lobby.player_in(room.record, chair)
        bot.moved_at, bot.closed = room.seq + 1, not willingly


def _replace_chair(room: Room, old: int, new: Chair) -> None:
    """So that a rematch has the same people in the same places."""
    chairs = room.record.setup.chairs
    if any(chair.id == old for chair in chairs):
        others = [chair for chair in chairs if chair.id != new.id]
        room.record.setup.chairs = [new if chair.id == old else chair for chair in others]
