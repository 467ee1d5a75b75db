"""The ways back to a seat without its cookie: the personal code, or somebody's word."""

from __future__ import annotations

import secrets

from ...engine.text import Text
from ..problems import Forbidden
from ..storage.record import Person, digest
from . import people
from .room import Room


async def claim(room: Room, person_id: int, code: str | None, by_the_host: bool) -> str:
    """A token. With neither the code nor the host's right, it is good only once approved."""
    token = people.new_token()
    async with room.lock:
        person = people.known(room.record, person_id)
        if code is None and not may_vouch(room, None, by_the_host, person):
            room.claims.open(person.id, digest(token))
            room.notify()
            return token
    async with room.changing():
        person = people.known(room.record, person_id)
        if code is not None:
            _check_code(person, code)
        _let_in(room, person, digest(token), on_their_own_word=code is not None)
    return token


def _check_code(person: Person, typed: str) -> None:
    digits = "".join(filter(str.isdigit, typed)).encode()
    if not secrets.compare_digest(digits, person.code.encode()):
        raise Forbidden(Text("room.refusal.wrong_code", name=person.name))


async def answer(room: Room, claim_id: str, asker: int | None, host: bool, agrees: bool) -> None:
    async with room.changing():
        claim = room.claims.find(claim_id)
        person, voucher = people.known(room.record, claim.person), room.record.find(asker)
        if not may_vouch(room, voucher, host, person):
            raise Forbidden(Text("room.refusal.cannot_vouch", name=person.name))
        if agrees:
            own = voucher is not None and voucher.phone == person.phone
            _let_in(room, person, claim.token_digest, on_their_own_word=own)
        else:
            room.claims.close(person.id)


def may_vouch(room: Room, voucher: Person | None, host: bool, person: Person) -> bool:
    """Someone who is here speaks for themselves. A latecomer cannot open anybody's hand."""
    if person.id in room.present():
        return voucher is not None and voucher.phone == person.phone
    if voucher is None or host:
        return host
    return not room.is_playing(person.id) or room.saw_the_deal(voucher.id)


def _let_in(room: Room, person: Person, token_digest: str, *, on_their_own_word: bool) -> None:
    if not on_their_own_word:  # If it was a mistake, they will notice: their old device is out.
        person.token_digests, person.code = [], people.new_code()
    people.add_device(room.record, person, token_digest)
    room.claims.close(person.id)
    room.remark(Text("room.is_back", name=person.name))
