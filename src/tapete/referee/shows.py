"""A Cribbage show."""

from __future__ import annotations

from ..engine.cards import Cards
from ..engine.text import Text
from ..games.cribbage import counting
from .house_rules import Chosen, options_of
from .reading import Given, without_jokers
from .results import Count, counted, item


def cribbage(hand: Given, starter: Given, crib: bool = False, *, options: Chosen = None) -> Count:
    """Counts four cards and the starter.

    >>> cribbage("5h 5s Tc Jd", "5d")
    <Count of 5h 5s Tc Jd | 5d: total=21>
    """
    nobs, reading = options_of("cribbage", options).nobs, without_jokers()
    held = Cards.collect(list(reading.take("hand", hand, 4)))
    [turned] = reading.take("starter", starter, 1)
    made = counting.show(held, turned, crib=bool(crib), nobs=nobs)
    items = [
        item(each.kind.name.lower(), sorted(each.cards, key=counting.ace_low), each.points)
        for each in made
    ]
    forgone = {each.kind for each in counting.show(held, turned) if each not in made}
    reasons = [
        Text(f"referee.why.no_{kind.name.lower()}") for kind in counting.Kind if kind in forgone
    ]
    if not made:
        reasons.append(Text("referee.why.nothing"))
    return counted(reading, items, counting.total(made), *reasons)
