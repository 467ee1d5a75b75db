"""The Oh Hell table: the turned trump, and each seat's tricks against its bid."""

from __future__ import annotations

from ...engine.cards import NO_SUIT
from ...engine.text import Text
from ...engine.view import View
from ...layout import Arrangement, Counter, Line, Piece, Scene, stack, tricks, waiting_for
from ...mechanics.trumps import Ranking, with_trumps
from .rules import BID, Phase
from .scoring import Options, schedule

MOST_IN_A_RING = 4  # Above a long hand and its bids, a small phone has room for no more.


def scene(view: View) -> Scene:
    ranking, size = with_trumps(view.variables["trumps"]), view.variables["hand_size"]
    hands = len(schedule(view.players, Options(**view.options)))
    in_ring = view.players <= MOST_IN_A_RING
    own: list[Piece] = [*tricks.hand_with_trumps(view, ranking)]
    if view.variables["phase"] is Phase.BIDDING:
        subtitle = Text("oh_hell.subtitle_bidding", hand=view.rounds + 1, hands=hands, n=size)
        if in_ring:
            centre = [Line([_turned(view)]), Line([_bids(view)])]
        else:
            centre = [Line([_trumps(view), _bids(view)])]
        action = tricks.bid_action(BID.name, range(size + 1))
    else:
        subtitle = tricks.subtitle(view, size)
        trick = tricks.trick_in_ring if in_ring else tricks.trick_in_a_row
        centre = [Line([trick(view, view.variables["turns"], ranking)])]
        own = [_trumps(view), _bids(view), *own]
        action = tricks.play_action()
    seats = range(view.players)
    return Scene(
        Arrangement.RING if in_ring else Arrangement.PANELS,
        subtitle=subtitle,
        status=_status(view, ranking),
        goal=Text("oh_hell.goal", n=hands),
        panels=[tricks.seat_panel(view, seat, tricks.bid_tag(view, seat)) for seat in seats],
        centre=centre,
        own=own,
        actions=[action],
        recall=tricks.last_trick(view),
    )


def _status(view: View, ranking: Ranking) -> Text:
    if view.seat not in view.waiting:
        return waiting_for(view)
    if view.variables["phase"] is Phase.PLAYING:
        return tricks.turn_to_play(view, ranking)
    for bid in range(view.variables["hand_size"] + 1):
        if view.moves and BID.naming(str(bid)) not in view.moves:
            return Text("oh_hell.status.hooked", n=bid)
    return Text("trick.bidding")


def _turned(view: View) -> Piece:
    if not view.zone("stock"):
        return _trumps(view)
    trumps = view.variables["trumps"]
    label = Text("oh_hell.no_trumps") if trumps is NO_SUIT else Text("oh_hell.turned", suit=trumps)
    return stack(view, "stock", Text("trick.trumps"), label=label)


def _trumps(view: View) -> Counter:
    trumps = view.variables["trumps"]
    suit = Text("oh_hell.none") if trumps is NO_SUIT else Text("trick.trump_suit", suit=trumps)
    stock = view.zone("stock")
    label = Text("oh_hell.turned_card", card=stock[-1]) if stock else Text("trick.trumps")
    return Counter(label, suit, lit=True)


def _bids(view: View) -> Counter:
    total = sum(bid or 0 for bid in view.variables["bids"])
    return Counter(Text("oh_hell.bids"), Text("trick.of", won=total, n=view.variables["hand_size"]))
