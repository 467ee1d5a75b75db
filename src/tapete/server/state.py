"""What one person is sent about a room, in their language. The match enters only as their view."""

from __future__ import annotations

from typing import Any

import msgspec

from ..engine.cards import Card
from ..engine.events import Announced, Moved, Played
from ..engine.hosting import Frame
from ..engine.sheet import add_items
from ..engine.text import Text
from ..engine.view import View
from ..engine.wording import Reader
from ..games.catalogue import find
from ..games.listing import Listing
from .lobby import line_up
from .record import OptionValues, Player, Sitting
from .room import Room


def state_of(room: Room, person: int | None, language: str, since: int | None) -> bytes:
    """The state as JSON, with pictures of the steps after `since`. Hold the room's lock."""
    record, present = room.record, room.presence.present()
    seat = record.seat_of(person)
    names = [player.name for player in record.sitting.players] if record.sitting else []
    reader = Reader(language, names, seat)
    room.sync_time()
    view = room.hosted.match.view(seat) if room.hosted else None
    state = {
        "code": room.code,
        "seq": room.seq,
        "seat": seat,
        "view": view.to_dict() if view else None,
        "you": person if any(each.id == person for each in record.people) else None,
        "lobby": _lobby(room, present),
        "table": None,
    }
    if view is not None and record.sitting is not None:
        state["table"] = _table(room, record.sitting, view, present) | {
            "frames": _frames(room, view, reader, room.seq if since is None else since)
        }
    return msgspec.json.encode(state, enc_hook=lambda value: _in_words(value, reader))


def _in_words(value: object, reader: Reader) -> object:
    if isinstance(value, Text):
        return reader.parts(value)
    if isinstance(value, Card):
        return value.name
    raise TypeError(f"a {type(value).__name__} cannot be sent")


def _player(player: Player, present: set[int]) -> dict[str, Any]:
    return {
        "name": player.name,
        "tint": player.tint,
        "person": player.person,
        "level": player.level,
        "present": player.person is None or player.person in present,
    }


def _lobby(room: Room, present: set[int]) -> dict[str, Any]:
    setup = room.record.setup
    listing = find(setup.game)
    return {
        "game": listing.id,
        "title": listing.text("title"),
        "for": listing.players_text(),
        "fewest": listing.players[0],
        "most": listing.players[-1],
        "usual": listing.usual_players,
        "players": [_player(each, present) for each in line_up(room.record.people, setup.bots)],
        "options": _options(listing, setup.options.get(listing.id, {})),
    }


def _options(listing: Listing, chosen: OptionValues) -> list[dict[str, Any]]:
    options = []
    for name, option in listing.options.items():
        value = chosen.get(name, option.default)
        values = [*option.choices, *([] if value in option.choices else [value])]
        choices = [{"value": each, "label": listing.option_value(name, each)} for each in values]
        options.append(
            {"name": name, "label": listing.option_label(name), "value": value, "choices": choices}
        )
    return options


def _table(room: Room, sitting: Sitting, view: View, present: set[int]) -> dict[str, Any]:
    listing = find(view.game)
    unread = view.seat is not None and sitting.players[view.seat].dismissed < view.rounds
    return {
        "title": listing.text("title"),
        "began_at": sitting.began_at,
        "cue_at": sitting.cue_at,
        "players": [_player(player, present) for player in sitting.players],
        "options": _options(listing, view.options),
        "clocks": {
            "running": room.running and not view.over,
            "elapsed": view.now,
            "left": {timer.name: max(0, timer.due - view.now) for timer in view.timers},
        },
        "can_undo": room.hosted is not None and room.hosted.can_undo and bool(view.waiting),
        "scores": _scores(listing, view) | {"unread": unread, "reading": room.reading_scores()},
    }


def _scores(listing: Listing, view: View) -> dict[str, Any]:
    """Every round's points, and the last one's items."""
    items: list[list[dict[str, Any]]] = [[] for _ in range(view.players)]
    for item in view.sheet[-1].items if view.sheet else ():
        items[item.seat].append({"label": Text(item.label, n=item.n), "points": item.points})
    return {
        "heading": listing.text("round_heading"),
        "last_round": listing.text("round", n=view.rounds),
        "rounds": [add_items((0,) * view.players, list(row.items)) for row in view.sheet],
        "totals": view.scores,
        "items": items,
        "winners": _who_wins(view) if view.winners else None,
    }


def _who_wins(view: View) -> Text:
    others = tuple(seat for seat in view.winners if seat != view.seat)
    if view.seat not in view.winners:
        return Text("room.wins", who=others)
    return Text("room.you_win_with", who=others) if others else Text("room.you_win")


def _frames(room: Room, view: View, reader: Reader, since: int) -> list[dict[str, Any]]:
    """The last frame is always the present table."""
    frames = []
    for past in room.recent:
        if past.seq > since:
            key = (view.seat, reader.language)
            if key not in past.drawn:
                seen = past.step.frames[view.seat]
                past.drawn[key] = [_frame(room, past.seq, frame, reader) for frame in seen]
            frames.extend(past.drawn[key])
    return frames or [_frame(room, room.seq, Frame(view, [], 0), reader)]


def _frame(room: Room, seq: int, frame: Frame, reader: Reader) -> dict[str, Any]:
    listing = find(frame.view.game)
    scene = listing.scene(frame.view)
    told = [listing.told(event) for event in frame.events if isinstance(event, Played | Announced)]
    news = [event.text for event in frame.events if isinstance(event, Announced)]
    if frame.milliseconds and news:
        scene.status = news[-1]
    return {
        "seq": seq,
        "scene": msgspec.Raw(msgspec.json.encode(scene, enc_hook=lambda v: _in_words(v, reader))),
        "waiting": () if frame.milliseconds else frame.view.waiting,
        "flights": [_flight(event) for event in frame.events if isinstance(event, Moved)],
        "news": news,
        "log": [line for line in told if line],
        "hold": frame.milliseconds / room.clock.speed,
    }


def _flight(event: Moved) -> dict[str, Any]:
    route = {"source": event.source, "at": event.at, "target": event.target, "to": event.to}
    return {"cards": event.cards.listed(), "count": event.count, **route}
