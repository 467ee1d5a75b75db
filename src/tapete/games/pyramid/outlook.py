"""What the cards that the player has seen say about how a game of Pyramid must end."""

from __future__ import annotations

from ...engine.cards import Card, Cards
from ...engine.view import View
from .rules import thirteens, uncovered
from .shape import TOTAL


def is_stuck(view: View) -> bool:
    """Whether it is certain that no more cards can leave the pyramid."""
    free = uncovered(view.variables["dealt"], view.visible("pyramid"))
    if thirteens(free):
        return False
    mates = [TOTAL - card.number for card in free]
    return all(card is not None and card.number not in mates for card in _still_to_come(view))


def _still_to_come(view: View) -> list[Card | None]:
    """The cards that can yet be on top of the waste. In the last pass, only kings uncover any."""
    waste, stock = view.memory.known("waste"), view.memory.known("stock")
    if view.variables["passes"] < view.options["max_passes"]:
        return waste + stock
    for card in waste[::-1]:
        stock.append(card)
        if card is None or card.number != TOTAL:
            break
    return stock


def clearance(view: View) -> list[Cards]:
    """Removals that clear the pyramid with the cards in sight, and no drawing. Empty if none do."""
    dealt: tuple[Card, ...] = view.variables["dealt"]
    left, discard = view.visible("pyramid"), view.visible("waste")
    numbers = [card.number for card in left]
    unpaired = sum([abs(numbers.count(n) - numbers.count(TOTAL - n)) for n in range(1, 7)])
    if unpaired > len(discard):
        return []
    return _clear(dealt, left, discard, set()) or []


def _clear(
    dealt: tuple[Card, ...], left: Cards, discard: Cards, tried: set[Cards]
) -> list[Cards] | None:
    if not left:
        return []
    if left | discard in tried:
        return None
    tried.add(left | discard)
    for group in thirteens(uncovered(dealt, left) + discard.listed()):
        rest = _clear(dealt, left - group, discard - group, tried) if group & left else None
        if rest is not None:
            return [group, *rest]
    return None
