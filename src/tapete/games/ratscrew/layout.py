"""The Ratscrew table: seats around the pile, and your stack below.

Until someone has slapped it, a slappable pile is drawn exactly like any other.
"""

from __future__ import annotations

from ...engine.text import Text
from ...engine.view import View
from ...engine.zones import Seat, zone_id
from ...layout import (
    Action,
    Arrangement,
    Badge,
    Clock,
    Line,
    Mark,
    Panel,
    Pile,
    Scene,
    Size,
    Style,
    heap,
    stack,
    untappable,
    waiting_for,
)
from .patterns import cards_in, pattern_on
from .rules import FLIP, SLAP, TIME_LIMIT
from .scoring import Options

_ACTIONS = (
    Action(FLIP.name, Text("ratscrew.action.flip"), Style.PLAIN, always=True),
    Action(SLAP.name, Text("ratscrew.action.slap"), Style.CALL, always=True),
)


def scene(view: View) -> Scene:
    minutes = view.options["time_limit_minutes"]
    running = any(timer.name == TIME_LIMIT for timer in view.timers)
    slap_won_with = _cards_of_winning_slap(view)
    return Scene(
        Arrangement.RING,
        subtitle=Text("ratscrew.subtitle", n=len(view.zone("pile") + view.zone("penalties"))),
        status=_status(view),
        goal=Text("ratscrew.goal", n=minutes) if minutes else Text("ratscrew.goal_no_clock"),
        panels=[_panel(view, seat, slap_won_with > 0) for seat in range(view.players)],
        centre=[
            Line([_pile(view, slap_won_with)], grows=True),
            Line([_challenge(view), Clock(TIME_LIMIT)] if running else [_challenge(view)]),
        ],
        own=[] if view.seat is None else [_own_stack(view, view.seat)],
        actions=() if view.seat is None else _ACTIONS,
        keeps_score=False,
    )


def _cards_of_winning_slap(view: View) -> int:
    """A right slap takes the pile at once, so this is 0 but while the table lingers on one."""
    if not view.variables["slapped"]:
        return 0
    pattern = pattern_on([card for card in view.zone("pile") if card], Options(**view.options))
    return 0 if pattern is None else cards_in(pattern)


def _status(view: View) -> Text:
    """It names the next flipper during the window too, so that it does not blink at every card."""
    turn, claimant = view.variables["turn"], view.variables["claimant"]
    if view.over:
        return waiting_for(view)
    if claimant is not None:
        return Text("ratscrew.status.claim", who=claimant)
    if view.seat in view.waiting:
        return Text("ratscrew.status.answer" if view.variables["tries"] else "ratscrew.status.flip")
    if view.seat in view.variables["eliminated"]:
        return Text("ratscrew.status.eliminated")
    if view.seat is not None and not view.zone("stack", view.seat):
        return Text("ratscrew.status.no_cards")
    return Text("ratscrew.status.next", who=turn)


def _panel(view: View, seat: Seat, slap_won: bool) -> Panel:
    if seat in view.variables["eliminated"]:
        return Panel(seat, Text("ratscrew.seat.out"), out=True)
    held = stack(view, zone_id("stack", seat), Text("ratscrew.pile.stack"), size=Size.SMALL)
    count = Text("pile.cards", n=len(view.zone("stack", seat)))
    return Panel(seat, count, [] if seat == view.seat else [held], _tag(view, seat, slap_won))


def _tag(view: View, seat: Seat, slap_won: bool) -> Text | None:
    slapped = view.variables["slapped"]
    if seat not in slapped:
        return Text("ratscrew.seat.challenger") if seat == view.variables["challenger"] else None
    if slap_won:
        return Text("ratscrew.action.slap")
    # Each penalty goes under the one before, so the latest is at the bottom.
    payers = [each for each in reversed(slapped) if each not in view.variables["eliminated"]]
    return Text("ratscrew.seat.paid", card=view.zone("penalties")[payers.index(seat)])


def _pile(view: View, lit: int) -> Pile:
    name = Text("ratscrew.pile.middle")
    pile = heap(view, "pile", name, size=Size.LARGE, outline=name, tap=[SLAP.name], tries=SLAP.name)
    for depth, spot in enumerate(reversed(pile.spots)):
        spot.mark = Mark.LIT if depth < lit else Mark.NONE
    return untappable(pile)


def _challenge(view: View) -> Badge:
    """There is always a badge, so that the pile never moves to make room for one."""
    tries = view.variables["tries"]
    if view.variables["challenger"] is None:
        return Badge(Text("ratscrew.challenge.none"))
    key = "ratscrew.challenge.tries" if tries else "ratscrew.challenge.spent"
    return Badge(Text(key, n=tries), light=True)


def _own_stack(view: View, seat: Seat) -> Pile:
    return stack(
        view,
        zone_id("stack", seat),
        Text("ratscrew.pile.your_stack"),
        label=Text("pile.cards", n=len(view.zone("stack", seat))),
        outline=Text("ratscrew.pile.your_stack"),
        tap=[FLIP.name],
        tries=FLIP.name,
    )
