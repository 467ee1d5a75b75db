"""The usual ways to draw a zone. Each passes its other keywords on to `Pile`."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from functools import cache
from typing import Any

from ..engine.cards import NO_CARDS, Card, Cards
from ..engine.text import Text
from ..engine.view import View
from ..engine.zones import Seat, zone_id
from .scene import Mark, Pile, Shape, Spot

_SUIT_ORDER = "cdshn"  # Black and red alternate.
_HEAP_DEPTH = 6


def spots_of(view: View, zone: str, lit: Cards = NO_CARDS, chosen: Cards = NO_CARDS) -> list[Spot]:
    """A zone's cards from the bottom up. Moves name those in view as cards."""
    cards = view.zones[zone]
    if not any(cards):
        return list(map(Spot, cards, range(len(cards))))
    spots = [Spot(card, at, card.name) if card else Spot(None, at) for at, card in enumerate(cards)]
    for marked, mark in ((lit, Mark.LIT), (chosen, Mark.CHOSEN)):
        for spot in spots if marked else ():
            if spot.card and spot.card in marked:
                spot.mark = mark
    return spots


def untappable(pile: Pile) -> Pile:
    """For cards that no move names. The pile as a whole can still have its `tap`."""
    for spot in pile.spots:
        spot.word = ""
    return pile


@cache
def by_suit(card: Card) -> tuple[int, int]:
    return _SUIT_ORDER.index(card.suit.letter), card.rank


@cache
def by_rank(card: Card) -> tuple[int, int]:
    return card.rank, _SUIT_ORDER.index(card.suit.letter)


def hand(
    view: View,
    order: Callable[[Card], Any] = by_suit,
    lit: Cards = NO_CARDS,
    chosen: Cards = NO_CARDS,
    **details: Any,
) -> list[Pile]:
    """The viewer's hand, sorted. It is a list for `Scene.own`, since a spectator has none."""
    if view.seat is None:
        return []
    zone = zone_id("hand", view.seat)
    spots = sorted(spots_of(view, zone, lit, chosen), key=lambda s: order(s.card) if s.card else ())
    return [Pile(zone, Shape.HAND, spots, Text("pile.your_hand"), **details)]


def stack(view: View, zone: str, name: Text, **details: Any) -> Pile:
    """Only the top two cards are sent: one to see, and one to give the pile thickness."""
    return Pile(zone, Shape.STACK, spots_of(view, zone)[-2:], name, **details)


def heap(view: View, zone: str, name: Text, **details: Any) -> Pile:
    return Pile(zone, Shape.HEAP, spots_of(view, zone)[-_HEAP_DEPTH:], name, **details)


def fan(view: View, zone: str, name: Text, last: int = 0, **details: Any) -> Pile:
    """The whole zone, or only its `last` cards."""
    return Pile(zone, Shape.FAN, spots_of(view, zone)[-last:], name, **details)


def row(view: View, zone: str, name: Text, **details: Any) -> Pile:
    return Pile(zone, Shape.ROW, spots_of(view, zone), name, **details)


def trick(view: View, played_by: Sequence[Seat], winning: int | None) -> Pile:
    """The zone `trick`, with the card at position `winning` marked."""
    spots = spots_of(view, "trick")
    for spot, seat in zip(spots, played_by, strict=False):
        spot.seat, spot.word = seat, ""
    if winning is not None and len(spots) > 1:
        spots[winning].tag = Text("pile.takes_it")
    your_turn = view.seat in view.waiting and view.seat in played_by[len(spots) :]
    outline = Text("pile.your_card") if your_turn else None
    return Pile("trick", Shape.TRICK, spots, Text("pile.trick"), outline=outline)
