"""The Palace table: everyone's face-up cards lie on their blind ones, around one pile."""

from __future__ import annotations

from ...engine.cards import Rank
from ...engine.events import Announced, Played
from ...engine.text import Text
from ...engine.view import View
from ...engine.zones import Seat, zone_id
from ...layout import (
    Action,
    Arrangement,
    Chip,
    Line,
    Mark,
    Panel,
    Pile,
    Scene,
    Shape,
    Size,
    Spot,
    Style,
    fan,
    hand,
    heap,
    stack,
    untappable,
    waiting_for,
)
from ..listing import plain_line
from . import scoring
from .pile import worth
from .rules import ABSTAIN, FLIP, PLAY, READY, SLOTS, TAKE, TRADE, VOTE, Phase

# A phone has room for so many cards in hand...
_ROOM_UNDER_THE_PALACE = 7  # ...with your palace above them,
_ROOM_UNDER_FULL_PANELS = 20  # ...and with two rows of rivals' palaces.
_ONE_ROW_OF_PANELS = 3  # Players.


def scene(view: View) -> Scene:
    trading = view.variables["phase"] is Phase.TRADING
    own = hand(view, worth, tries=TRADE.name if trading else PLAY.name) if view.hand else []
    shared = [_stock(view), _pile(view)] if view.zone("stock") else [_pile(view)]
    if view.variables["phase"] is Phase.VOTING:
        shared = [_stock(view)]
    if (
        view.seat is not None
        and view.seat not in view.variables["out"]
        and _palace_is_at_hand(view)
    ):
        own.insert(0, _own_palace(view, view.seat, Size.NORMAL))
    elif view.seat is not None and view.zone("blind", view.seat):
        shared.append(_waiting_palace(view, view.seat))
    seats = [s for s in range(view.players) if s != view.seat or s in view.variables["out"]]
    return Scene(
        Arrangement.PANELS,
        subtitle=_subtitle(view),
        status=_status(view),
        goal=Text("palace.goal"),
        panels=[_panel(view, seat) for seat in seats],
        centre=[Line(shared)],
        own=own,
        actions=_actions(view),
        keeps_score=False,
        result=_result(view) if view.sheet else None,
    )


def log_line(event: Played | Announced) -> Text:
    if not (isinstance(event, Played) and event.move.uses(VOTE)):
        return plain_line("palace", event)
    chosen = int(event.move.words[0])
    if chosen == event.seat:
        return Text("palace.log.voted_self", who=event.seat)
    return Text("palace.log.voted", who=event.seat, whom=chosen)


def _palace_is_at_hand(view: View) -> bool:
    """While it is locked, a palace waits on the cloth if the hand or the rivals need its room."""
    if view.variables["phase"] is Phase.TRADING or not view.hand:
        return True
    return view.players <= _ONE_ROW_OF_PANELS and len(view.hand) <= _ROOM_UNDER_THE_PALACE


def _subtitle(view: View) -> Text:
    if view.variables["phase"] is Phase.TRADING:
        return Text("palace.subtitle.before")
    if view.seat in view.variables["out"]:
        return Text("palace.subtitle.out", n=view.variables["out"].index(view.seat) + 1)
    return Text("palace.subtitle.powers")


def _status(view: View) -> Text:
    if view.sheet:
        return _result(view)
    if not view.moves:
        return waiting_for(view)
    if view.variables["phase"] is not Phase.PLAYING:
        trading = view.variables["phase"] is Phase.TRADING
        return Text("palace.status.trade" if trading else "palace.status.vote")
    if view.moves.using(FLIP):
        return Text("palace.status.flip")
    if not view.moves.using(PLAY):
        return Text("palace.status.must_take")
    top = view.zone("pile")[-1] if view.zone("pile") else None
    if top is None or top.rank is Rank.TWO:
        return Text("palace.status.anything")
    return Text("palace.status.match", card=top)


def _result(view: View) -> Text:
    """It is about the loser, since the list under it crowns the winner."""
    entry = view.sheet[-1].entry
    losers = scoring.losers(entry)
    if not losers:
        return Text("palace.result.draw")
    if len(entry.went_out) < view.players - 1:
        return Text("palace.result.stalled", who=tuple(losers))
    if view.seat in view.winners:
        return Text("palace.result.you_won", who=losers[0])
    return Text("palace.result.loser", who=losers[0], whom=view.winners[0])


def _panel(view: View, seat: Seat) -> Panel:
    """Where there is no room for the rivals' palaces, tags say what shows."""
    note, out = _note(view, seat), seat in view.variables["out"]
    if seat == view.seat:
        return Panel(seat, note, out=out)
    if view.players <= _ONE_ROW_OF_PANELS or len(view.hand) <= _ROOM_UNDER_FULL_PANELS:
        return Panel(seat, note, [_palace(view, seat, Text("palace.palace"), Size.SMALL)], out=out)
    face_up, blind = view.visible("face_up", seat), len(view.zone("blind", seat))
    tag = Text("palace.showing", cards=face_up) if face_up else Text("palace.blind", n=blind)
    return Panel(seat, note, tag=tag if blind else None, out=out)


def _note(view: View, seat: Seat) -> Text:
    phase, out = view.variables["phase"], view.variables["out"]
    if phase is Phase.TRADING:
        return Text("palace.trading" if seat in view.waiting else "palace.ready")
    if phase is Phase.VOTING:
        return Text("palace.votes", n=view.variables["votes"][seat])
    if seat in out:
        return Text("palace.item.place", n=out.index(seat) + 1)
    return Text("palace.in_hand", n=len(view.zone("hand", seat)))


def _palace(view: View, seat: Seat, name: Text, size: Size) -> Pile:
    """Three slots, which keep their places as they empty."""
    face_up, blind = view.zone("face_up", seat), view.variables["blind_slots"][seat]
    spots = []
    for index, slot in enumerate(SLOTS):
        if slot not in blind:
            spots.append(Spot(None, len(SLOTS) + index, mark=Mark.GAP))
            continue
        spots.append(Spot(None, blind.index(slot)))
        card = view.variables["laid"][seat][index]
        if card in face_up:
            spots[-1].over = Spot(card, face_up.index(card), zone=zone_id("face_up", seat))
    return Pile(zone_id("blind", seat), Shape.ROW, spots, name, size)


def _own_palace(view: View, seat: Seat, size: Size) -> Pile:
    """Trades and blind cards are named by slot, and face-up cards that are played, as cards."""
    pile = _palace(view, seat, Text("palace.your_palace"), size)
    trading, blind = view.variables["phase"] is Phase.TRADING, _plays_blind(view)
    pile.tries = TRADE.name if trading else FLIP.name if blind else PLAY.name
    for slot, spot in zip(SLOTS, pile.spots, strict=True):
        if spot.over and spot.over.card:
            spot.over.word = slot if trading else spot.over.card.name
        elif blind and spot.mark is not Mark.GAP:
            spot.word, spot.caption = slot, Text("pile.number", n=int(slot))
    return pile


def _waiting_palace(view: View, seat: Seat) -> Pile:
    """While there is a stock the palace is whole, and a fan of its top leaves room for both."""
    name = Text("palace.your_palace")
    if view.zone("stock"):
        pile = fan(view, zone_id("face_up", seat), name, size=Size.SMALL, tries=PLAY.name)
    else:
        pile = _own_palace(view, seat, Size.SMALL)
    pile.label = name
    return pile


def _plays_blind(view: View) -> bool:
    return not view.hand and not view.visible("face_up", view.seat)


def _stock(view: View) -> Pile:
    label = Text("pile.stock_count", n=len(view.zone("stock")))
    return stack(view, "stock", Text("pile.stock"), size=Size.SMALL, label=label)


def _pile(view: View) -> Pile:
    pile = heap(view, "pile", Text("palace.pile"), outline=Text("palace.pile"))
    pile.label = Text("palace.pile_count", n=len(view.zone("pile")))
    return untappable(pile)


def _actions(view: View) -> list[Action]:
    if view.variables["phase"] is Phase.TRADING:
        prompt = Text("palace.action.pick_two")
        return [
            Action(READY.name, Text("palace.action.ready"), Style.PLAIN, always=True),
            Action(TRADE.name, Text("palace.action.trade"), prompt=prompt, always=True),
        ]
    if view.variables["phase"] is Phase.VOTING:
        names = [Chip(str(seat), Text("palace.name", who=seat)) for seat in range(view.players)]
        prompt = Text("palace.action.pick_someone")
        return [
            Action(ABSTAIN.name, Text("palace.action.abstain"), Style.PLAIN, always=True),
            Action(VOTE.name, Text("palace.action.vote"), prompt=prompt, always=True, chips=names),
        ]
    verb = FLIP if _plays_blind(view) else PLAY
    label = Text("palace.action.flip" if verb is FLIP else "palace.action.play")
    play = Action(verb.name, label, prompt=Text("action.pick_a_card"), always=True)
    take = Action(TAKE.name, Text("palace.action.take"), Style.PLAIN, always=True)
    if view.zone("pile"):
        take.note = Text("pile.cards", n=len(view.zone("pile")))
    if view.moves and not view.moves.using(verb):
        play.prompt = Text("palace.action.none")
    return [take, play]
