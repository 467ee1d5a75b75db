"""The Pyramid table: progress above, the pyramid, and the stock under the thumb."""

from __future__ import annotations

from ...engine.text import Text
from ...engine.view import View
from ...layout import (
    Action,
    Arrangement,
    Clock,
    Counter,
    Line,
    Mark,
    Meter,
    Pile,
    Scene,
    Shape,
    Size,
    Spot,
    Style,
    spots_of,
    stack,
    waiting_for,
)
from .outlook import clearance, is_stuck
from .rules import DRAW, RECYCLE, REMOVE, uncovered
from .scoring import PLAYER, PYRAMID_CARDS


def scene(view: View) -> Scene:
    subtitle = "pyramid.subtitle_assisted" if view.assisted else "pyramid.subtitle"
    values = Counter(Text("pyramid.values.label"), Text("pyramid.values.figures"))
    stuck = bool(view.moves) and is_stuck(view)
    finish = [str(REMOVE(cards)) for cards in clearance(view)] if view.moves else []
    return Scene(
        Arrangement.SOLO,
        subtitle=Text(subtitle, n=view.variables["passes"], most=view.options["max_passes"]),
        status=_status(view, stuck=stuck, won=bool(finish)),
        goal=Text("pyramid.goal"),
        centre=[
            Line([values, _progress(view)]),
            Line([_pyramid(view)], grows=True),
            Line([_removed(view), _waste(view), _stock(view)]),
        ],
        actions=[Action(REMOVE.name, style=Style.GESTURE, prompt=Text("pyramid.status.mate"))],
        keeps_score=False,
        result=_result(view) if view.over and not view.called_off else None,
        stuck=stuck,
        finish=finish,
    )


def _status(view: View, *, stuck: bool, won: bool) -> Text:
    if not view.moves:
        lost = view.over and not (view.winners or view.called_off)
        return Text("pyramid.status.lost") if lost else waiting_for(view)
    if stuck or won:
        return Text("pyramid.status.stuck" if stuck else "pyramid.status.finish")
    can_remove = bool(view.moves.using(REMOVE))
    if DRAW.bare in view.moves:
        return Text("pyramid.status.remove_or_draw" if can_remove else "pyramid.status.draw")
    if RECYCLE.bare in view.moves:
        return Text("pyramid.status.remove_or_recycle" if can_remove else "pyramid.status.recycle")
    return Text("pyramid.status.remove")


def _result(view: View) -> Text:
    entry = view.sheet[-1].entry
    if entry.cards_left:
        return Text("pyramid.result.lost", n=entry.cards_left)
    key = "pyramid.result.won_assisted" if view.assisted else "pyramid.result.won"
    return Text(key, who=PLAYER, n=entry.moves)


def _progress(view: View) -> Meter:
    cleared = PYRAMID_CARDS - len(view.zone("pyramid"))
    moves = Text("pyramid.moves", n=view.variables["moves_made"])
    return Meter(Text("pyramid.progress", n=cleared), moves, cleared / PYRAMID_CARDS, Clock())


def _pyramid(view: View) -> Pile:
    """Every card keeps its place, and those still covered are dimmed."""
    dealt = view.variables["dealt"]
    left = {spot.card: spot for spot in spots_of(view, "pyramid")}
    free = uncovered(dealt, view.visible("pyramid"))
    for card, spot in left.items():
        spot.mark = Mark.NONE if card in free else Mark.DIM
    spots = [left.get(card) or Spot(None, at, mark=Mark.GAP) for at, card in enumerate(dealt)]
    return Pile("pyramid", Shape.PYRAMID, spots, Text("pyramid.title"), tries=REMOVE.name)


def _removed(view: View) -> Pile:
    name = Text("pyramid.pile.removed")
    spots = [Spot(spot.card, spot.at, mark=Mark.DIM) for spot in spots_of(view, "removed")[-2:]]
    return Pile("removed", Shape.FAN, spots, name, label=name, outline=Text("pile.number", n=13))


def _waste(view: View) -> Pile:
    name, outline = Text("pile.discards"), Text("pyramid.outline.empty")
    return stack(
        view, "waste", name, size=Size.LARGE, label=name, outline=outline, tries=REMOVE.name
    )


def _stock(view: View) -> Pile:
    again = view.zone("waste") and view.variables["passes"] < view.options["max_passes"]
    return stack(
        view,
        "stock",
        Text("pile.stock"),
        size=Size.LARGE,
        label=Text("pile.stock_count", n=len(view.zone("stock"))),
        outline=Text("pyramid.outline.recycle" if again else "pyramid.outline.empty"),
        tap=(DRAW.name, RECYCLE.name),
        tries=DRAW.name,
    )
