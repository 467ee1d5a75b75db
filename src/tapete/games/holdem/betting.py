"""The sums that a player does before betting, from that player's view."""

from __future__ import annotations

from ...engine.moves import Move
from ...engine.offers import Amount
from ...engine.view import View
from .rules import CALL, CHECK, FOLD, RAISE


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


def stay(view: View) -> Move:
    return CALL.bare if owed(view) else CHECK.bare


def give_up(view: View) -> Move:
    return FOLD.bare if owed(view) else CHECK.bare


def nearest_raise(view: View, total: int) -> Move:
    """The nearest legal raise, all in if little would be left. Failing any, it stays in."""
    span = raise_range(view)
    if not span:
        return stay(view)
    total = max(total, span[0])
    return RAISE.naming(str(span[-1] if total > 0.6 * span[-1] else total))


def pot_odds(view: View) -> float:
    """The chance of winning at which a call breaks even, counting only what it can win."""
    staked, cost = view.variables["staked"], owed(view)
    mine: int = staked[view.seat] + cost
    pot: int = sum(min(stake, mine) for stake in staked) + cost
    return cost / pot
