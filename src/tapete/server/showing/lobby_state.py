"""The part of the state that says who is in the room and what they will play."""

from __future__ import annotations

from functools import lru_cache
from typing import Any

import msgspec

from ... import matches
from ...engine.errors import Refusal
from ...engine.wording import Reader
from ...games.catalogue import find
from ...games.listing import Listing
from ..hosting.turn_timer import TURN_SECONDS
from ..limits import MOST_LIVE_ROOMS
from ..live import evening, lobby
from ..storage.record import Chair, OptionValues, Person, Record
from .encoding import encoded


def lobby_state(record: Record, present: set[int], language: str) -> msgspec.Raw:
    """It goes out with every move, and seldom changes, so it is kept by all that it depends on."""
    people = [
        Person(p.id, p.name, [], "", shares_with=p.shares_with, program=p.program)
        for p in record.people
    ]
    public = Record(people=people, setup=record.setup, evening=evening.this_evening(record))
    return _encoded_lobby(msgspec.json.encode(public), frozenset(present), language)


@lru_cache(maxsize=2 * MOST_LIVE_ROOMS)
def _encoded_lobby(record: bytes, present: frozenset[int], language: str) -> msgspec.Raw:
    lobby = _lobby(msgspec.json.decode(record, type=Record), present)
    return msgspec.Raw(encoded(lobby, Reader(language)))


def _lobby(record: Record, present: frozenset[int]) -> dict[str, Any]:
    setup, listing = record.setup, find(record.setup.game)
    seated, chosen = lobby.line_up(record), setup.options.get(listing.id, {})
    watching = [Chair(each.id) for each in record.people if Chair(each.id) not in seated]
    tonight = record.evening
    tallied = seated + [each for each in watching + setup.chairs if each.id in tonight.wins]
    by_id = {chair.id: _occupant(record, chair, present) for chair in tallied + watching}
    wins = {chair.id: tonight.wins.get(chair.id, 0) for chair in tallied if tonight.matches}
    return {
        "game": listing.id,
        "title": listing.text("title"),
        "for": listing.players_text(),
        "fewest": listing.players[0],
        "most": listing.players[-1],
        "usual": listing.usual_players,
        "races": listing.races,
        "opened_by": record.people[0].name if record.people else None,
        "players": [by_id[chair.id] for chair in seated],
        "watching": [by_id[chair.id] for chair in watching],
        "in_pairs": _in_pairs(listing.id, len(lobby.filled(record)), msgspec.json.encode(chosen)),
        "options": options_state(listing, chosen),
        "pace": setup.pace,
        "turn_seconds": setup.turn_seconds,
        "turn_choices": TURN_SECONDS,
        "hints": setup.hints,
        "locked": setup.locked,
        "matches": tonight.matches,
        "tally": [by_id[id] | {"wins": wins[id]} for id in sorted(wins, key=lambda id: -wins[id])],
    }


def _occupant(record: Record, chair: Chair, present: frozenset[int]) -> dict[str, Any]:
    person = record.find(chair.id)
    return {
        "name": lobby.name_of(record, chair.id),
        "tint": chair.id,
        "person": person.id if person else None,
        "level": chair.level,
        "present": person is None or person.id in present,
        "shares_with": person.shares_with if person else None,
        "program": person is not None and person.program,
    }


@lru_cache(maxsize=256)
def _in_pairs(game: str, players: int, options: bytes) -> bool:
    """Whether those who sit across from each other would be partners."""
    try:
        match = matches.new(game, players, seed=0, options=msgspec.json.decode(options))
    except Refusal:
        return False
    sides = find(game).scene(match.view(None)).sides
    return len(sides) > 1 and all(len(side) == 2 for side in sides)


def options_state(listing: Listing, chosen: OptionValues) -> list[dict[str, Any]]:
    options = []
    for name, option in listing.options.items():
        value = chosen.get(name, option.default)
        values = [*option.choices, *([] if value in option.choices else [value])]
        choices = [{"value": each, "label": listing.option_value(name, each)} for each in values]
        options.append(
            {"name": name, "label": listing.option_label(name), "value": value, "choices": choices}
        )
    return options
