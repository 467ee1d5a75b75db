"""What the next match will be, and who sits where. Each function refuses before it changes."""

from __future__ import annotations

import secrets
from collections.abc import Collection
from itertools import count

from ...bots.levels import check_level
from ...bots.manners import BOT_NAMES
from ...engine.text import Text
from ...games.catalogue import find
from ..problems import Conflict, NotFound
from ..storage.record import Chair, OptionValues, Person, Player, Record
from .people import known

USUAL_LEVEL = "normal"


def choose_game(record: Record, game: str | None, options: OptionValues | None) -> None:
    """Options are merged into those that the room remembers for the game."""
    listing = find(record.setup.game if game is None else game)
    merged = record.setup.options.get(listing.id, {}) | (options or {})
    listing.read_options(merged)
    record.setup.game, record.setup.options[listing.id] = listing.id, merged


def able_to_play(record: Record, game: str) -> list[Chair]:
    """Two people cannot race each other on one phone."""
    sharing = {person.id for person in record.people if person.shares_with is not None}
    return [each for each in record.setup.chairs if not (find(game).races and each.id in sharing)]


def line_up(record: Record) -> list[Chair]:
    """Those who fit the game. Bots give way to people, but stay in the room for a bigger one."""
    chairs, most = able_to_play(record, record.setup.game), find(record.setup.game).players[-1]
    seated, left_out = chairs[:most], [chair for chair in chairs[most:] if not chair.level]
    for at in reversed(range(len(seated))):
        if left_out and seated[at].level:
            seated[at] = left_out.pop(0)
    return seated


def filled(record: Record) -> list[Chair]:
    """The line-up, made up with bots if it is too short to play."""
    listing, seated = find(record.setup.game), line_up(record)
    if len(seated) < listing.players[0]:
        while len(seated) < listing.usual_players:
            seated.append(new_bot([chair.id for chair in seated]))
    return seated


def seat(record: Record, seated: list[Chair]) -> None:
    """Put these first, in this order. Whoever else had a chair keeps one."""
    ids = {chair.id for chair in seated}
    record.setup.chairs = seated + [each for each in record.setup.chairs if each.id not in ids]


def new_bot(taken: Collection[int], level: str = USUAL_LEVEL) -> Chair:
    return Chair(next(each for each in count(-1, -1) if each not in taken), level)


def add_bot(record: Record) -> None:
    seated, most = line_up(record), find(record.setup.game).players[-1]
    if len(seated) >= most:
        raise Conflict(Text("room.refusal.no_free_seat", n=most))
    record.setup.chairs.append(new_bot([chair.id for chair in seated]))


def set_level(record: Record, bot: int, level: str) -> None:
    check_level(level)
    _bot(record, bot).level = level


def remove_bot(record: Record, bot: int) -> None:
    """The bots that had no seat go too, or one of them would take its place."""
    gone = _bot(record, bot)
    seat(record, seated := [chair for chair in line_up(record) if chair is not gone])
    record.setup.chairs = [each for each in record.setup.chairs if each in seated or not each.level]


def _bot(record: Record, bot: int) -> Chair:
    for chair in record.setup.chairs:
        if chair.id == bot and chair.level:
            return chair
    raise NotFound(Text("room.refusal.no_such_bot"))


def set_watching(record: Record, person: Person, watching: bool) -> None:
    """Someone who asks to play when the seats are full of people takes the last of them."""
    record.setup.chairs = [chair for chair in record.setup.chairs if chair.id != person.id]
    if not watching:
        record.setup.chairs.append(chair := Chair(person.id))
        if chair in able_to_play(record, record.setup.game) and chair not in line_up(record):
            seat(record, [*line_up(record)[:-1], chair])


def swap(record: Record, one: int, other: int) -> None:
    seated = line_up(record)
    _exchange(seated, _place(seated, one), _place(seated, other))
    seat(record, seated)


def pair(record: Record, one: int, partner: int | None) -> None:
    """Sit two players across from each other. With no `partner`, a bot will do."""
    seated = filled(record)
    if partner is None:
        partner = next((chair.id for chair in seated if chair.level), one)
    if partner == one or len(seated) % 2:
        raise Conflict(Text("room.refusal.no_partner"))
    across = (_place(seated, one) + len(seated) // 2) % len(seated)
    _exchange(seated, _place(seated, partner), across)
    seat(record, seated)


def _place(seated: list[Chair], chair_id: int) -> int:
    for at, chair in enumerate(seated):
        if chair.id == chair_id:
            return at
    raise Conflict(Text("room.refusal.not_seated"))


def _exchange(seated: list[Chair], one: int, other: int) -> None:
    seated[one], seated[other] = seated[other], seated[one]


def name_of(record: Record, chair_id: int) -> str:
    if chair_id >= 0:
        return known(record, chair_id).name
    name = BOT_NAMES[(-1 - chair_id) % len(BOT_NAMES)]
    taken = any(person.name.casefold() == name.casefold() for person in record.people)
    return f"{name} 2" if taken else name


def bot_seed() -> int:
    return secrets.randbits(48)


def player_in(record: Record, chair: Chair) -> Player:
    person = None if chair.level else chair.id
    return Player(name_of(record, chair.id), chair.id, person, chair.level, bot_seed())
