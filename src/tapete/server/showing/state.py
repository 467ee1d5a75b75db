"""What one person is sent about a room, in their language. The match enters only as their view."""

from __future__ import annotations

from typing import Any, NamedTuple
from weakref import WeakKeyDictionary

from msgspec import Raw

from ...engine.events import Announced, Moved
from ...engine.hosting import Frame, Hosted
from ...engine.sheet import add_items
from ...engine.solitaire import is_settled
from ...engine.text import Text
from ...engine.view import View
from ...engine.wording import Reader
from ...engine.zones import Seat
from ...games.catalogue import find
from ...games.listing import Listing
from ...layout.status import who_wins
from ..hosting import turn_timer
from ..live import play, returning, seats
from ..live.evening import this_evening
from ..live.pacing import STRETCH
from ..live.room import Room
from ..storage.record import Player
from .encoding import encoded, flight
from .lobby_state import lobby_state, options_state


class Viewer(NamedTuple):
    person: int | None
    language: str
    token_digest: str | None = None
    runs_the_server: bool = False
    may_watch: bool = True


class _Common(NamedTuple):
    """The parts of a state that are the same for all who read one language."""

    present: set[int]
    lobby: Raw
    table: dict[str, Any]
    reading: list[Seat]


class _Kept:
    """What was worked out for a room's last states. Each part is kept with what it depends on."""

    def __init__(self) -> None:
        self.common: dict[str, tuple[object, _Common]] = {}
        self.options: dict[str, tuple[object, Raw]] = {}
        self.scores: dict[tuple[Seat | None, str], tuple[object, dict[str, Raw]]] = {}


_kept: WeakKeyDictionary[Room, _Kept] = WeakKeyDictionary()


def state_of(room: Room, viewer: Viewer, since: int | None) -> bytes:
    """The state as JSON, with pictures of the steps after `since`. Hold the room's lock."""
    record, kept = room.record, _kept.get(room) or _kept.setdefault(room, _Kept())
    seat = record.seat_of(viewer.person)
    names = [player.name for player in record.sitting.players] if record.sitting else []
    reader = Reader(viewer.language, names, seat)
    room.sync_time()
    common = _common(room, kept, viewer.language)
    remarks = room.remarks.fresh() if viewer.may_watch else []
    state = {
        "code": room.code,
        "seq": room.seq,
        "seat": seat,
        "view": None,
        **_standing(room, viewer),
        "lobby": common.lobby,
        "remarks": [{"id": each.id, "text": each.text} for each in remarks],
        "table": None,
    }
    if seat is None and viewer.may_watch:
        room.note_spectator()
    if room.hosted is None or record.sitting is None or not viewer.may_watch:
        return encoded(state, reader)
    hosted, listing = room.hosted, find(room.hosted.match.game)
    view = room.recent.present_view(seat) or hosted.match.view(seat)
    since = room.seq if since is None or room.skipping else since
    if seat is not None and listing.tests_memory:
        # Older pictures may hold a peek that its owner has put away.
        since = max(since, record.sitting.players[seat].moved_at - 1)
    unread = seat is not None and record.sitting.players[seat].dismissed < view.rounds
    scores = _kept_scores(kept, listing, view, reader, (record.sitting.began_at, names))
    state["view"] = view.to_dict()
    state["table"] = common.table | {
        "options": _kept_options(kept, listing, view, reader, record.sitting.began_at),
        "clocks": _clocks(room, hosted),
        "called_off": view.called_off,
        "can_undo": seat is not None and hosted.can_undo and not is_settled(hosted.match),
        "scores": {**scores, "unread": unread, "reading": common.reading},
        "frames": _frames(room, listing, view, reader, since),
    }
    return encoded(state, reader)


def _standing(room: Room, viewer: Viewer) -> dict[str, Any]:
    """Who the viewer is to the room, and who asks for their word."""
    you, claims = room.record.find(viewer.person), room.claims.pending()
    standing: dict[str, Any] = {
        "you": you.id if you else None,
        "your_code": you.code if you else None,
        "phone": [each.id for each in room.record.on_phone_of(you.phone)] if you else [],
        "shut_out": not viewer.may_watch,
        "claiming": False,
        "claims": [],
    }
    for claim in claims:
        standing["claiming"] |= claim.token_digest == viewer.token_digest
        person = room.record.find(claim.person)
        if person and returning.may_vouch(room, you, viewer.runs_the_server, person):
            standing["claims"].append({"id": claim.id, "person": person.id, "name": person.name})
    return standing


def _common(room: Room, kept: _Kept, language: str) -> _Common:
    basis = room.changes, room.presence.signs(), this_evening(room.record).matches
    if language not in kept.common or kept.common[language][0] != basis:
        present, sitting = room.present(), room.record.sitting
        table: dict[str, Any] = {}
        if room.hosted is not None and sitting is not None:
            players = [_player(room, player, present) for player in sitting.players]
            table = {
                "title": find(room.hosted.match.game).text("title"),
                "began_at": sitting.began_at,
                "cue_at": sitting.cue_at,
                "players": Raw(encoded(players, Reader(language))),
                "only_bots_left": room.only_bots_left(),
                "skipping": room.skipping,
            }
        lobby = lobby_state(room.record, present, language)
        kept.common[language] = basis, _Common(present, lobby, table, room.reading_scores())
    return kept.common[language][1]


def _player(room: Room, player: Player, present: set[int]) -> dict[str, Any]:
    person = room.record.find(player.person)
    return {
        "name": player.name,
        "tint": player.tint,
        "person": player.person,
        "level": player.level,
        "present": player.person is None or player.person in present,
        "free": seats.is_free(player),
        "program": person is not None and person.program,
    }


def _kept_options(kept: _Kept, listing: Listing, view: View, reader: Reader, match: int) -> Raw:
    if reader.language not in kept.options or kept.options[reader.language][0] != match:
        options = options_state(listing, view.options)
        kept.options[reader.language] = match, Raw(encoded(options, reader))
    return kept.options[reader.language][1]


def _clocks(room: Room, hosted: Hosted) -> dict[str, Any]:
    now, match = hosted.now, hosted.match
    left = {timer.name: max(0, timer.due - now) for timer in hosted.timers}
    for seat, of_the_turn in turn_timer.time_left(room).items():
        left[f"turn:{seat}"] = max(0, of_the_turn)
    return {
        "running": room.running and not match.over,
        "elapsed": now,
        "left": left,
        "patience": {seat: seats.DAWDLING_MS - room.waited_for(seat) for seat in match.waiting},
    }


def _kept_scores(
    kept: _Kept, listing: Listing, view: View, reader: Reader, table: object
) -> dict[str, Raw]:
    key, basis = (view.seat, reader.language), (table, view.sheet, view.scores, view.winners)
    if key not in kept.scores or kept.scores[key][0] != basis:
        parts = _scores(listing, view).items()
        kept.scores[key] = basis, {name: Raw(encoded(part, reader)) for name, part in parts}
    return kept.scores[key][1]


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
        "winners": who_wins(view) if view.winners else None,
    }


def _frames(room: Room, listing: Listing, view: View, reader: Reader, since: int) -> list[Raw]:
    """The last frame is always the present table."""
    frames, key, last = [], (view.seat, reader.language), None
    for last in room.recent.after(since, *key):
        if key not in last.drawn:
            seen = last.step.frames[view.seat]
            last.drawn[key] = [_frame(room, listing, last.seq, each, reader) for each in seen]
        frames.extend(last.drawn[key])
    if last is None or last is not room.recent.last:
        present = play.under_way(room)[0].match.view(view.seat)
        frames.append(_frame(room, listing, room.seq, Frame(present, [], 0), reader))
    return frames


def _frame(room: Room, listing: Listing, seq: int, frame: Frame, reader: Reader) -> Raw:
    scene = listing.scene(frame.view)
    news = [event.text for event in frame.events if isinstance(event, Announced)]
    if frame.milliseconds and news:
        scene.status = news[-1]
    drawn = {
        "seq": seq,
        "scene": scene,
        "waiting": () if frame.milliseconds else frame.view.waiting,
        "flights": [flight(event) for event in frame.events if isinstance(event, Moved)],
        "news": news,
        "log": listing.log_of(frame.events),
        "round": frame.round,
        "hold": frame.milliseconds * STRETCH[room.record.setup.pace].lingering / room.clock.speed,
    }
    return Raw(encoded(drawn, reader))
