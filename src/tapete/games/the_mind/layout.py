"""The table of The Mind: lives and stars, the pile, and one button. No clock shows in a level."""

from __future__ import annotations

from ...engine.events import Announced, Played
from ...engine.text import Text
from ...engine.view import View
from ...engine.zones import Seat, zone_id
from ...layout import (
    Action,
    Arrangement,
    Clock,
    Counter,
    Icon,
    Line,
    Mark,
    Panel,
    Piece,
    Pile,
    Scene,
    Shape,
    Size,
    Style,
    fan,
    hand,
    spots_of,
    stack,
    untappable,
    waiting_for,
)
from ..listing import plain_line
from .order import lowest, place
from .rules import AGREE, COUNTDOWN, PLAY, READY, REFUSE, STAR, VOTE, Phase
from .scoring import LEVELS_FOR

_ASIDE_SHOWN = 4


def scene(view: View) -> Scene:
    levels = LEVELS_FOR[view.players]
    return Scene(
        Arrangement.PANELS,
        subtitle=Text("the_mind.subtitle", n=view.variables["level"], levels=levels),
        status=_status(view),
        goal=Text("the_mind.goal", n=levels),
        panels=[_panel(view, seat) for seat in range(view.players) if seat != view.seat],
        centre=[Line(_middle(view), grows=True), Line(_supplies(view))],
        own=_hand(view),
        actions=_actions(view),
        sides=[list(range(view.players))],
        result=_result(view),
        silent=not view.over and _level_has_begun(view),
    )


def log_line(event: Played | Announced) -> Text:
    if isinstance(event, Played) and event.move.uses(PLAY) and not event.move.cards:
        return Text("the_mind.log.face_down", who=event.seat)
    return plain_line("the_mind", event)


def _level_has_begun(view: View) -> bool:
    """From its first countdown on, pauses included."""
    played = view.zone("pile") or view.zone("starred")
    return bool(played) or view.variables["phase"] is not Phase.GETTING_READY


def _status(view: View) -> Text:
    phase = view.variables["phase"]
    if view.over:
        return waiting_for(view)
    if phase is Phase.COUNTING_DOWN:
        return Text("the_mind.status.countdown")
    if phase is Phase.PLAYING:
        return Text("the_mind.status.play" if view.hand else "the_mind.status.watch")
    if view.seat not in view.waiting:
        return waiting_for(view)
    if phase is Phase.VOTING:
        return Text("the_mind.status.vote", who=view.variables["proposer"])
    begun = _level_has_begun(view)
    return Text("the_mind.status.resume" if begun else "the_mind.status.ready")


def _panel(view: View, seat: Seat) -> Panel:
    zone, phase = zone_id("hand", seat), view.variables["phase"]
    held = fan(view, zone, Text("pile.hand"), size=Size.SMALL, wide_only=True)
    tag = None
    if view.waiting and seat not in view.waiting and phase is not Phase.PLAYING:
        tag = Text("the_mind.seat.agrees" if phase is Phase.VOTING else "the_mind.seat.ready")
    return Panel(seat, Text("pile.cards", n=len(view.zones[zone])), [held], tag)


def _supplies(view: View) -> list[Piece]:
    lives, stars = (Text("pile.number", n=view.variables[name]) for name in ("lives", "stars"))
    erred, voting = view.variables["too_soon"] is not None, view.variables["proposer"] is not None
    return [
        Counter(Text("the_mind.lives"), lives, Icon.LIFE, lit=erred),
        Counter(Text("the_mind.stars"), stars, Icon.STAR, lit=voting),
    ]


def _middle(view: View) -> list[Piece]:
    if view.variables["phase"] is Phase.COUNTING_DOWN and not view.over:
        return [_pile(view), Clock(COUNTDOWN, countdown=True)]
    if view.options["extreme_mode"] and view.visible("pile"):
        return [_turned_over(view)]
    skipped = _aside(view, "skipped", Text("the_mind.pile.skipped"))
    starred = _aside(view, "starred", Text("the_mind.pile.starred"))
    # A phone has room for one of the two. A star's discards matter for longer.
    erred = view.variables["too_soon"] is not None
    return [_pile(view), *(skipped if erred else starred or skipped)]


def _pile(view: View) -> Pile:
    cards, name = view.zone("pile"), Text("the_mind.pile.name")
    if not cards:
        tag = Text("the_mind.pile.suits")
    elif cards[-1] is None:
        tag = Text("pile.cards", n=len(cards))
    else:
        tag = Text("the_mind.pile.place", n=place(cards[-1]))
    return untappable(stack(view, "pile", name, size=Size.LARGE, outline=name, tag=tag))


def _aside(view: View, zone: str, name: Text) -> list[Pile]:
    """The highest few, which are those that still matter, or those just lost."""
    spots, lost = spots_of(view, zone, view.variables["just_lost"]), view.variables["just_lost"]
    spots = [spot for spot in spots if spot.card and spot.card in lost] or spots
    spots.sort(key=lambda spot: place(spot.card) if spot.card else 0)
    shown = spots[-_ASIDE_SHOWN:]
    more = len(spots) - len(shown)
    label = Text("the_mind.pile.and_more", name=name, n=more) if more else name
    return [untappable(Pile(zone, Shape.FAN, shown, name, Size.SMALL, label))] if spots else []


def _turned_over(view: View) -> Pile:
    """The face-down pile as it is checked, in the order of play."""
    spots = spots_of(view, "pile", view.variables["just_lost"])
    for spot in spots:
        if spot.card is view.variables["too_soon"]:
            spot.mark = Mark.CHOSEN
    return untappable(Pile("pile", Shape.ROW, spots, Text("the_mind.pile.name"), Size.SMALL))


def _hand(view: View) -> list[Pile]:
    return hand(view, place, tries=PLAY.name)


def _actions(view: View) -> list[Action]:
    """Play has the same two buttons from the countdown on, so that none moves under a finger."""
    phase = view.variables["phase"]
    if view.seat is None:
        return []
    if phase is Phase.GETTING_READY:
        return [Action(READY.name, Text("the_mind.action.ready"), always=True)]
    if phase is Phase.VOTING:
        note = Text("the_mind.action.star_note")
        return [
            Action(REFUSE.name, Text("the_mind.action.refuse"), Style.PLAIN, always=True),
            Action(AGREE.name, Text("the_mind.action.agree"), note=note, always=True, timer=VOTE),
        ]
    note = Text("the_mind.action.a_star")
    star = Action(STAR.name, Text("the_mind.action.propose"), Style.PLAIN, note, always=True)
    if not view.hand:
        return [star, Action(PLAY.name, Text("the_mind.action.no_cards"), always=True)]
    card = lowest(view.hand)
    label, note = (
        Text("the_mind.action.play", card=card),
        Text("the_mind.pile.place", n=place(card)),
    )
    return [star, Action(PLAY.name, label, note=note, words=[card.name], always=True)]


def _result(view: View) -> Text | None:
    if not view.over:
        return None
    level = view.variables["level"]
    if view.called_off:
        return Text("the_mind.result.called_off", n=level)
    return Text("the_mind.result.won" if view.winners else "the_mind.result.lost", n=level)
