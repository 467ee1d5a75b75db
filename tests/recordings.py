"""Rooms whose matches were played beforehand, with every step stored as a host would."""

import json
import sqlite3
from contextlib import closing
from typing import NamedTuple

from sqlalchemy import insert, update

from tapete.engine.hosting import Hosted
from tapete.engine.position import pack_position
from tapete.server.storage.databases import sqlite_in
from tapete.server.storage.schema import rooms, steps
from tests.hosts import saved_room
from tests.tables import walk


class Taken(NamedTuple):
    """A step, and the true position after it."""

    step: object
    position: dict


def played(match, seed=0, most=100_000, viewers=(), call_off=True):
    """The steps of seeded play, from the deal. After `most` of them, the table calls it off."""
    hosted, walking = Hosted(match), walk(match, seed)
    next(walking)
    taken = [Taken(hosted.opening(list(viewers)), pack_position(match._game))]

    def take(action):
        taken.append(Taken(hosted.record(action, list(viewers)), pack_position(match._game)))

    while not match.over and len(taken) < most:
        take(lambda: next(walking))
    if call_off and not match.over:
        take(hosted.call_off)
    return taken


def _rows(code, taken):
    return [
        {
            "room": code,
            "seq": seq,
            "events": json.dumps([event.pack() for event in step.events]),
            "positions": json.dumps(step.positions),
        }
        for seq, (step, _) in enumerate(taken)
    ]


async def sit_after(house, match, taken, people=None):
    guests = await house.sit_at(match, people)
    code = guests[0].code

    def write(connection):
        connection.execute(insert(steps), _rows(code, taken))
        connection.execute(update(rooms).where(rooms.c.code == code), {"seq": len(taken) - 1})

    await house.store.run(write)
    return guests


def saved_after(folder, match, taken, people=1):
    """As `saved_room`."""
    code, tokens = saved_room(folder, match, people)
    with closing(sqlite3.connect(sqlite_in(folder).database, timeout=20)) as database, database:
        columns = "(room, seq, events, positions) VALUES (:room, :seq, :events, :positions)"
        database.executemany(f"INSERT INTO steps {columns}", _rows(code, taken))
        database.execute("UPDATE rooms SET seq = ? WHERE code = ?", [len(taken) - 1, code])
    return code, tokens
