"""Hints for Trio. They go by the cards in sight, and leave the remembering to the player."""

from __future__ import annotations

from ...engine.chance import FastChance
from ...engine.text import Text
from ...engine.view import View
from ...engine.zones import Seat
from ..listing import Hint
from .places import CENTRE, HIGH, LOW, Place, word_for
from .rules import CARD_OF, COPIES, PLACES, REVEAL


def hint(view: View) -> Hint:
    """Its guesses change with each turn, or a player who follows it would repeat one for ever."""
    assert view.seat is not None
    luck = FastChance(COPIES * view.variables["turns"] + len(view.variables["revealed"]))
    choose = _follow if view.variables["sought"] else _start
    place, reason = choose(view, view.seat, luck)
    return Hint(REVEAL.naming(word_for(place)), reason)


def _own_ends(view: View) -> dict[str, int]:
    held = [card.number for card in view.hand]
    return {LOW: min(held), HIGH: max(held)} if held else {}


def _values_left(view: View) -> list[int]:
    return sorted(CARD_OF.keys() - {card.number for card in view.visible("trios")})


def _unseen(view: View, *kinds: str) -> list[Place]:
    """The places of these kinds that can be revealed, outside the player's own hand."""
    places = [PLACES[view.players][word] for word in view.moves.then[0].among]
    return [p for p in places if p.kind in kinds and (p.kind == CENTRE or p.number != view.seat)]


def _start(view: View, seat: Seat, luck: FastChance) -> tuple[Place, Text]:
    left, leads = _values_left(view), []
    for end, value in _own_ends(view).items():
        place, card = Place(end, seat), CARD_OF[value]
        if view.hand.count(card) == COPIES:
            return place, Text("trio.hint.own_three", card=card)
        if view.hand.count(card) == COPIES - 1:
            leads.append((place, Text("trio.hint.own_two", card=card)))
        elif value in (left[0], left[-1]):
            leads.append((place, Text("trio.hint.outermost", card=card)))
    if leads and luck.below(3):
        return luck.pick(leads)
    place = luck.pick(_unseen(view, LOW, HIGH, CENTRE))
    return place, Text("trio.hint.see_centre" if place.kind == CENTRE else "trio.hint.see_end")


def _follow(view: View, seat: Seat, luck: FastChance) -> tuple[Place, Text]:
    sought, left = view.variables["sought"], _values_left(view)
    card, anywhere = CARD_OF[sought], _unseen(view, LOW, HIGH, CENTRE)
    for end, value in _own_ends(view).items():
        if value == sought:
            return Place(end, seat), Text("trio.hint.own_match", card=card)
    if card in view.hand:
        return luck.pick(anywhere or [Place(LOW, seat)]), Text("trio.hint.buried", card=card)
    nearer = LOW if left.index(sought) < len(left) / 2 else HIGH
    ends, centre = _unseen(view, nearer), _unseen(view, CENTRE)
    if ends and (not centre or luck.below(3)):
        key = "trio.hint.try_low" if nearer == LOW else "trio.hint.try_high"
        return luck.pick(ends), Text(key, card=card)
    return luck.pick(centre), Text("trio.hint.try_centre", card=card)
