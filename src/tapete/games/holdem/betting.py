"""The sums that a player does before betting, from that player's view."""

from __future__ import annotations

from ...engine.offers import Amount
from ...engine.view import View


def owed(view: View) -> int:
    """What a call would cost."""
    facts, seat = view.variables, view.seat
    if seat is None or seat not in facts["live"]:
        return 0
    cost: int = min(facts["price"] - facts["bets"][seat], facts["chips"][seat])
    return cost


def raise_range(view: View) -> range:
    """The totals that may be raised to. It is empty if no raise is offered."""
    for offer in view.moves.alternatives():
        for choice in offer.then:
            if isinstance(choice, Amount):
                return range(choice.least, choice.most + 1)
    return range(0)


def raise_to(view: View, fraction: float) -> int:
    """The total that calls, and then raises by a fraction of the pot that the call leaves."""
    price: int = view.variables["price"]
    pot: int = sum(view.variables["staked"]) + owed(view)
    return price + round(pot * fraction)
