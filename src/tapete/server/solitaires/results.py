"""How solitaires ended."""

from __future__ import annotations

import json
import time
from typing import NamedTuple

from sqlalchemy import Connection, Executable, delete, insert, or_, select, tuple_

from ...engine.match import Match
from ..storage.record import Sitting
from ..storage.schema import solitaires, visits
from .daily import is_todays, today


class Result(NamedTuple):
    room: str
    began_at: int
    game: str
    options: str
    won: bool
    assisted: bool
    moves: int
    milliseconds: int


def noting_result(room: str, sitting: Sitting, match: Match) -> list[Executable]:
    """What to write with the step in which a one-player match ends or is abandoned.

    A game that is gone back into ends again, and its last end is the one that counts.
    """
    player, view = sitting.players[0], match.view(0)
    only_looked = not (view.moves_seen or view.assisted)
    if player.person is None or only_looked:
        return []
    result = Result(
        room=room,
        began_at=sitting.began_at,
        game=view.game,
        options=options_text(match),
        won=bool(view.winners),
        assisted=view.assisted or player.level is not None,
        moves=view.variables.get("moves_made", view.moves_seen),
        milliseconds=view.now,
    )
    same_game = (solitaires.c.room == result.room, solitaires.c.began_at == result.began_at)
    row = result._asdict() | {"person": player.person, "ended_at": time.time_ns() // 1_000_000}
    return [delete(solitaires).where(*same_game), insert(solitaires).values(row)]


def results_of(connection: Connection, room: str, person: int, device: str | None) -> list[Result]:
    """A person's games in this room, and their browser's in any other, oldest first."""
    player = tuple_(solitaires.c.room, solitaires.c.person)
    visited = select(visits.c.room, visits.c.person).where(visits.c.device == device)
    query = (
        select(*(solitaires.c[name] for name in Result._fields))
        .where(or_(player == (room, person), player.in_(visited)))
        .order_by(solitaires.c.ended_at, solitaires.c.began_at)
    )
    return [Result(*row) for row in connection.execute(query)]


def options_text(match: Match) -> str:
    """A deal of the day has its date among its options, so that it is known if it comes again."""
    daily = {"daily": today()} if is_todays(match) else {}
    return json.dumps({**match.view(0).options, **daily}, sort_keys=True)
