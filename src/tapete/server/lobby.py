"""Who is in a room and what they will play. Each function refuses before it changes anything."""

from __future__ import annotations

import secrets
import unicodedata

from ..bots.levels import check_level
from ..engine.errors import Refusal
from ..engine.text import Text
from ..games.catalogue import find
from .problems import Conflict, NotFound
from .record import OptionValues, Person, Player, Record, Setup, digest

LONGEST_NAME = 20
MOST_PEOPLE = 24
BOT_NAMES = ("Canela", "Trufa", "Pipo", "Menta", "Nube", "Tango", "Miel", "Kiwi", "Lima", "Bruma")

_JOINERS = "\u200c\u200d"  # Invisible, but part of emoji and of some scripts.


def clean_name(typed: str) -> str:
    name = " ".join(unicodedata.normalize("NFC", typed).split())
    if not name.strip(f"{_JOINERS} "):
        raise Refusal(Text("room.refusal.no_name"))
    if len(name) > LONGEST_NAME:
        raise Refusal(Text("room.refusal.long_name", n=LONGEST_NAME))
    if any(unicodedata.category(c) in ("Cc", "Cf", "Cs") and c not in _JOINERS for c in name):
        raise Refusal(Text("room.refusal.odd_name"))
    return name


def admit(record: Record, typed_name: str) -> tuple[Person, str]:
    """A new person and their token. A name never leads to somebody else's seat."""
    name = clean_name(typed_name)
    if any(person.name.casefold() == name.casefold() for person in record.people):
        raise Conflict(Text("room.refusal.name_taken", name=name))
    if len(record.people) >= MOST_PEOPLE:
        raise Conflict(Text("room.refusal.full", n=MOST_PEOPLE))
    token = secrets.token_urlsafe(32)
    record.people.append(Person(record.arrivals, name, digest(token)))
    record.arrivals += 1
    _make_room_for_people(record)
    return record.people[-1], token


def remove(record: Record, person_id: int) -> None:
    if not any(person.id == person_id for person in record.people):
        raise NotFound(Text("room.refusal.no_such_person"))
    if record.seat_of(person_id) is not None:
        raise Conflict(Text("room.refusal.still_playing"))
    record.people = [person for person in record.people if person.id != person_id]


def change_setup(
    record: Record, game: str | None, options: OptionValues | None, bots: list[str] | None
) -> None:
    """Change what is given. Options are merged into those that the room remembers."""
    listing = find(record.setup.game if game is None else game)
    merged = record.setup.options.get(listing.id, {}) | (options or {})
    listing.read_options(merged)
    for level in bots or ():
        check_level(level)
    remembered = record.setup.options | {listing.id: merged}
    record.setup = Setup(listing.id, remembered, record.setup.bots if bots is None else bots)
    _make_room_for_people(record)


def _make_room_for_people(record: Record) -> None:
    free = find(record.setup.game).players[-1] - len(record.people)
    record.setup.bots = record.setup.bots[: max(0, free)]


def bot_seed() -> int:
    return secrets.randbits(48)


def line_up(people: list[Person], bots: list[str]) -> list[Player]:
    """The people in order of arrival, then the bots. Each keeps one name and tint all evening."""
    taken = {person.name.casefold() for person in people}
    names = [f"{name} 2" if name.casefold() in taken else name for name in BOT_NAMES]
    return [Player(person.name, person.id, person=person.id) for person in people] + [
        Player(names[index], -1 - index, level=level, bot_seed=bot_seed())
        for index, level in enumerate(bots)
    ]
