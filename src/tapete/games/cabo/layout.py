"""The Cabo table: the rivals' rows above, the piles in the middle, and your numbered row below."""

from __future__ import annotations

from ...engine.cards import Card
from ...engine.events import Announced, Played
from ...engine.text import Text
from ...engine.view import View
from ...engine.zones import Seat, zone_id
from ...layout import (
    Action,
    Arrangement,
    Line,
    Mark,
    Panel,
    Pile,
    Scene,
    Size,
    Style,
    points,
    round_number,
    row,
    stack,
    waiting_for,
)
from ..listing import plain_line
from .faces import Power, power_of, value
from .rules import CABO, DISCARD, DONE, DRAW, LOOK, PEEK, POWER, REPLACE, SPY, TAKE, TRADE, Phase
from .scoring import LIMIT, WRONG_CALL_POINTS
from .slots import Slot, word_for

_MOST_NORMAL_CARDS_IN_A_LINE = 5

_AIM_STATUS = {
    Power.PEEK: Text("cabo.status.peek"),
    Power.SPY: Text("cabo.status.spy"),
    Power.TRADE: Text("cabo.status.trade"),
    Power.SPY_AND_TRADE: Text("cabo.status.spy"),
}
_POWER_NOTE = {
    Power.PEEK: Text("cabo.action.and_peek"),
    Power.SPY: Text("cabo.action.and_spy"),
    Power.TRADE: Text("cabo.action.and_trade"),
    Power.SPY_AND_TRADE: Text("cabo.action.and_spy_and_trade"),
}


def scene(view: View) -> Scene:
    rivals = [_panel(view, seat) for seat in range(view.players) if seat != view.seat]
    resting = _resting(view)
    return Scene(
        Arrangement.PANELS,
        subtitle=_subtitle(view),
        status=_your_status(view) if view.seat in view.waiting else _others_status(view),
        goal=Text("cabo.goal", n=LIMIT),
        panels=[*rivals, *resting],
        centre=[Line(_piles(view))],
        own=[] if view.seat is None else [_own_row(view, view.seat)],
        actions=_actions(view),
        recap=view.variables["last_rows"],
    )


def log_line(event: Played | Announced) -> Text:
    """It names places and never cards, as remembering those is the game."""
    if isinstance(event, Played) and event.move.uses(LOOK):
        first, second = sorted(event.move.words)
        return Text("cabo.log.look", who=event.seat, first=first, second=second)
    return plain_line("cabo", event)


def _subtitle(view: View) -> Text:
    if view.seat is None:
        return Text("cabo.round", n=round_number(view))
    return Text("cabo.subtitle", n=round_number(view), points=points(view, view.seat))


def _your_status(view: View) -> Text:
    phase, held = view.variables["phase"], _held(view)
    if phase is Phase.LOOKING:
        return Text("cabo.status.memorise" if _looking(view) else "cabo.status.look")
    if held is not None:
        key = "cabo.status.drawn" if phase is Phase.DRAWN else "cabo.status.taken"
        return Text(key, n=value(held))
    power = _power(view, _top_discard(view))
    if phase is Phase.AIMING and power is not None:
        return _AIM_STATUS[power]
    if phase is Phase.PEEKING:
        slot = view.variables["touched"][0]
        card = view.zone("row", slot.seat)[slot.at]
        if card is not None:
            key = "cabo.status.want_it" if power is Power.SPY_AND_TRADE else "cabo.status.seen"
            return Text(key, card=card, n=value(card))
    return Text("cabo.status.start" if view.variables["caller"] is None else "cabo.status.last")


def _others_status(view: View) -> Text:
    phase, turn = view.variables["phase"], view.variables["turn"]
    if view.over:
        return waiting_for(view)
    if phase is Phase.EXPOSED:
        return Text("cabo.news.failed", who=turn)
    if phase is Phase.AIMING:
        return Text("cabo.status.aiming", who=turn)
    if phase is Phase.PEEKING:
        slot = view.variables["touched"][0]
        key = "cabo.news.peeked" if slot.seat == turn else "cabo.news.spied"
        return Text(key, who=turn, whom=slot.seat, n=slot.at + 1)
    if view.variables["caller"] is not None and view.waiting:
        return Text("cabo.status.last_turn_of", who=turn)
    return waiting_for(view)


def _held(view: View) -> Card | None:
    return next(iter(view.hand), None)


def _top_discard(view: View) -> Card | None:
    return next(iter(view.visible("discards")), None)


def _power(view: View, card: Card | None) -> Power | None:
    return None if card is None else power_of(card, view.options["red_king_has_power"])


def _looking(view: View) -> bool:
    return bool(view.visible("row", view.seat))


# The rows.


def _row(view: View, seat: Seat, name: Text, size: Size) -> Pile:
    """Everyone sees which cards are being looked at, and which the latest move touched."""
    pile = row(view, zone_id("row", seat), name, size=size)
    in_play = view.variables["phase"] is not Phase.REVEALED
    for spot in pile.spots:
        slot = Slot(seat, spot.at)
        spot.word = word_for(slot, view.seat)
        watched = in_play and view.shown_to(pile.zone, spot.at)
        spot.mark = Mark.LIT if watched or slot in view.variables["touched"] else Mark.NONE
    return pile


def _own_row(view: View, seat: Seat) -> Pile:
    fits = len(view.zone("row", seat)) <= _MOST_NORMAL_CARDS_IN_A_LINE
    pile = _row(view, seat, Text("cabo.pile.your_row"), Size.NORMAL if fits else Size.SMALL)
    for spot in pile.spots:
        spot.caption = Text("pile.number", n=spot.at + 1)
    pile.tag = _tag(view, seat)
    pile.tries = LOOK.name if view.variables["phase"] is Phase.LOOKING else REPLACE.name
    return pile


def _panel(view: View, seat: Seat) -> Panel:
    pile = _row(view, seat, Text("cabo.pile.row", who=seat), Size.SMALL)
    pile.tries = SPY.name
    return Panel(seat, points(view, seat), [pile], _tag(view, seat), out=_is_done(view, seat))


def _is_done(view: View, seat: Seat) -> bool:
    """Whoever called is out for the last lap, and back for the count."""
    return seat == view.variables["caller"] and view.variables["phase"] is not Phase.REVEALED


def _resting(view: View) -> list[Panel]:
    """Your own panel is drawn only while you wait out the last lap."""
    if view.seat is None or not _is_done(view, view.seat):
        return []
    return [Panel(view.seat, points(view, view.seat), out=True)]


def _tag(view: View, seat: Seat) -> Text | None:
    called = seat == view.variables["caller"]
    if view.variables["phase"] is Phase.REVEALED:
        total = sum(map(value, view.visible("row", seat)))
        return Text("cabo.tag.called_with" if called else "cabo.tag.sum", n=total)
    return Text("cabo.tag.called") if called else None


# The middle.


def _piles(view: View) -> list[Pile]:
    """Panels come two to a line, and each line leaves less room for the piles."""
    rivals = view.players - (view.seat is not None)
    private = view.variables["phase"] is Phase.DRAWN and _held(view) is not None
    empty = Text("cabo.pile.empty")
    return [
        stack(
            view,
            "stock",
            Text("pile.stock"),
            label=Text("pile.stock_count", n=len(view.zone("stock"))),
            outline=empty,
            tap=[DRAW.name],
            tries=DRAW.name,
        ),
        stack(
            view,
            zone_id("hand", view.variables["turn"]),
            Text("cabo.pile.drawn"),
            size=Size.LARGE if rivals <= 4 else Size.NORMAL,
            tag=Text("cabo.pile.only_you") if private else None,
            outline=Text("cabo.pile.drawn"),
        ),
        stack(
            view,
            "discards",
            Text("pile.discards"),
            label=Text("pile.discards"),
            outline=empty,
            tap=[TAKE.name],
            tries=TAKE.name,
        ),
    ]


# The buttons.


def _actions(view: View) -> list[Action]:
    phase, ready = view.variables["phase"], Action(DONE.name, Text("cabo.action.done"))
    if view.seat is None:
        return []
    if view.seat not in view.waiting or phase is Phase.STARTING:
        return _starting_actions()
    if phase is Phase.LOOKING:
        look = Action(LOOK.name, Text("cabo.action.look"), prompt=Text("cabo.action.pick_two"))
        return [ready if _looking(view) else look]
    if phase in (Phase.DRAWN, Phase.TAKEN):
        return _holding_actions(view)
    power = _power(view, _top_discard(view))
    trade = Action(TRADE.name, Text("cabo.action.trade"), prompt=Text("cabo.action.pick_both"))
    if phase is Phase.PEEKING:
        leave = Action(DONE.name, Text("cabo.action.leave_it"), Style.PLAIN)
        return [leave, trade] if power is Power.SPY_AND_TRADE else [ready]
    decline = Action(DONE.name, Text("cabo.action.decline"), Style.PLAIN)
    if power is Power.TRADE:
        return [decline, trade]
    verb, key = (PEEK, "cabo.action.look") if power is Power.PEEK else (SPY, "cabo.action.spy")
    return [decline, Action(verb.name, Text(key), prompt=Text("action.pick_a_card"))]


def _starting_actions() -> list[Action]:
    question = Text("cabo.action.really_call", n=WRONG_CALL_POINTS)
    return [
        Action(CABO.name, Text("cabo.action.call"), Style.PLAIN, confirm=question),
        Action(TAKE.name, Text("cabo.action.draw"), Style.PLAIN, Text("cabo.action.from_discards")),
        Action(
            DRAW.name, Text("cabo.action.draw"), note=Text("cabo.action.from_stock"), always=True
        ),
    ]


def _holding_actions(view: View) -> list[Action]:
    discard, power = Text("cabo.action.discard"), _power(view, _held(view))
    note = Text("cabo.action.no_power") if view.moves.using(POWER) else None
    return [
        Action(DISCARD.name, discard, Style.PLAIN, note),
        *([] if power is None else [Action(POWER.name, discard, Style.PLAIN, _POWER_NOTE[power])]),
        Action(
            REPLACE.name,
            Text("cabo.action.replace"),
            note=Text("cabo.action.for_mine"),
            prompt=Text("cabo.action.pick_yours"),
        ),
    ]
