"""Lines that every game's table says in the same way."""

from __future__ import annotations

from ..engine.text import Text
from ..engine.view import View
from ..engine.zones import Seat


def waiting_for(view: View) -> Text:
    """The status line of someone with nothing to do."""
    if view.over:
        return Text("status.over")
    if len(view.waiting) > 2:
        return Text("status.waiting_for_many", n=len(view.waiting))
    return Text("status.waiting_for", who=view.waiting) if view.waiting else Text("status.moment")


def who_wins(view: View) -> Text:
    others = tuple(seat for seat in view.winners if seat != view.seat)
    if view.seat not in view.winners:
        return Text("room.wins", who=others)
    return Text("room.you_win_with", who=others) if others else Text("room.you_win")


def round_number(view: View) -> int:
    """The round being played or, once the match is over, the one in which it ended."""
    return view.rounds + (view.called_off or not view.over)


def points(view: View, seat: Seat) -> Text:
    return Text("score.points", n=view.scores[seat])
