"""The Gin Rummy table: the two piles above your melded hand, and both hands after a knock."""

from __future__ import annotations

from collections.abc import Sequence

from ...engine.cards import NO_CARDS, Card, Cards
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
    Piece,
    Pile,
    Scene,
    Shape,
    Size,
    Spot,
    Style,
    fan,
    points,
    round_number,
    spots_of,
    stack,
    waiting_for,
)
from ...mechanics.melds import Melding, Showdown, best_melds, deadwood_without, pips
from .rules import DEAD_STOCK, DISCARD, DRAW, HAND_SIZE, KNOCK, KNOCK_LIMIT, PASS, TAKE, Phase

_FEW_DRAWS = 4


def scene(view: View) -> Scene:
    near = view.seat or 0  # A spectator sees a showdown from the first seat.
    if view.variables["phase"] is Phase.SHOWDOWN:
        centre = [Line([piece]) for piece in reversed(_shown(view, 1 - near))]
        own = _shown(view, near)
    else:
        centre, own = [Line(_piles(view))], _own(view)
    return Scene(
        Arrangement.PANELS,
        subtitle=_subtitle(view),
        status=_status(view),
        goal=Text("gin_rummy.goal", n=view.options["target_score"]),
        panels=[_panel(view, seat) for seat in range(view.players) if seat != view.seat],
        centre=centre,
        own=own,
        actions=_actions(view),
        recap=_recap(view),
    )


def _subtitle(view: View) -> Text:
    if view.seat is None:
        return Text("gin_rummy.round", n=round_number(view))
    return Text("gin_rummy.subtitle", n=round_number(view), points=points(view, view.seat))


def _status(view: View) -> Text:
    phase = view.variables["phase"]
    if view.seat not in view.waiting:
        return waiting_for(view)
    if phase is Phase.OFFERED:
        return Text("gin_rummy.status.offered", card=view.zone("discards")[-1])
    if phase is Phase.REFUSED:
        return Text("gin_rummy.status.refused")
    if phase is Phase.DRAWING:
        return Text("gin_rummy.status.draw")
    if view.moves.using(KNOCK):
        card, left = _best_discard(view)
        return Text("gin_rummy.status.knock" if left else "gin_rummy.status.gin", card=card)
    last = len(view.zone("stock")) <= DEAD_STOCK
    return Text("gin_rummy.status.last_discard" if last else "gin_rummy.status.discard")


def _panel(view: View, seat: Seat) -> Panel:
    held = fan(view, zone_id("hand", seat), Text("pile.hand"), size=Size.SMALL)
    taken = view.variables["just_taken"] if seat in view.waiting else None
    tag = Text("gin_rummy.tag.took", card=taken) if taken else None
    return Panel(seat, points(view, seat), [held] if held.spots else [], tag)


def _piles(view: View) -> list[Pile]:
    left = len(view.zone("stock"))
    ending = left - DEAD_STOCK <= _FEW_DRAWS
    return [
        stack(
            view,
            "stock",
            Text("pile.stock"),
            size=Size.LARGE,
            label=None if ending else Text("pile.stock_count", n=left),
            tag=Text("gin_rummy.pile.draws_left", n=left - DEAD_STOCK) if ending else None,
            tap=[DRAW.name],
            tries=DRAW.name,
        ),
        stack(
            view,
            "discards",
            Text("pile.discards"),
            size=Size.LARGE,
            label=Text("pile.discards"),
            outline=Text("gin_rummy.pile.empty"),
            tap=[TAKE.name],
            tries=TAKE.name,
        ),
    ]


# Hands.


def _in_order(cards: Cards) -> list[Card]:
    return sorted(cards, key=lambda card: card.number)


def _grouped(spots: list[Spot], melds: Sequence[Cards], loose: Cards) -> list[Spot]:
    """Each meld set apart, and then the deadwood from low to high."""
    spot_of = {spot.card: spot for spot in spots}
    for group, meld in enumerate(melds, 1):
        for card in meld:
            spot_of[card].group = group
    return [spot_of[card] for cards in (*melds, loose) for card in _in_order(cards)]


def _best_discard(view: View) -> tuple[Card, int]:
    """The discard that leaves the least deadwood, and how much that is."""
    left = deadwood_without(view.hand)
    left.pop(view.variables["just_taken"], None)
    card = min(left, key=lambda card: (left[card], -pips(card)))
    return card, left[card]


def _own(view: View) -> list[Piece]:
    """With eleven cards, the melds and the deadwood are those that the best discard leaves."""
    if view.seat is None:
        return []
    zone, drawn = zone_id("hand", view.seat), view.variables["drawn"]
    spare = _best_discard(view)[0].alone if len(view.hand) > HAND_SIZE else NO_CARDS
    kept = best_melds(view.hand - spare)
    spots = spots_of(view, zone, lit=drawn.alone if drawn else NO_CARDS)
    spots = _grouped(spots, kept.melds, kept.loose | spare)
    key = "gin_rummy.deadwood.at_best" if spare else "gin_rummy.deadwood.now"
    return [
        Badge(Text(key, n=kept.deadwood), light=kept.deadwood <= KNOCK_LIMIT),
        Pile(zone, Shape.HAND, spots, Text("pile.your_hand"), tries=DISCARD.name),
    ]


def _melding(view: View, seat: Seat) -> Melding:
    """A seat's part of the last showdown. The knocker's melds take in what was laid off."""
    showdown: Showdown = view.variables["showdown"]
    if seat != view.variables["knocker"]:
        return showdown.defender
    melds = zip(showdown.knocker.melds, showdown.laid_off, strict=True)
    return showdown.knocker._replace(melds=tuple(meld | added for meld, added in melds))


def _shown(view: View, seat: Seat) -> list[Piece]:
    zone, melding = zone_id("shown", seat), _melding(view, seat)
    spots = [
        Spot(card, at, mark=Mark.NONE if name == zone else Mark.LIT, zone=name)
        for name in (zone, zone_id("shown", 1 - seat))
        for at, card in enumerate(view.zones[name])
    ]
    spots = _grouped(spots, melding.melds, melding.loose)
    laid_off = tuple(_in_order(view.visible(zone) - _cards_of(melding)))
    key = "gin_rummy.deadwood.laid_off" if laid_off else "gin_rummy.deadwood.shown"
    return [
        Badge(Text(key, who=seat, n=melding.deadwood, cards=laid_off), light=True),
        Pile(zone, Shape.HAND, spots, Text("gin_rummy.pile.shown", who=seat)),
    ]


def _cards_of(melding: Melding) -> Cards:
    return sum(melding.melds, melding.loose)


def _recap(view: View) -> list[list[Card]]:
    """Each seat's ten cards: its melds, what it laid off, and its deadwood."""
    showdown: Showdown | None = view.variables["showdown"]
    if showdown is None:
        return []
    knocker, defender, laid_off = showdown
    hands = [(*knocker.melds, knocker.loose), (*defender.melds, *laid_off, defender.loose)]
    if view.variables["knocker"] == 1:
        hands.reverse()
    return [[card for cards in hand for card in _in_order(cards)] for hand in hands]


# The buttons.


def _actions(view: View) -> list[Action]:
    phase, draw = view.variables["phase"], Text("gin_rummy.action.draw")
    from_discards = Text("gin_rummy.action.from_discards")
    if phase is Phase.OFFERED:
        return [
            Action(PASS.name, Text("gin_rummy.action.pass"), Style.PLAIN, always=True),
            Action(TAKE.name, draw, note=from_discards, always=True),
        ]
    if phase is Phase.DISCARDING and view.seat in view.waiting:
        return _discarding_actions(view)
    return [
        Action(DRAW.name, draw, note=Text("gin_rummy.action.from_stock"), always=True),
        Action(TAKE.name, draw, Style.PLAIN, from_discards, always=True),
    ]


def _discarding_actions(view: View) -> list[Action]:
    """Knocking is on the right, away from the finger that has just drawn from the stock."""
    can_knock = bool(view.moves.using(KNOCK))
    gin = can_knock and _best_discard(view)[1] == 0
    knock = Text("gin_rummy.action.knock")
    return [
        Action(
            DISCARD.name,
            Text("gin_rummy.action.discard"),
            Style.PLAIN if gin else Style.PRIMARY,
            prompt=Text("action.pick_a_card"),
            always=True,
        ),
        Action(
            KNOCK.name,
            knock,
            Style.PRIMARY if gin else Style.PLAIN,
            note=Text("gin_rummy.action.discarding"),
            prompt=knock,
            always=True,
        ),
    ]
