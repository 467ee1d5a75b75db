"""The Golf table: the rivals' grids above, the piles in the middle, and your numbered grid."""

from __future__ import annotations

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
    Style,
    points,
    stack,
    untappable,
    waiting_for,
)
from .grid import COLUMNS, cancelled, facing, points_in_view, value
from .rules import DISCARD, DRAW, FLIP, OPEN, REPLACE, TAKE, WORDS, Phase
from .scoring import Options

_RIVALS_IN_A_LINE = 3
_BY_COLUMN = [at for top in range(COLUMNS) for at in (top, facing(top))]


def scene(view: View) -> Scene:
    """Two lines of rivals fill a phone's cloth, so the piles then lie beside your grid."""
    options = Options(**view.options)
    rivals = [seat for seat in range(view.players) if seat != view.seat]
    crowded = view.seat is not None and len(rivals) > _RIVALS_IN_A_LINE
    size = Size.SMALL if crowded else Size.NORMAL
    own = [] if view.seat is None else [_own_grid(view, view.seat, size, options)]
    piles, resting = _piles(view, size), _resting(view)
    return Scene(
        Arrangement.PANELS,
        subtitle=_subtitle(view, options),
        status=_status(view, options),
        goal=Text("golf.goal", n=options.holes),
        panels=[*(_panel(view, seat, options) for seat in rivals), *resting],
        centre=[] if crowded else [Line(piles)],
        own=[*piles, *own] if crowded else own,
        actions=_actions(view),
        recap=[[grid[at] for at in _BY_COLUMN] for grid in view.variables["last_grids"]],
    )


def _subtitle(view: View, options: Options) -> Text:
    hole = Text("golf.hole", n=min(view.rounds + 1, options.holes), holes=options.holes)
    if view.seat is None:
        return hole
    return Text("golf.subtitle", hole=hole, points=points(view, view.seat))


def _status(view: View, options: Options) -> Text:
    phase, closed = view.variables["phase"], view.variables["closer"] is not None
    if view.seat not in view.waiting:
        if closed and view.waiting:
            return Text("golf.status.last_turn_of", who=view.waiting[0])
        return waiting_for(view)
    if phase is Phase.OPENING:
        return Text("golf.status.open")
    if view.hand:
        key = "golf.status.drawn" if phase is Phase.DRAWN else "golf.status.taken"
        return Text(key, n=value(view.hand.lowest(), options))
    return Text("golf.status.last" if closed else "golf.status.start")


# The grids.


def _grid(view: View, seat: Seat, name: Text, size: Size) -> Pile:
    """The latest change is lit, and a column that has cancelled is dimmed."""
    cards, spots = list(view.zone("grid", seat)), []
    for at, card in enumerate(cards):
        mark = Mark.DIM if cancelled(cards, at) else Mark.NONE
        spots.append(
            Spot(card, at, mark=Mark.LIT if view.variables["touched"] == (seat, at) else mark)
        )
    return Pile(zone_id("grid", seat), Shape.GRID, spots, name, size, columns=COLUMNS)


def _own_grid(view: View, seat: Seat, size: Size, options: Options) -> Pile:
    pile = _grid(view, seat, Text("golf.pile.your_grid"), size)
    opening = view.variables["phase"] is Phase.OPENING
    for spot in pile.spots:
        spot.word, spot.caption = WORDS[spot.at], Text("pile.number", n=spot.at + 1)
        if opening and seat not in view.waiting and spot.at in view.variables["opening"]:
            spot.mark = Mark.CHOSEN
    pile.tag, pile.tries = _tag(view, seat, options), OPEN.name if opening else REPLACE.name
    return pile


def _panel(view: View, seat: Seat, options: Options) -> Panel:
    grid = _grid(view, seat, Text("golf.pile.grid", who=seat), Size.SMALL)
    total = Text("pile.number", n=view.scores[seat])
    return Panel(seat, total, [grid], _tag(view, seat, options), out=_is_done(view, seat))


def _is_done(view: View, seat: Seat) -> bool:
    """Whoever closed is out for the last lap, and back for the count."""
    return seat == view.variables["closer"] and view.variables["phase"] is not Phase.REVEALED


def _resting(view: View) -> list[Panel]:
    """Your own panel is drawn only while you wait out the last lap."""
    if view.seat is None or not _is_done(view, view.seat):
        return []
    return [Panel(view.seat, points(view, view.seat), out=True)]


def _tag(view: View, seat: Seat, options: Options) -> Text | None:
    if view.variables["phase"] is Phase.OPENING:
        return None
    n = points_in_view(list(view.zone("grid", seat)), options)
    if seat == view.variables["closer"]:
        return Text("golf.tag.closed", who=seat, n=n)
    return Text("golf.tag.sum", n=n)


# The piles and the buttons.


def _piles(view: View, size: Size) -> list[Pile]:
    stock, discards, drawn = Text("pile.stock"), Text("pile.discards"), Text("golf.pile.drawn")
    left = stock if size is Size.SMALL else Text("pile.stock_count", n=len(view.zone("stock")))
    empty = Text("golf.pile.empty")
    draw = stack(view, "stock", stock, size=size, label=left, outline=empty)
    draw.tap, draw.tries = [DRAW.name], DRAW.name
    take = stack(view, "discards", discards, size=size, label=discards, outline=empty)
    take.tap, take.tries = [TAKE.name], TAKE.name
    held = stack(view, zone_id("hand", view.variables["turn"]), drawn, size=size, label=drawn)
    held.outline = Text("golf.pile.nothing_drawn")
    for spot in held.spots:
        spot.mark = Mark.LIT
    return [draw, untappable(held), untappable(take)]


def _actions(view: View) -> list[Action]:
    if view.variables["phase"] is Phase.OPENING:
        prompt = Text("golf.action.pick_two")
        return [Action(OPEN.name, Text("golf.action.open"), prompt=prompt, always=True)]
    if not view.hand:
        draw = Text("golf.action.draw")
        return [
            Action(TAKE.name, draw, Style.PLAIN, Text("golf.action.from_discards"), always=True),
            Action(DRAW.name, draw, note=Text("golf.action.from_stock"), always=True),
        ]
    discard = Text("golf.action.discard")
    return [
        Action(DISCARD.name, discard, Style.PLAIN, Text("golf.action.no_flip")),
        Action(FLIP.name, discard, Style.PLAIN, Text("golf.action.and_flip")),
        Action(
            REPLACE.name,
            Text("golf.action.replace"),
            note=Text("golf.action.for_mine"),
            prompt=Text("golf.action.pick_yours"),
        ),
    ]
