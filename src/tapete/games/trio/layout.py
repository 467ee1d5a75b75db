"""The Trio table: the ends of each rival's hand above, numbered spots below, and then your hand.

It is drawn from what is in view now, and never from memory.
"""

from __future__ import annotations

from collections.abc import Iterable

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
    Shape,
    Size,
    Spot,
    spots_of,
    waiting_for,
)
from . import scoring
from .places import CENTRE, HIGH, LOW, Place, place_named, word_for
from .rules import CARD_OF, CENTRE_SIZE, REVEAL
from .scoring import SEVENS, Entry, Options

_CARDS_IN_A_PANEL = 4
_CENTRE_COLUMNS = {3: 5, 4: 4, 5: 3, 6: 6}
_TEAM_NAMES = ("I", "II", "III")
_OUT_OF_REACH = "middle"  # No move takes this word, so a tap on such a card is explained.


def scene(view: View) -> Scene:
    options = Options(**view.options)
    reveal = Action(
        REVEAL.name, Text("trio.action.reveal"), prompt=Text("action.pick_a_card"), always=True
    )
    pairs = range(view.players // 2) if options.teams else ()
    return Scene(
        Arrangement.PANELS,
        subtitle=_subtitle(view, options),
        status=_status(view),
        goal=_goal(options),
        panels=[_panel(view, seat, options) for seat in range(view.players) if seat != view.seat],
        centre=[Line([_centre(view)])],
        own=[] if view.seat is None else [_own_hand(view, view.seat)],
        actions=[] if view.seat is None else [reveal],
        sides=[scoring.side_of(seat, view.players, options) for seat in pairs],
        keeps_score=False,
        result=_result(view),
    )


# Words.


def log_line(event: Played | Announced) -> Text:
    """It names places and never what they showed, as remembering that is the game."""
    if isinstance(event, Announced):
        return event.text
    place = place_named(event.move.words[0])
    if place.kind == CENTRE:
        return Text("trio.log.centre", who=event.seat, n=place.number)
    end = Text("trio.log.low" if place.kind == LOW else "trio.log.high")
    key = "trio.log.own" if place.number == event.seat else "trio.log.rival"
    return Text(key, who=event.seat, whom=place.number, end=end)


def _cards(values: Iterable[int]) -> tuple[Card, ...]:
    return tuple([CARD_OF[value] for value in values])


def _goal(options: Options) -> Text:
    return Text("trio.goal_spicy" if options.spicy else "trio.goal")


def _subtitle(view: View, options: Options) -> Text:
    won = Entry(view.variables["won"])
    ours = [] if view.seat is None else scoring.pooled(won, view.seat, options)
    if not ours:
        return _goal(options)
    return Text("trio.our_trios" if options.teams else "trio.your_trios", cards=_cards(ours))


def _status(view: View) -> Text:
    turn, found = view.variables["turn"], len(view.variables["revealed"])
    if view.over or not (view.waiting or view.timers):
        return waiting_for(view)
    if not view.waiting:
        return Text("trio.status.mismatch")
    if not found:
        return Text("trio.status.first", who=turn)
    key = "trio.status.second" if found == 1 else "trio.status.third"
    return Text(key, who=turn, card=CARD_OF[view.variables["sought"]])


def _result(view: View) -> Text | None:
    """The sevens can beat more trios, which the count alone would not explain."""
    if not any(SEVENS in values for values in view.variables["won"]):
        return None
    return Text(
        "trio.sevens_win", who=view.winners[0] if len(view.winners) == 1 else (*view.winners,)
    )


# The cards.


def _sorted_hand(view: View, seat: Seat, room: int) -> list[Spot]:
    """From low to high, with the revealed cards at their ends. Those beyond `room` are left out."""
    zone = zone_id("shown", seat)
    ends = [p.kind for p in view.variables["revealed"] if p.kind != CENTRE and p.number == seat]
    shown = [Spot(card, at, mark=Mark.LIT, zone=zone) for at, card in enumerate(view.zones[zone])]
    held = spots_of(view, zone_id("hand", seat))[: room - len(shown)]
    held.sort(key=lambda spot: spot.card.number if spot.card else 0)
    for spot in held:
        spot.word = _OUT_OF_REACH
    if held:
        held[-1].word, held[0].word = word_for(Place(HIGH, seat)), word_for(Place(LOW, seat))
    low = [spot for spot, end in zip(shown, ends, strict=True) if end == LOW]
    high = [spot for spot, end in zip(shown, ends, strict=True) if end == HIGH]
    return [*low, *held, *reversed(high)]


def _hand_pile(view: View, seat: Seat, shape: Shape, spots: list[Spot], name: Text) -> Pile:
    """A last card is tapped as the low end, and is the whole pile when named as the high one."""
    word = word_for(Place(HIGH, seat)) if len(view.zone("hand", seat)) == 1 else ""
    return Pile(zone_id("hand", seat), shape, spots, name, word=word, tries=REVEAL.name)


def _own_hand(view: View, seat: Seat) -> Pile:
    spots = _sorted_hand(view, seat, len(CARD_OF))
    for spot in spots:
        if spot.mark is Mark.LIT:
            spot.mark = Mark.CHOSEN
    return _hand_pile(view, seat, Shape.HAND, spots, Text("pile.your_hand"))


def _panel(view: View, seat: Seat, options: Options) -> Panel:
    spots = _sorted_hand(view, seat, _CARDS_IN_A_PANEL)
    side, won = scoring.side_of(seat, view.players, options), view.variables["won"][seat]
    if len(spots) >= (_CARDS_IN_A_PANEL if won else 2):  # The tag of trios goes between them.
        spots[0].caption, spots[-1].caption = Text("trio.pile.low"), Text("trio.pile.high")
    pile = _hand_pile(view, seat, Shape.ROW, spots, Text("trio.pile.hand", who=seat))
    pile.size, pile.outline = Size.SMALL, Text("pile.number", n=0)
    count = len(view.zone("hand", seat) + view.zone("shown", seat))
    return Panel(
        seat,
        Text("trio.seat.partner", n=count) if view.seat in side else Text("pile.cards", n=count),
        [pile],
        tag=Text("trio.seat.trios", cards=_cards(won)) if won else None,
        token=Text("pile.number", n=_TEAM_NAMES[side[0]]) if options.teams else None,
    )


def _centre(view: View) -> Pile:
    spots = []
    for number in range(1, CENTRE_SIZE[view.players] + 1):
        zone, word = zone_id(CENTRE, number), word_for(Place(CENTRE, number))
        card = next(iter(view.zones[zone]), None)
        mark = Mark.LIT if card else Mark.NONE if view.zones[zone] else Mark.GAP
        spots.append(Spot(card, 0, word, mark, Text("pile.number", n=number), zone=zone))
    name, columns = Text("trio.pile.centre"), _CENTRE_COLUMNS[view.players]
    return Pile(CENTRE, Shape.GRID, spots, name, Size.SMALL, tries=REVEAL.name, columns=columns)
