"""The steps of a match in a room: dealing it, moving, putting scores away and ending it."""

from __future__ import annotations

from collections.abc import Callable
from typing import NamedTuple, TypeAlias

from ... import matches
from ...bots.levels import check_level
from ...engine.hosting import Hosted
from ...engine.match import Match
from ...engine.moves import Move, Verb
from ...engine.solitaire import is_settled, note_help
from ...engine.text import Text
from ...engine.zones import Seat
from ...games.catalogue import find
from ..problems import Conflict, Forbidden
from ..solitaires.daily import daily_match
from ..solitaires.results import Result, noting_result, options_text
from ..storage.record import Chair, OptionValues, Sitting, digest
from . import evening, lobby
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


def in_play(room: Room) -> tuple[Hosted, Sitting]:
    """A match that is not over."""
    hosted, sitting = under_way(room)
    if hosted.match.over:
        raise Conflict(Text("refusal.match_over"))
    return hosted, sitting


def seat_of(room: Room, person: int) -> Seat:
    under_way(room)
    seat = room.record.seat_of(person)
    if seat is None:
        raise Forbidden(Text("room.refusal.watching"))
    return seat


async def start(room: Room, game: str, options: OptionValues, bots: list[str]) -> None:
    """Seat the people who want to play, and after them these bots."""
    async with room.changing():
        _check_table_is_free(room)
        for level in bots:
            check_level(level)
        record, listing = room.record, find(game)
        people = [chair for chair in lobby.able_to_play(record, listing.id) if not chair.level]
        chairs = people + [Chair(-1 - at, level) for at, level in enumerate(bots)]
        match = _next_match(room, listing.id, len(chairs), options)
        record.setup.game, record.setup.options[listing.id] = listing.id, options
        record.setup.chairs = [chair for chair in record.setup.chairs if not chair.level]
        _begin(room, match, chairs)


async def deal(room: Room, asker: int) -> None:
    """Start the match that the lobby describes. A solitaire's player may deal over their last."""
    async with room.changing():
        setup, chairs = room.record.setup, lobby.filled(room.record)
        alone = _deals_over_own_solitaire(room, asker)
        if all(chair.level for chair in chairs):
            raise Conflict(Text("room.refusal.nobody_plays"))
        match = _next_match(room, setup.game, len(chairs), setup.options.get(setup.game, {}))
        if alone:
            abandon(room)
        _begin(room, match, chairs)


async def deal_daily(room: Room, asker: int, results: list[Result]) -> None:
    """Deal the lobby's solitaire of the day. To have played it before counts as help."""
    async with room.changing():
        setup, last = room.record.setup, room.hosted
        alone = _deals_over_own_solitaire(room, asker)
        match = daily_match(setup.game, setup.options.get(setup.game, {}))
        played = [(result.game, result.options) for result in results]
        if alone and last and (last.match.view(0).moves_seen or last.match.view(0).assisted):
            played.append((last.match.game, options_text(last.match)))
        if (match.game, options_text(match)) in played:
            note_help(match)
        if alone:
            abandon(room)
        _begin(room, match, [Chair(asker)])
        room.remark(Text("solitaire.daily_dealt"))


def _deals_over_own_solitaire(room: Room, asker: int) -> bool:
    """Dealing over any other match that is under way is refused."""
    alone = room.is_playing(asker) and under_way(room)[0].match.players == 1
    if not alone:
        _check_table_is_free(room)
    return alone


def _check_table_is_free(room: Room) -> None:
    if room.hosted is not None and not room.hosted.match.over:
        raise Conflict(Text("room.refusal.match_under_way"))


def _next_match(room: Room, game: str, players: int, options: OptionValues) -> Match:
    last = room.hosted
    rematch = last and (last.match.game, last.match.players) == (game, players)
    dealer = last.dealer_of_a_rematch() if last and rematch else None
    return matches.new(game, players, options=options, dealer=dealer)


def _begin(room: Room, match: Match, chairs: list[Chair]) -> None:
    record, first = room.record, room.seq + 1
    lobby.seat(record, chairs)
    players = [lobby.player_in(record, chair) for chair in chairs]
    last = {player.person: player for player in record.sitting.players} if record.sitting else {}
    for player in players:  # A bot goes on covering for whoever has not come back.
        if not player.level and player.person in last and player.person not in room.present():
            player.level = last[player.person].level
    room.begin(Hosted(match), Sitting(players, first, first, [each.id for each in record.people]))


def check(room: Room, turn: Turn, move: Move) -> Verb:
    """The verb of a move that could be made now. Any other is refused."""
    seat = _seat_taking(room, turn)
    return under_way(room)[0].check(seat, move)


def make(room: Room, turn: Turn, move: Move) -> None:
    """Make a move, as the step that the room is taking."""
    check(room, turn, move)
    take_turn(room, turn, lambda match, seat: match.play(seat, move))


def act(room: Room, action: Callable[[], None]) -> None:
    """Do something to the match, as the step that the room is taking."""
    hosted, sitting = under_way(room)
    room.act(hosted, sitting, action)
    if hosted.match.over and hosted.match.players == 1:
        room.also_write(noting_result(room.code, sitting, hosted.match))
    elif hosted.match.over and (hosted.match.winners or not hosted.match.view(None).called_off):
        evening.count_match(room.record, sitting, hosted.match.winners)


async def undo(room: Room, turn: Turn) -> None:
    async with room.changing():
        _seat_taking(room, turn)
        if is_settled(under_way(room)[0].match):
            raise Conflict(Text("refusal.match_over"))
        take_turn(room, turn, lambda match, _: match.undo())


async def dismiss_scores(room: Room, person: int, rounds: int, for_everyone: bool) -> None:
    """Those who share a phone read the scores together."""
    async with room.changing():
        hosted, sitting = under_way(room)
        read, phone = min(rounds, hosted.match.rounds), room.person(person).phone
        here = {each.id for each in room.record.on_phone_of(phone)}
        players = [player for player in sitting.players if player.person in here]
        if not players:
            raise Forbidden(Text("room.refusal.watching"))
        for player in players:
            player.dismissed = max(player.dismissed, read)
        if for_everyone:
            sitting.hurried = max(sitting.hurried, read)


async def call_off(room: Room) -> None:
    """End the match on the scores as they stand."""
    async with room.changing():
        act(room, in_play(room)[0].call_off)


def abandon(room: Room) -> None:
    """Clear the table, as part of the step that the room is taking."""
    hosted, sitting = room.hosted, room.record.sitting
    if hosted and sitting and hosted.match.players == 1 and not hosted.match.over:
        room.also_write(noting_result(room.code, sitting, hosted.match))
    room.end_match()


async def skip_ahead(room: Room) -> None:
    async with room.lock:
        in_play(room)
        if not room.only_bots_left():
            raise Conflict(Text("room.refusal.people_still_in"))
        room.skipping = True
        room.notify()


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


def take_turn(room: Room, turn: Turn, action: Callable[[Match, Seat], None]) -> None:
    hosted, sitting = under_way(room)
    seat, rounds = _seat_taking(room, turn), hosted.match.rounds
    act(room, lambda: action(hosted.match, seat))
    player = sitting.players[seat]
    player.moved_at = room.seq + 1
    if isinstance(turn, PersonsTurn):
        player.level, player.dismissed = None, rounds  # To move is to take your seat back.
        person = room.person(turn.person)
        person.requests = [*person.requests, _short(turn.request)][-REQUESTS_REMEMBERED:]


def _short(request: str) -> str:
    return digest(request)[:12]
