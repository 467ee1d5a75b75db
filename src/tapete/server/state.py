"""What one person is sent about a room, in their language. The match enters only as their view."""

from __future__ import annotations

from typing import Any, NamedTuple

import msgspec

from ..engine.events import Announced, Moved
from ..engine.hosting import Frame
from ..engine.sheet import add_items
from ..engine.solitaire import is_settled
from ..engine.text import Text
from ..engine.view import View
from ..engine.wording import Reader
from ..games.catalogue import find
from ..games.listing import Listing
from . import play, returning, seats, turn_timer
from .encoding import encoded, flight
from .lobby_state import lobby_state, options_state
from .log import lines_of
from .pacing import STRETCH
from .record import Player
from .room import Room


class Viewer(NamedTuple):
    person: int | None
    language: str
    token_digest: str | None = None
    runs_the_server: bool = False


def state_of(room: Room, viewer: Viewer, since: int | None) -> bytes:
    """The state as JSON, with pictures of the steps after `since`. Hold the room's lock."""
    record, present = room.record, room.present()
    seat = record.seat_of(viewer.person)
    names = [player.name for player in record.sitting.players] if record.sitting else []
    reader = Reader(viewer.language, names, seat)
    room.sync_time()
    view = room.hosted.match.view(seat) if room.hosted else None
    state = {
        "code": room.code,
        "seq": room.seq,
        "seat": seat,
        "view": view.to_dict() if view else None,
        **_standing(room, viewer),
        "lobby": lobby_state(record, present),
        "remarks": [{"id": each.id, "text": each.text} for each in room.remarks.fresh()],
        "table": None,
    }
    if view is not None and record.sitting is not None:
        since = room.seq if since is None or room.skipping else since
        if seat is not None and find(view.game).tests_memory:
            # Older pictures may hold a peek that its owner has put away.
            since = max(since, record.sitting.players[seat].moved_at - 1)
        state["table"] = _table(room, view, present) | {
            "frames": _frames(room, view, reader, since)
        }
    return encoded(state, reader)


def _standing(room: Room, viewer: Viewer) -> dict[str, Any]:
    """Who the viewer is to the room, and who asks for their word."""
    you, claims = room.record.find(viewer.person), room.claims.pending()
    claimed = [(claim.id, room.record.find(claim.person)) for claim in claims]
    return {
        "you": you.id if you else None,
        "your_code": you.code if you else None,
        "phone": [each.id for each in room.record.on_phone_of(you.phone)] if you else [],
        "claiming": any(claim.token_digest == viewer.token_digest for claim in claims),
        "claims": [
            {"id": claim, "person": person.id, "name": person.name}
            for claim, person in claimed
            if person and returning.may_vouch(room, you, viewer.runs_the_server, person)
        ],
    }


def _player(player: Player, present: set[int]) -> dict[str, Any]:
    return {
        "name": player.name,
        "tint": player.tint,
        "person": player.person,
        "level": player.level,
        "present": player.person is None or player.person in present,
        "free": seats.is_free(player),
    }


def _table(room: Room, view: View, present: set[int]) -> dict[str, Any]:
    listing, (hosted, sitting) = find(view.game), play.under_way(room)
    unread = view.seat is not None and sitting.players[view.seat].dismissed < view.rounds
    return {
        "title": listing.text("title"),
        "began_at": sitting.began_at,
        "cue_at": sitting.cue_at,
        "players": [_player(player, present) for player in sitting.players],
        "options": options_state(listing, view.options),
        "clocks": _clocks(room, view),
        "called_off": view.called_off,
        "only_bots_left": room.only_bots_left(),
        "skipping": room.skipping,
        "can_undo": view.seat is not None and hosted.can_undo and not is_settled(hosted.match),
        "scores": _scores(listing, view) | {"unread": unread, "reading": room.reading_scores()},
    }


def _clocks(room: Room, view: View) -> dict[str, Any]:
    timers = {timer.name: timer.due - view.now for timer in view.timers}
    turns = {f"turn:{seat}": left for seat, left in turn_timer.time_left(room).items()}
    return {
        "running": room.running and not view.over,
        "elapsed": view.now,
        "left": {name: max(0, left) for name, left in (timers | turns).items()},
        "patience": {seat: seats.DAWDLING_MS - room.waited_for(seat) for seat in view.waiting},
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
    news = [event.text for event in frame.events if isinstance(event, Announced)]
    if frame.milliseconds and news:
        scene.status = news[-1]
    return {
        "seq": seq,
        "scene": msgspec.Raw(encoded(scene, reader)),
        "waiting": () if frame.milliseconds else frame.view.waiting,
        "flights": [flight(event) for event in frame.events if isinstance(event, Moved)],
        "news": news,
        "log": lines_of(listing, frame.events),
        "round": frame.round,
        "hold": frame.milliseconds * STRETCH[room.record.setup.pace].lingering / room.clock.speed,
    }
