"""The Casino table: rivals along the top, then the builds and the loose cards."""

from __future__ import annotations

from ...engine.cards import DECK, NO_CARDS, Card, Cards
from ...engine.moves import Verb
from ...engine.text import Text
from ...engine.view import View
from ...engine.zones import Seat, zone_id
from ...layout import (
    Action,
    Arrangement,
    Badge,
    Line,
    Mark,
    Panel,
    Pile,
    Recall,
    Scene,
    Shape,
    Size,
    Spot,
    Style,
    fan,
    hand,
    points,
    round_number,
    spots_of,
    stack,
    waiting_for,
)
from .rules import ADD, BUILD, CAPTURE, CHOOSE, DROP, HAND_SIZE, OPENING_TABLE, TRAIL
from .sums import total
from .turn import holds

# What a phone's cloth holds at the normal size: two rows, of which builds take one.
CARDS_IN_A_ROW = 4
BUILDS_IN_A_ROW = 2


def scene(view: View) -> Scene:
    chosen = view.variables.get("chosen")
    return Scene(
        Arrangement.PANELS,
        subtitle=_subtitle(view),
        status=_status(view),
        goal=Text("casino.goal", n=view.options["target_score"]),
        panels=[_panel(view, seat) for seat in range(view.players)],
        centre=_centre(view),
        own=hand(view, _by_value, chosen=chosen.alone if chosen else NO_CARDS, tries=CHOOSE.name),
        actions=_actions(view) if view.seat is not None else [],
        recall=_last_capture(view),
    )


def _by_value(card: Card) -> tuple[int, int]:
    return card.number, card.suit.index


def _picked(view: View) -> Cards:
    picked: Cards = view.variables.get("picked", NO_CARDS)
    return picked


def _can(view: View, verb: Verb) -> bool:
    return bool(view.moves.using(verb))


def _subtitle(view: View) -> Text:
    if view.over:
        return Text("casino.round", n=round_number(view))
    each = HAND_SIZE * view.players
    deals, to_come = (len(DECK) - OPENING_TABLE) // each, len(view.zone("stock")) // each
    if not to_come:
        counted = not view.waiting  # The picture of the empty table, once the hand is scored.
        return Text("casino.subtitle_final", n=view.rounds + (not counted))
    return Text("casino.subtitle", n=view.rounds + 1, deal=deals - to_come, deals=deals)


def _status(view: View) -> Text:
    if not view.moves:
        return waiting_for(view)
    card, picked = view.variables["chosen"], _picked(view)
    own = view.visible("build", view.seat)
    if card is None:
        return _owner_status(view.hand, total(own)) if own else Text("casino.status.choose")
    if not picked and not _can(view, ADD):
        return Text("casino.status.trail", card=card)
    if not picked:
        return Text("casino.status.pick" if own else "casino.status.pick_or_trail", card=card)
    if _can(view, CAPTURE) and _can(view, BUILD):
        return Text("casino.status.either", n=card.number + total(picked))
    if _can(view, CAPTURE):
        return Text("casino.status.capture_or_more" if _can(view, ADD) else "casino.status.capture")
    if _can(view, BUILD):
        key = "casino.status.raise" if _raising(view) else "casino.status.build"
        return Text(key, n=card.number + total(picked))
    if own - picked and [held for held in view.hand if held.number == total(own)] == [card]:
        return Text("casino.status.own_too")
    return Text("casino.status.more")


def _owner_status(held: Cards, value: int) -> Text:
    can_raise = any(holds(held, value + card.number) for card in held)
    return Text("casino.status.owner_may_raise" if can_raise else "casino.status.owner", n=value)


def _raising(view: View) -> bool:
    return not _picked(view) <= view.visible("loose")


def _panel(view: View, seat: Seat) -> Panel:
    taken, sweeps = zone_id("taken", seat), view.variables["sweeps"][seat]
    held = fan(
        view, zone_id("hand", seat), Text("pile.hand"), size=Size.SMALL, wide_only=view.players > 2
    )
    pile = stack(view, taken, Text("casino.pile.taken"), size=Size.SMALL, wide_only=True)
    key = "casino.taken.with_sweeps" if sweeps else "casino.taken.cards"
    tag = Text(key, n=len(view.zones[taken]), sweeps=sweeps) if view.zones[taken] else None
    return Panel(seat, points(view, seat), [pile] if seat == view.seat else [held, pile], tag)


def _centre(view: View) -> list[Line]:
    owners = [seat for seat in range(view.players) if view.zone("build", seat)]
    # A capture is on the table only while it is being shown: the card played, and what it takes.
    capture: tuple[Card, ...] = view.variables["last_capture"]
    played = capture[0].alone if capture else NO_CARDS
    marked = _picked(view) | Cards.collect(list(capture[1:]))
    room = CARDS_IN_A_ROW * (1 if owners else 2)
    crowded = len(view.visible("loose") - played) > room or len(owners) > BUILDS_IN_A_ROW
    size = Size.SMALL if crowded else Size.NORMAL

    spots = spots_of(view, "loose", lit=played, chosen=marked)
    for spot in spots:
        if spot.mark is Mark.LIT:
            spot.seat, spot.tag = view.variables["last_capturer"], Text("casino.pile.takes")
    name, empty = Text("casino.pile.loose"), Text("casino.pile.empty")
    loose = Pile("loose", Shape.ROW, spots, name, size, outline=empty, tries=ADD.name)
    count = Text("pile.stock_count", n=len(view.zone("stock")))
    stock = stack(view, "stock", Text("pile.stock"), label=count, wide_only=True)

    lines = [Line([stock, loose] if stock.spots else [loose], grows=True)]
    if owners:
        lines.append(Line([_build(view, seat, marked, size) for seat in owners]))
    last = view.variables["last_capturer"]
    if not stock.spots and last is not None and view.waiting:
        lines.append(Line([Badge(Text("casino.leftovers", who=last))]))
    return lines


def _build(view: View, owner: Seat, marked: Cards, size: Size) -> Pile:
    zone, value = zone_id("build", owner), total(view.visible("build", owner))
    name = Text("casino.pile.build", who=owner, n=value)
    tag = Text("casino.pile.build_tag", who=owner, n=value)
    spots = spots_of(view, zone, chosen=marked)
    return Pile(zone, Shape.FAN, spots, name, size, tag=tag, tries=ADD.name)


def _last_capture(view: View) -> Recall | None:
    spots = [Spot(card, at) for at, card in enumerate(view.variables["last_capture"])]
    if not spots:
        return None
    spots[0].mark, spots[0].seat = Mark.LIT, view.variables["last_capturer"]
    return Recall(Text("casino.last_capture"), spots)


def _actions(view: View) -> list[Action]:
    """The three buttons never move. Trailing stands out only when the card can do nothing else."""
    labels = {
        TRAIL: Text("casino.action.trail"),
        BUILD: Text("casino.action.build"),
        CAPTURE: Text("casino.action.capture"),
    }
    notes: dict[Verb, Text] = {}
    card, picked, primary = view.variables["chosen"], _picked(view), CAPTURE
    if _can(view, TRAIL):
        notes[TRAIL] = Text("casino.action.trail_note", card=card)
        primary = CAPTURE if _can(view, ADD) else TRAIL
    if _can(view, BUILD):
        key = "casino.action.raise_to" if _raising(view) else "casino.action.build_value"
        labels[BUILD], primary = Text(key, n=card.number + total(picked)), BUILD
    if _can(view, CAPTURE):
        notes[CAPTURE], primary = Text("pile.cards", n=len(picked)), CAPTURE
    actions = [Action(verb.name, style=Style.GESTURE) for verb in (CHOOSE, ADD, DROP)]
    for verb, label in labels.items():
        style = Style.PRIMARY if verb is primary else Style.PLAIN
        actions.append(Action(verb.name, label, style, notes.get(verb), label, always=True))
    return actions
