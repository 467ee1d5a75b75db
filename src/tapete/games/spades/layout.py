"""The Spades table: seats around the trick, and each side's tricks against its contract."""

from __future__ import annotations

from ...engine.text import Text
from ...engine.view import View
from ...engine.zones import Seat, zone_id
from ...layout import (
    Action,
    Arrangement,
    Counter,
    Line,
    Piece,
    Pile,
    Scene,
    Shape,
    Style,
    hand,
    spots_of,
    tricks,
    waiting_for,
)
from ...mechanics.partners import SIDES, Side
from ...mechanics.trick_game import PLAY
from .rules import BID, BLIND_NIL, LOOK, NIL, RANKING, Phase
from .scoring import NIL_BID, TRICKS, Entry, bags_carried, contract, tricks_for_contract


def scene(view: View) -> Scene:
    counters = [_counter(view, side, name) for side, name in tricks.named_sides(view)]
    own: list[Piece] = [*_hand(view)]
    if view.variables["phase"] is Phase.PLAYING:
        subtitle = tricks.subtitle(view, TRICKS)
        centre = [Line([tricks.trick_in_ring(view, view.variables["turns"], RANKING)])]
        own = [*counters, *own]
    else:
        # The bids take the room on the wood, and the middle is free until the first trick.
        subtitle = Text("spades.subtitle_bidding", n=view.rounds + 1)
        centre = [Line([counter]) for counter in counters]
    return Scene(
        Arrangement.RING,
        subtitle=subtitle,
        status=_status(view),
        goal=Text("spades.goal", n=view.options["target_score"]),
        panels=[tricks.seat_panel(view, seat, _tag(view, seat)) for seat in range(view.players)],
        centre=centre,
        own=own,
        actions=_actions(view),
        recall=tricks.last_trick(view),
        sides=SIDES,
    )


def _status(view: View) -> Text:
    if view.seat not in view.waiting:
        return waiting_for(view)
    if view.variables["phase"] is Phase.LOOKING:
        return Text("spades.status.look")
    if view.variables["phase"] is Phase.BIDDING:
        return Text("trick.bidding")
    return tricks.turn_to_play(view, RANKING)


def _hand(view: View) -> list[Pile]:
    if view.seat is not None and view.zone("dealt", view.seat):
        zone = zone_id("dealt", view.seat)
        return [Pile(zone, Shape.HAND, spots_of(view, zone), Text("pile.your_hand"))]
    return hand(view, tries=PLAY.name)


def _tag(view: View, seat: Seat) -> Text | None:
    if view.variables["tricks_won"][seat] and view.variables["bids"][seat] == NIL_BID:
        return Text("spades.tag.nil_failed")
    if seat in view.variables["blind"] or (seat == view.seat and view.variables["chose_blind"]):
        return Text("spades.tag.blind_nil")
    if view.variables["bids"][seat] == NIL_BID:
        return Text("spades.tag.nil")
    return tricks.bid_tag(view, seat)


def _counter(view: View, side: Side, name: Text) -> Counter:
    bids = view.variables["bids"]
    so_far = Entry(tuple(bid or 0 for bid in bids), view.variables["tricks_won"])
    carried = bags_carried([row.entry for row in view.sheet], side)
    label = Text("spades.side.label", side=name, n=carried)
    bid, won = contract(so_far, side), tricks_for_contract(so_far, side)
    if all(bids[seat] is None for seat in side):
        return Counter(label, Text("spades.side.no_bid"))
    has_nil = any(bids[seat] == NIL_BID for seat in side)
    if has_nil and not bid:
        return Counter(label, Text("spades.tag.nil"))
    playing = view.variables["phase"] is Phase.PLAYING
    value = Text("trick.of", won=won, n=bid) if playing else Text("spades.side.bid", n=bid)
    if has_nil:
        value = Text("spades.side.with_nil", rest=value)
    return Counter(label, value, lit=won >= bid)


def _actions(view: View) -> list[Action]:
    phase = view.variables["phase"]
    if phase is Phase.PLAYING:
        return [tricks.play_action()]
    if phase is Phase.LOOKING:
        blind = Action(
            BLIND_NIL.name,
            Text("spades.tag.blind_nil"),
            Style.PLAIN,
            note=Text("spades.action.blind_nil_note"),
            confirm=Text("spades.action.blind_nil_confirm"),
            always=True,
        )
        return [blind, Action(LOOK.name, Text("spades.action.look"), always=True)]
    nil = Action(
        NIL.name,
        Text("spades.tag.nil"),
        Style.PLAIN,
        note=Text("spades.action.nil_note"),
        confirm=Text("spades.action.nil_confirm"),
        always=True,
    )
    return [nil, tricks.bid_action(BID.name, range(1, TRICKS + 1))]
