"""The Klondike table: foundations above, the seven columns, and the stock under the thumb."""

from __future__ import annotations

from ...engine.cards import SUITS, Suit
from ...engine.events import Announced, Played
from ...engine.text import Text
from ...engine.view import View
from ...engine.zones import zone_id
from ...layout import (
    Action,
    Arrangement,
    Clock,
    Line,
    Meter,
    Pile,
    Scene,
    Shape,
    Size,
    Style,
    fan,
    spots_of,
    stack,
    waiting_for,
)
from ..listing import plain_line
from .board import board_of
from .rules import COLUMNS, DRAW, FINISH, FOUNDATION, MOVE, RECYCLE, RESIGN
from .scoring import ALL_CARDS, PLAYER
from .stuck import is_stuck


def scene(view: View) -> Scene:
    subtitle = "klondike.subtitle_assisted" if view.assisted else "klondike.subtitle"
    stuck = bool(view.moves) and is_stuck(board_of(view))
    return Scene(
        Arrangement.SOLO,
        subtitle=Text(subtitle, n=view.options["draw_count"]),
        status=Text("klondike.status.stuck") if stuck else _status(view),
        goal=Text("klondike.goal"),
        centre=[
            Line([*[_foundation(view, suit) for suit in SUITS], _progress(view)]),
            Line([_column(view, word) for word in COLUMNS], grows=True),
            Line([_waste(view), _stock(view)]),
        ],
        actions=_actions(),
        keeps_score=False,
        result=_result(view) if view.over and not view.called_off else None,
        stuck=stuck,
    )


def log_line(event: Played | Announced) -> Text | None:
    if not (isinstance(event, Played) and event.move.uses(MOVE)):
        return plain_line("klondike", event)
    card, place = event.move.card, event.move.words[0]
    if place == FOUNDATION:
        return Text("klondike.log.up", who=event.seat, card=card)
    return Text("klondike.log.across", who=event.seat, card=card, n=place)


def _status(view: View) -> Text:
    if not view.moves:
        finishing = view.seat == PLAYER and not view.over
        return Text("klondike.finishing") if finishing else waiting_for(view)
    if FINISH.bare in view.moves:
        return Text("klondike.status.finish")
    can_move = bool(view.moves.using(MOVE))
    if DRAW.bare in view.moves:
        return Text("klondike.status.move_or_draw" if can_move else "klondike.status.draw")
    if RECYCLE.bare in view.moves:
        return Text("klondike.status.move_or_recycle" if can_move else "klondike.status.recycle")
    return Text("klondike.status.move")


def _result(view: View) -> Text:
    entry = view.sheet[-1].entry
    if not entry.won:
        return Text("klondike.result.resigned", who=PLAYER, n=entry.cards_home)
    key = "klondike.result.won_assisted" if view.assisted else "klondike.result.won"
    return Text(key, who=PLAYER, n=entry.moves)


def _foundation(view: View, suit: Suit) -> Pile:
    return stack(
        view,
        zone_id("foundation", suit.letter),
        Text("klondike.pile.foundation", suit=suit),
        outline=Text("klondike.outline.foundation", suit=suit),
        word=FOUNDATION,
        suit=suit.letter,
        tries=MOVE.name,
    )


def _progress(view: View) -> Meter:
    home = sum(len(view.zone("foundation", suit.letter)) for suit in SUITS)
    moves = Text("klondike.moves", n=view.variables["moves_made"])
    return Meter(Text("klondike.progress", n=home), moves, home / ALL_CARDS, Clock())


def _column(view: View, word: str) -> Pile:
    zone = zone_id("column", word)
    return Pile(
        zone,
        Shape.COLUMN,
        spots_of(view, zone),
        Text("klondike.pile.column", n=word),
        outline=Text("klondike.outline.column"),
        word=word,
        tries=MOVE.name,
    )


def _waste(view: View) -> Pile:
    name = Text("pile.discards")
    return fan(
        view,
        "waste",
        name,
        last=view.options["draw_count"],
        size=Size.LARGE,
        label=name,
        outline=Text("klondike.outline.empty"),
        tries=MOVE.name,
    )


def _stock(view: View) -> Pile:
    outline = "klondike.outline.recycle" if view.zone("waste") else "klondike.outline.empty"
    return stack(
        view,
        "stock",
        Text("pile.stock"),
        size=Size.LARGE,
        label=Text("pile.stock_count", n=len(view.zone("stock"))),
        outline=Text(outline),
        tap=(DRAW.name, RECYCLE.name),
        tries=DRAW.name,
    )


def _actions() -> list[Action]:
    question = Text("klondike.action.confirm_resign")
    return [
        Action(MOVE.name, style=Style.GESTURE, prompt=Text("klondike.status.where")),
        Action(RESIGN.name, Text("klondike.action.resign"), Style.PLAIN, confirm=question),
        Action(FINISH.name, Text("klondike.action.finish")),
    ]
