"""The Crazy Eights table: rivals above, then the stock, the discard and what must follow it."""

from __future__ import annotations

from ...engine.cards import NO_CARDS, NO_SUIT, SUITS, Card, Rank, Suit
from ...engine.events import Announced, Played
from ...engine.text import Text
from ...engine.view import View
from ...engine.zones import Seat, zone_id
from ...layout import (
    Action,
    Arrangement,
    Chip,
    Counter,
    Line,
    Panel,
    Pile,
    Scene,
    Size,
    Style,
    by_suit,
    fan,
    hand,
    points,
    round_number,
    stack,
    untappable,
    waiting_for,
)
from ..listing import plain_line
from .faces import WILD
from .rules import CATCH, DRAW, LAST, LEFT, PASS, PLAY
from .scoring import target

_MOST_ROOMY_RIVALS = 3
_MOST_BACKS_DRAWN = 12
_COURTS = (Rank.JACK, Rank.QUEEN, Rank.KING)  # In Spanish their letters are feminine.

_SUIT_CHIPS = [
    Chip(
        suit.letter,
        Text("crazy_eights.suit.sign", suit=suit),
        Text("crazy_eights.suit.name", suit=suit),
    )
    for suit in SUITS
]
_LAST = Action(LAST.name, Text("crazy_eights.action.last"), Style.CALL, always=True)
_CATCH = Action(
    CATCH.name, Text("crazy_eights.action.catch"), Style.CALL, Text("crazy_eights.action.no_call")
)


def scene(view: View) -> Scene:
    rivals = [seat for seat in range(view.players) if seat != view.seat]
    crowded = len(rivals) > _MOST_ROOMY_RIVALS
    return Scene(
        Arrangement.PANELS,
        subtitle=_subtitle(view),
        status=_your_status(view) if view.seat in view.waiting else _others_status(view),
        goal=Text("crazy_eights.goal", n=target(view.players)),
        panels=[_panel(view, seat, crowded) for seat in rivals],
        centre=[Line([_stock(view), _discards(view), _demand(view)])],
        own=hand(view, _wilds_last, lit=view.variables.get("drawn", NO_CARDS), tries=PLAY.name),
        actions=[] if view.seat is None else _actions(view),
        recap=[sorted(cards, key=_wilds_last) for cards in view.variables["last_hands"]],
    )


def log_line(event: Played | Announced) -> Text:
    """Every draw has a line of its own, so the news of one adds only what came of it."""
    line = plain_line("crazy_eights", event)
    if line.key == "crazy_eights.news.drew":
        return Text("crazy_eights.log.penalty", **line.facts)
    if line.key == "crazy_eights.news.drew_one":
        return Text("crazy_eights.log.turn_ends", **line.facts)
    return line


def _wilds_last(card: Card) -> tuple[bool, tuple[int, int]]:
    return card in WILD, by_suit(card)


def _subtitle(view: View) -> Text:
    if view.seat is None:
        return Text("crazy_eights.round", n=round_number(view))
    return Text("crazy_eights.subtitle", n=round_number(view), points=points(view, view.seat))


def _your_status(view: View) -> Text:
    debt, suit, top = view.variables["debt"], view.variables["suit"], view.zone("discards")[-1]
    can_play = bool(view.moves.using(PLAY))
    if debt:
        return Text("crazy_eights.status.answer" if can_play else "crazy_eights.status.pay", n=debt)
    if view.moves.using(PASS):
        return Text("crazy_eights.status.stuck")
    if view.variables["drawing"]:
        return Text("crazy_eights.status.found" if can_play else "crazy_eights.status.draw_on")
    if not can_play:
        return Text("crazy_eights.status.draw")
    if top is None or top in WILD:
        return Text("crazy_eights.status.named", suit=suit)
    key = "crazy_eights.status.court" if top.rank in _COURTS else "crazy_eights.status.play"
    return Text(key, suit=suit, rank=top.name[0].replace("T", "10"))


def _others_status(view: View) -> Text:
    turn, debt = view.variables["turn"], view.variables["debt"]
    if view.over:
        return waiting_for(view)
    if view.seat is not None and view.variables["exposed"] == view.seat:
        return Text("crazy_eights.status.call")
    if view.variables["drawing"]:
        return Text("crazy_eights.status.drawing", who=turn)
    if not view.waiting:
        return Text("crazy_eights.status.next", who=turn)
    return Text("crazy_eights.status.owes", who=turn, n=debt) if debt else waiting_for(view)


def _panel(view: View, seat: Seat, crowded: bool) -> Panel:
    zone = zone_id("hand", seat)
    held = fan(view, zone, Text("pile.hand"), _MOST_BACKS_DRAWN, size=Size.SMALL, wide_only=crowded)
    return Panel(seat, Text("pile.cards", n=len(view.zones[zone])), [held], _tag(view, seat))


def _tag(view: View, seat: Seat) -> Text | None:
    if not view.zone("hand", seat):
        return Text("crazy_eights.seat.out")
    if seat in view.variables["called"]:
        return Text("crazy_eights.action.last")
    up_next = (view.variables["turn"] + view.variables["direction"]) % view.players
    turning = view.options["uno_mode"] and view.players > 2 and view.waiting
    return Text("crazy_eights.seat.next") if turning and seat == up_next else None


def _stock(view: View) -> Pile:
    left = len(view.zone("stock"))
    refills = len(view.zone("discards")) > 1
    return stack(
        view,
        "stock",
        Text("pile.stock"),
        label=Text("pile.stock_count", n=left),
        outline=Text("crazy_eights.pile.reshuffle" if refills else "crazy_eights.pile.empty"),
        tap=[DRAW.name],
        tries=DRAW.name,
    )


def _discards(view: View) -> Pile:
    """The rivals' panels run from left to right in the order of play, so an arrow shows it."""
    pile = untappable(stack(view, "discards", Text("pile.discards"), size=Size.LARGE))
    if not view.options["uno_mode"] or view.players == 2:
        pile.label = Text("pile.discards")
    elif view.variables["direction"] == LEFT:
        pile.label = Text("crazy_eights.pile.forwards")
    else:
        pile.tag = Text("crazy_eights.pile.backwards")
    return pile


def _demand(view: View) -> Counter:
    """There is always a plate, so that the stock never moves to make room for one."""
    suit: Suit = view.variables["suit"]
    debt, top = view.variables["debt"], view.zone("discards")[-1]
    if debt:
        owed = Text("crazy_eights.plate.owed", n=debt)
        return Counter(Text("crazy_eights.plate.debt"), owed, lit=True, large=True)
    if suit is NO_SUIT:
        return Counter(Text("crazy_eights.plate.suit"), Text("crazy_eights.plate.none"), large=True)
    named = top is not None and top in WILD
    label = Text("crazy_eights.plate.named" if named else "crazy_eights.plate.suit")
    return Counter(label, Text("crazy_eights.suit.sign", suit=suit), lit=named, large=True)


def _actions(view: View) -> list[Action]:
    """The calls share the middle button. If both can be made, drawing is left to the stock."""
    uno = view.options["uno_mode"]
    play = Action(
        PLAY.name,
        Text("crazy_eights.action.play" if uno else "action.play"),
        note=Text("crazy_eights.action.picked") if uno else None,
        prompt=Text("crazy_eights.action.pick" if uno else "action.pick_a_card"),
        always=True,
        chips=_SUIT_CHIPS,
        chips_prompt=Text("crazy_eights.action.pick_suit"),
    )
    if not uno:
        return [_draw_or_pass(view), play]
    if not view.moves.using(CATCH):
        return [_draw_or_pass(view), _LAST, play]
    if not view.moves.using(LAST):
        return [_draw_or_pass(view), _CATCH, play]
    return [_LAST, _CATCH, _draw_or_pass(view) if view.moves.using(PASS) else play]


def _draw_or_pass(view: View) -> Action:
    if view.moves.using(PASS):
        return Action(PASS.name, Text("crazy_eights.action.pass"), Style.PLAIN)
    note = None
    if view.variables["debt"] and view.seat == view.variables["turn"]:
        note = Text("pile.cards", n=view.variables["debt"])
    elif view.options["draw_one_and_pass"]:
        note = Text("crazy_eights.action.and_pass")
    return Action(DRAW.name, Text("crazy_eights.action.draw"), Style.PLAIN, note, always=True)
