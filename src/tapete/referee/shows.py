"""A Cribbage show."""

from __future__ import annotations

from typing import Final

from ..engine.cards import Cards
from ..engine.text import Text
from ..forms.referee import Item, Sum, item
from ..games.cribbage import counting
from ..games.cribbage.rules import CARDS_DEALT, CARDS_TO_CRIB
from .house_rules import Chosen, options_of
from .reading import Given, without_jokers
from .results import Count, counted

CARDS_SHOWN: Final = CARDS_DEALT - CARDS_TO_CRIB


def cribbage(hand: Given, starter: Given, crib: bool = False, *, options: Chosen = None) -> Count:
    """Counts four cards and the starter.

    >>> cribbage("5h 5s Tc Jd", "5d")
    <Count of 5h 5s Tc Jd | 5d: total=21>
    """
    nobs, reading = options_of("cribbage", options).nobs, without_jokers()
    held = Cards.collect(list(reading.take("hand", hand, CARDS_SHOWN)))
    [turned] = reading.take("starter", starter, 1)
    made = counting.show(held, turned, crib=bool(crib), nobs=nobs)
    forgone = {each.kind for each in counting.show(held, turned) if each not in made}
    reasons = [
        Text(f"referee.why.no_{kind.name.lower()}") for kind in counting.Kind if kind in forgone
    ]
    if not made:
        reasons.append(Text("referee.why.nothing"))
    return counted(reading, Sum([*map(_line, made)], counting.total(made), tuple(reasons)))


def _line(made: counting.Combination) -> Item:
    label = Text(f"referee.item.{made.kind.name.lower()}")
    return item(label, sorted(made.cards, key=counting.ace_low), made.points)
