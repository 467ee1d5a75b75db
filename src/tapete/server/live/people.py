"""Who is in a room. Each function refuses before it changes anything."""

from __future__ import annotations

import secrets

from ...engine.text import Text
from ...sheets.names import clean_name
from ..limits import MOST_DEVICES, MOST_PEOPLE
from ..problems import Conflict, Forbidden, NotFound
from ..storage.record import Chair, Person, Record, digest


def new_token() -> str:
    return secrets.token_urlsafe(32)


def new_code() -> str:
    return f"{secrets.randbelow(10**6):06}"


def known(record: Record, person_id: int) -> Person:
    person = record.find(person_id)
    if person is None:
        raise NotFound(Text("room.refusal.no_such_person"))
    return person


def admit(record: Record, typed_name: str) -> tuple[Person, str]:
    """A new person and their token. A name never leads to somebody else's seat."""
    if record.setup.locked:
        raise Forbidden(Text("room.refusal.locked"))
    person, token = _add(record, typed_name), new_token()
    person.token_digests = [digest(token)]
    return person, token


def admit_without_phone(record: Record, typed_name: str, shares_with: Person) -> Person:
    person = _add(record, typed_name)
    person.shares_with = shares_with.phone
    return person


def _add(record: Record, typed_name: str) -> Person:
    name = _free_name(record.people, typed_name)
    if len(record.people) >= MOST_PEOPLE:
        raise Conflict(Text("room.refusal.full", n=MOST_PEOPLE))
    person = Person(record.arrivals, name, [], new_code())
    record.people.append(person)
    record.arrivals += 1
    chairs = record.setup.chairs
    after_the_people = max(
        (at + 1 for at, chair in enumerate(chairs) if not chair.level), default=0
    )
    # Once partners have been chosen, a newcomer must not come between them.
    in_a_row = not any(chair.level for chair in chairs[:after_the_people])
    chairs.insert(after_the_people if in_a_row else len(chairs), Chair(person.id))
    return person


def _free_name(others: list[Person], typed: str) -> str:
    name = clean_name(typed)
    if any(person.name.casefold() == name.casefold() for person in others):
        raise Conflict(Text("room.refusal.name_taken", name=name))
    return name


def rename(record: Record, asker: Person, person: Person, typed_name: str) -> None:
    if person.phone != asker.phone:
        raise Forbidden(Text("room.refusal.not_your_name"))
    person.name = _free_name([each for each in record.people if each is not person], typed_name)
    for player in record.sitting.players if record.sitting else ():
        if player.person == person.id:
            player.name = person.name


def lend_phone(record: Record, asker: Person, holder: Person) -> None:
    if holder.phone != asker.phone:
        raise Forbidden(Text("room.refusal.not_on_this_phone", name=holder.name))
    known(record, asker.phone).lent_to = None if holder.shares_with is None else holder.id


def add_device(record: Record, person: Person, token_digest: str) -> None:
    """Someone who was sharing a phone now has their own."""
    _take_back_phone_from(record, person)
    person.shares_with = None
    person.token_digests = [*person.token_digests, token_digest][-MOST_DEVICES:]


def forget(record: Record, person: Person) -> None:
    _take_back_phone_from(record, person)
    record.people.remove(person)
    if not record.people:  # Nobody is left to unlock it.
        record.setup.locked = False
    record.setup.chairs = [chair for chair in record.setup.chairs if chair.id != person.id]


def _take_back_phone_from(record: Record, holder: Person) -> None:
    for owner in record.people:
        if owner.lent_to == holder.id:
            owner.lent_to = None
