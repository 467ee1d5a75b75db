"""The Euchre table: the upcard while trumps are chosen, and then the trick."""

from __future__ import annotations

from ...engine.cards import NO_CARDS, SUITS
from ...engine.text import Text
from ...engine.view import View
from ...engine.zones import Seat
from ...layout import (
    Action,
    Arrangement,
    Chip,
    Counter,
    Line,
    Panel,
    Piece,
    Pile,
    Scene,
    Size,
    Style,
    stack,
    tricks,
    waiting_for,
)
from ...mechanics.partners import SIDES, partner_of
from ...mechanics.trick_game import PLAY
from ...mechanics.trumps import with_bowers
from .rules import ALONE, CALL, DISCARD, ORDER, PASS, Phase
from .scoring import TARGET_SCORE, TRICKS, TRICKS_TO_MAKE


def scene(view: View) -> Scene:
    ranking, phase = with_bowers(view.variables["trumps"]), view.variables["phase"]
    if phase is Phase.PLAYING:
        subtitle = tricks.subtitle(view, TRICKS)
        middle = tricks.trick_in_ring(view, view.variables["turns"], ranking)
    else:
        subtitle = Text("euchre.subtitle_choosing", n=tricks.hand_number(view))
        middle = _kitty(view)
    discarding = phase is Phase.DISCARDING
    picked_up = view.variables["upcard"].alone if discarding else NO_CARDS
    held = tricks.hand_with_trumps(view, ranking, (DISCARD if discarding else PLAY).name, picked_up)
    return Scene(
        Arrangement.RING,
        subtitle=subtitle,
        status=_status(view),
        goal=Text("euchre.goal", n=TARGET_SCORE),
        panels=[_panel(view, seat) for seat in range(view.players)],
        centre=[Line([middle])],
        own=[*_counters(view), *held],
        actions=_actions(view),
        recall=tricks.last_trick(view),
        sides=SIDES,
    )


def _sits_out(view: View, seat: Seat) -> bool:
    return bool(view.variables["alone"] and view.variables["maker"] == partner_of(seat))


def _status(view: View) -> Text:
    phase = view.variables["phase"]
    if view.seat is not None and _sits_out(view, view.seat) and view.waiting:
        return Text("euchre.status.sitting_out", who=view.waiting)
    if view.seat not in view.waiting:
        return waiting_for(view)
    if phase is Phase.ORDERING:
        return Text("euchre.status.order", suit=view.variables["upcard"].suit)
    if phase is Phase.CALLING:
        return Text("euchre.status.call" if PASS.bare in view.moves else "euchre.status.stuck")
    if phase is Phase.DISCARDING:
        return Text("euchre.status.discard")
    return tricks.turn_to_play(view, with_bowers(view.variables["trumps"]))


def _panel(view: View, seat: Seat) -> Panel:
    panel = tricks.seat_panel(view, seat, _tag(view, seat))
    panel.out = _sits_out(view, seat)
    return panel


def _tag(view: View, seat: Seat) -> Text | None:
    maker, won = view.variables["maker"], view.variables["tricks_won"][seat]
    if maker is None:
        if view.called_off:
            return None
        order = [(view.dealer + steps) % view.players for steps in range(1, view.players + 1)]
        has_passed = not view.waiting or order.index(seat) < order.index(view.waiting[0])
        return Text("euchre.tag.passed") if has_passed else None
    if _sits_out(view, seat):
        return Text("euchre.tag.out")
    if seat == maker:
        suit = view.variables["trumps"]
        if won:
            return Text("euchre.tag.maker_tricks", suit=suit, n=won)
        return Text("euchre.tag.maker", suit=suit)
    return Text("euchre.tricks", n=won) if won else None


def _kitty(view: View) -> Pile:
    upcard, phase = view.variables["upcard"], view.variables["phase"]
    if phase is Phase.CALLING:
        label = Text("euchre.kitty.turned_down", suit=upcard.suit)
    elif phase is Phase.DISCARDING:
        label = Text("euchre.kitty.picked_up", card=upcard)
    else:
        label = Text("euchre.kitty.for", who=view.dealer)
    return stack(view, "stock", Text("euchre.kitty.name"), size=Size.LARGE, label=label)


def _counters(view: View) -> list[Piece]:
    maker = view.variables["maker"]
    if maker is None:
        return []
    trumps = Text("trick.trump_suit", suit=view.variables["trumps"])
    sides = []
    for side, name in tricks.named_sides(view):
        won = sum(view.variables["tricks_won"][seat] for seat in side)
        goal = Text("trick.of", won=won, n=TRICKS_TO_MAKE)
        sides.append(Counter(name, goal if maker in side else Text("euchre.tricks", n=won)))
    return [sides[0], Counter(Text("trick.trumps"), trumps, lit=True), sides[1]]


def _actions(view: View) -> list[Action]:
    phase = view.variables["phase"]
    if phase is Phase.DISCARDING and view.seat == view.dealer:
        prompt = Text("action.pick_a_card")
        return [Action(DISCARD.name, Text("euchre.action.discard"), prompt=prompt, always=True)]
    if phase in (Phase.DISCARDING, Phase.PLAYING):
        return [tricks.play_action()]
    verb = ORDER.name if phase is Phase.ORDERING else CALL.name
    note = Text("euchre.action.alone_note")
    alone = Action(verb, Text("euchre.action.alone"), Style.PLAIN, note, always=True, words=[ALONE])
    if phase is Phase.ORDERING:
        label = Text("euchre.action.order", suit=view.variables["upcard"].suit)
        make = Action(verb, label, always=True)
    else:
        chips = [
            Chip(suit.letter, Text("euchre.suit", suit=suit), Text(f"suit.name.{suit.letter}"))
            for suit in SUITS
        ]
        prompt = Text("euchre.action.pick_a_suit")
        make = Action(verb, Text("euchre.action.call"), prompt=prompt, always=True, chips=chips)
    return [Action(PASS.name, Text("euchre.action.pass"), Style.PLAIN, always=True), alone, make]
