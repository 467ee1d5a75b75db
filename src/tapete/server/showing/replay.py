"""Draws a replay: the spectators' table, with the hands open. Only layouts run, and no move."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from typing import Any

from msgspec.structs import replace

from ...engine.cards import NO_CARDS, Cards
from ...engine.events import Event, Moved, Played
from ...engine.game import AnyGame
from ...engine.history import Witness, events_seen_by
from ...engine.memory import Memory
from ...engine.moves import OthersSee
from ...engine.sheet import add_items
from ...engine.text import Text
from ...engine.view import look
from ...engine.zones import ANYWHERE, EVERYONE, NOBODY, Seat, Zone, includes, zone_id
from ...games.listing import Listing
from ...layout import Mark, Pile, Scene, Shape, Spot
from ..storage.archive import Picture, StoredStep
from .encoding import flight
from .match_log import Follower
from .replay_index import Recording, copy_of, frames_in


def overview(recording: Recording) -> dict[str, Any]:
    listing, ending = recording.listing, recording.ending
    winners = Text("room.wins", who=tuple(ending.winners)) if ending.winners else None
    return {
        "match": recording.sitting.began_at,
        "game": listing.id,
        "title": listing.text("title"),
        "players": [
            {"name": p.name, "tint": p.tint, "person": p.person, "level": p.level, "present": True}
            for p in recording.sitting.players
        ],
        "frames": recording.frames,
        "pages": [page.first for page in recording.pages],
        "rounds": [{"number": n, "first": each.first} for n, each in recording.rounds.items()],
        "whole": recording.whole,
        "heading": listing.text("round_heading"),
        "points": [add_items((0,) * ending.players, list(row.items)) for row in ending.sheet],
        "result": listing.scene(ending).result or winners or Text("status.over"),
    }


def page_of(
    recording: Recording, page: int, steps: Sequence[StoredStep], follower: Follower
) -> list[dict[str, Any]]:
    table, frames = copy_of(recording.pages[page].before), []
    for picture in frames_in(steps, table):
        played = recording.rounds[picture.round]
        seat = follower.seat if played.last_seq >= follower.since else None
        opened = {
            zone.name: zone
            for zone in table.zones
            if zone.name not in played.sealed or includes(zone.audience, seat)
        }
        frames.append(_frame(recording.listing, table, picture, opened))
    return frames


def _frame(
    listing: Listing, table: AnyGame, picture: Picture, opened: dict[str, Zone]
) -> dict[str, Any]:
    witness = Witness(_memory(table, opened), [], 0)
    seen = events_seen_by(None, picture.events)
    events = seen if table.seals_hands else picture.events

    over = not table.in_round and (table.called_off or table.finished())

    def scene_for(seat: Seat | None) -> Scene:
        return listing.scene(look(table, seat, witness, False, in_mid_move=not over))

    scene, hands = scene_for(None), []
    for seat in range(table.players if table.players > 1 else 0):
        hands.append(_hand(scene_for(seat), seat, opened, events))
    _open_the_cloth(scene, opened, {hand.zone for hand in hands if hand})
    return {
        "seq": picture.seq,
        "round": picture.round,
        "scene": scene,
        "hands": hands,
        "waiting": () if picture.milliseconds else table.waiting,
        "flights": [flight(event) for event in events if isinstance(event, Moved)],
        "news": [],
        "log": [*listing.log_of(seen), *_hidden_plays(events)],
        "hold": picture.milliseconds,
        "finished": len(table.sheet),
        "totals": table.scores(),
        "clocks": {
            "running": False,
            "patience": {},
            "elapsed": table.now,
            "left": {timer.name: max(0, timer.due - table.now) for timer in table.timers},
        },
    }


def _memory(table: AnyGame, opened: dict[str, Zone]) -> Memory:
    """For layouts that recall what has left the table, such as the tricks that each has taken."""
    memory = Memory.of_sizes(table)
    for zone in opened.values():
        if zone.cards and not zone.ordered:
            memory.see(zone.cards, zone.name, ANYWHERE)
    return memory


def _hidden_plays(events: list[Event]) -> Iterator[Text]:
    for event in events:
        if isinstance(event, Played) and event.others_see is OthersSee.VERB and event.move.cards:
            yield Text("following.face_down", cards=event.move.cards)


def _hand(own: Scene, seat: Seat, opened: dict[str, Zone], events: list[Event]) -> Pile | None:
    """What a seat holds, in the order that it had them, with the cards just received lit."""
    piles = [piece for piece in own.own if isinstance(piece, Pile)]
    held = [pile for pile in piles if pile.zone == zone_id("hand", seat)]
    pile = next(iter(held or [p for p in piles if p.shape in (Shape.HAND, Shape.FAN)]), None)
    if pile is None:
        return None
    if pile.zone in opened:
        received = _received(pile.zone, events)
        fresh = received if len(received) < len(pile.spots) else NO_CARDS
        spots = [_turned_up(Spot(s.card, s.at, zone=s.zone), pile, opened) for s in pile.spots]
        for spot in spots:
            spot.mark = Mark.LIT if spot.card and spot.card in fresh else spot.mark
    else:
        spots = [Spot(None, at) for at in range(len(pile.spots))]
    return Pile(pile.zone, Shape.FAN, spots, Text("following.hand_of", who=seat))


def _received(zone: str, events: list[Event]) -> Cards:
    cards = NO_CARDS
    for event in events:
        if isinstance(event, Moved) and event.target == zone:
            cards += event.cards
    return cards


def _open_the_cloth(scene: Scene, opened: dict[str, Zone], drawn_apart: set[str]) -> None:
    """Cards that lay face down are turned up and shaded. Stacks that nobody holds stay so."""
    for panel in scene.panels:
        panel.piles = [pile for pile in panel.piles if pile.zone not in drawn_apart]
    pieces = [piece for line in scene.centre for piece in line.pieces]
    for pile in [*pieces, *(pile for panel in scene.panels for pile in panel.piles)]:
        if isinstance(pile, Pile):
            pile.word, pile.tap = "", ()
            pile.spots = [_turned_up(spot, pile, opened) for spot in pile.spots]
    scene.own, scene.actions = (), ()


def _turned_up(spot: Spot, pile: Pile, opened: dict[str, Zone]) -> Spot:
    zone = opened.get(spot.zone or pile.zone)
    spot = replace(spot, word="")
    if spot.card or spot.mark is Mark.GAP or zone is None:
        return spot
    if pile.shape is Shape.STACK and zone.audience in (NOBODY, EVERYONE):
        return spot
    cards = zone.order if zone.ordered else zone.cards.listed()
    if spot.at >= len(cards):  # The place of a card that is still to come.
        return spot
    return replace(spot, card=cards[spot.at], mark=spot.mark or Mark.DIM)
