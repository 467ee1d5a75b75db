"""The Cribbage table: the peg board, and under it the running count or the hand being shown."""

from __future__ import annotations

from ...engine.cards import NO_CARDS, Card, Cards
from ...engine.text import Text
from ...engine.view import View
from ...engine.zones import Seat, zone_id
from ...layout import (
    Action,
    Arrangement,
    Counter,
    Line,
    Mark,
    Panel,
    PegBoard,
    Pegs,
    Pile,
    Scene,
    Shape,
    Size,
    Speech,
    Spot,
    Tally,
    hand,
    round_number,
    spots_of,
    stack,
    untappable,
    waiting_for,
)
from .counting import LIMIT, Combination, Kind, ace_low, count_of, pegging, show, total
from .rules import CRIB, PLAY, Phase
from .scoring import CRIB_SHOW, shown_by

_TALLIED_AS = {
    Kind.FIFTEEN: Text("cribbage.tally.fifteens"),
    Kind.PAIR: Text("cribbage.tally.pairs"),
    Kind.THREE_ALIKE: Text("cribbage.tally.pairs"),
    Kind.FOUR_ALIKE: Text("cribbage.tally.pairs"),
    Kind.RUN: Text("cribbage.tally.runs"),
    Kind.FLUSH: Text("cribbage.tally.flush"),
    Kind.NOBS: Text("cribbage.tally.nobs"),
}


def scene(view: View) -> Scene:
    discarding = view.variables["phase"] is Phase.DISCARDING
    showing = bool(view.variables["shows"])
    return Scene(
        Arrangement.PANELS,
        subtitle=Text("cribbage.subtitle", n=round_number(view), who=view.dealer),
        status=_status(view),
        goal=Text("cribbage.goal", n=view.options["target_score"]),
        panels=[_panel(view, seat) for seat in range(view.players) if seat != view.seat],
        centre=[Line([_board(view)]), *(_show(view) if showing else _play(view))],
        own=hand(view, ace_low, tries=CRIB.name if discarding else PLAY.name),
        actions=[] if showing else [_action(discarding)],
        recap=view.variables["last_hands"],
    )


def _status(view: View) -> Text:
    if view.seat not in view.waiting:
        return waiting_for(view)
    if view.variables["phase"] is Phase.DISCARDING:
        return Text("cribbage.status.discard", who=view.dealer)
    count = count_of(_counted(view))
    if not count:
        return Text("cribbage.status.lead")
    alone = view.variables["played_by"][-1] == view.seat
    return Text("cribbage.status.again" if alone else "cribbage.status.play", n=count)


def _action(discarding: bool) -> Action:
    if discarding:
        prompt = Text("cribbage.action.pick_two")
        return Action(CRIB.name, Text("cribbage.action.crib"), prompt=prompt, always=True)
    return Action(PLAY.name, Text("action.play"), prompt=Text("action.pick_a_card"), always=True)


def _panel(view: View, seat: Seat) -> Panel:
    tag = Text("cribbage.said_go") if seat == view.variables["said_go"] else None
    return Panel(seat, Text("pile.cards", n=len(view.zone("hand", seat))), tag=tag)


def _board(view: View) -> PegBoard:
    """Your own track is the nearer one."""
    seats = sorted(range(view.players), key=lambda seat: seat == view.seat)
    tracks = [Pegs(seat, view.scores[seat], view.variables["back_pegs"][seat]) for seat in seats]
    return PegBoard(tracks, view.options["target_score"])


# The play.


def _counted(view: View) -> list[Card]:
    return [card for card in view.zone("count") if card]


def _play(view: View) -> list[Line]:
    cards, starter = _counted(view), Text("cribbage.pile.starter")
    count, lit = count_of(cards), NO_CARDS
    made = pegging(cards)
    for combination in made:
        lit |= combination.cards
    crib = Text("cribbage.pile.crib", who=view.dealer)
    cut = "starter" if view.zone("starter") else "stock"
    shared = Line(
        [
            stack(view, cut, starter, size=Size.SMALL, label=starter),
            Counter(
                Text("cribbage.pile.count"),
                Text("cribbage.count", n=count, limit=LIMIT),
                lit=any(each.kind in (Kind.FIFTEEN, Kind.THIRTY_ONE) for each in made),
            ),
            stack(view, "crib", crib, size=Size.SMALL, label=crib, outline=Text("cribbage.crib")),
        ]
    )
    spots = [Spot(card, at, mark=_mark(card, lit)) for at, card in enumerate(cards)]
    name = Text("cribbage.pile.played")
    return [shared, Line([Pile("count", Shape.FAN, spots, name, outline=name)], grows=True)]


def _mark(card: Card | None, lit: Cards) -> Mark:
    return Mark.LIT if card is not None and card in lit else Mark.NONE


# The show.


def _show(view: View) -> list[Line]:
    place = len(view.variables["shows"]) - 1
    seat, crib = shown_by(place, view.dealer), place == CRIB_SHOW
    zone = "open_crib" if crib else zone_id("played", seat)
    name = Text("cribbage.pile.crib" if crib else "cribbage.pile.hand", who=seat)
    starter = view.visible("starter").lowest()
    made = show(view.visible(zone), starter, crib=crib, nobs=view.options["nobs"])
    said = made[: view.variables["said"]]
    counting = view.variables["phase"] is Phase.COUNTING

    spots = sorted(spots_of(view, zone), key=lambda spot: ace_low(spot.card) if spot.card else 0)
    spots.append(Spot(starter, 0, caption=Text("cribbage.pile.starter"), zone="starter"))
    if counting:
        for spot in spots:
            spot.mark = _mark(spot.card, said[-1].cards) or Mark.DIM
    return [
        Line([untappable(Pile(zone, Shape.ROW, spots, name, Size.SMALL))]),
        Line([Speech(name, _aloud(said)) if counting else _tally(name, made)], grows=True),
    ]


def _aloud(said: list[Combination]) -> Text:
    """The latest combination with the total so far, as in «quince cuatro»."""
    so_far = Text(f"cribbage.number.{total(said)}")
    return Text(f"cribbage.aloud.{said[-1].kind.name.lower()}", total=so_far)


def _tally(name: Text, made: list[Combination]) -> Tally:
    points: dict[Text, int] = {}
    for combination in made:
        heading = _TALLIED_AS[combination.kind]
        points[heading] = points.get(heading, 0) + combination.points
    lines = [*points.items(), (name, total(made))]
    return Tally([(what, Text("pile.number", n=n)) for what, n in lines])
