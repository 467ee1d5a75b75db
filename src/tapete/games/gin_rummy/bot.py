"""How the bots play Gin Rummy: keep what can still be melded, and knock early."""

from __future__ import annotations

from ...engine.cards import NO_CARDS, Card, Cards
from ...engine.chance import FastChance
from ...engine.moves import Move
from ...engine.view import View
from ...engine.zones import zone_id
from ...mechanics.melds import best_melds, deadwood, deadwood_without, melds_of_three, pips
from ...mechanics.recall import Retention, recalled
from .hard import choose
from .rules import DEAD_STOCK, DISCARD, DRAW, KNOCK, KNOCK_LIMIT, PASS, TAKE, Phase

NORMAL_RETAINS = Retention(own=range(8, 30), others=range(6, 24))

LATE_STOCK = 12  # By then the rival's deadwood is low too, and a high knock is often undercut.
LATE_KNOCK_LIMIT = 5
DRAWS_AHEAD = 5  # How long a hand can expect to wait for a card.
MELD_WORTH = 4  # For each card, beyond its pips.
# The points risked by a discard for each meld that the rival may make with it, by how many of
# the other two cards the rival is known to hold.
DANGER = (0.3, 2.5, 12.0)


def easy(view: View, luck: FastChance) -> Move:
    """Sheds its dearest loose card with no eye for pairs, and overlooks some useful discards."""
    if view.variables["phase"] is not Phase.DISCARDING:
        return _draw(view, wanted=luck.below(3) > 0 and _melds_the_upcard(view))
    left = deadwood_by_discard(view)
    card = min(left, key=left.__getitem__)
    return KNOCK(card) if left[card] <= KNOCK_LIMIT else DISCARD(card)


def normal(view: View, luck: FastChance) -> Move:
    if view.variables["phase"] is not Phase.DISCARDING:
        return _draw(view, wanted=_melds_the_upcard(view) or _knocks_with_the_upcard(view))
    left = deadwood_by_discard(view)
    card = min(left, key=left.__getitem__)
    if left[card] <= _knock_limit(view):
        return KNOCK(card)
    return DISCARD(_least_missed(view, left))


def hard(view: View, luck: FastChance, effort: float) -> Move:
    return choose(view, luck, effort)


def _draw(view: View, wanted: bool) -> Move:
    if wanted and TAKE.bare in view.moves:
        return TAKE.bare
    return PASS.bare if view.variables["phase"] is Phase.OFFERED else DRAW.bare


def deadwood_by_discard(view: View) -> dict[Card, int]:
    left = deadwood_without(view.hand)
    left.pop(view.variables["just_taken"], None)
    return left


def _knock_limit(view: View) -> int:
    late = len(view.zone("stock")) <= LATE_STOCK and view.options["undercut_bonus"] > 0
    return LATE_KNOCK_LIMIT if late else KNOCK_LIMIT


def deadwood_with(hand: Cards, upcard: Card) -> int:
    left = deadwood_without(hand | upcard.alone)
    return min(left[card] for card in hand)


def _melds_the_upcard(view: View) -> bool:
    hand, upcard = view.hand, view.visible("discards").lowest()
    melded = upcard not in best_melds(hand | upcard.alone).loose
    return melded and deadwood_with(hand, upcard) < deadwood(hand)


def _knocks_with_the_upcard(view: View) -> bool:
    return deadwood_with(view.hand, view.visible("discards").lowest()) <= _knock_limit(view)


def _least_missed(view: View, left: dict[Card, int]) -> Card:
    """Weighs a card's pips against the melds that it may yet make, here or for the rival."""
    rival = zone_id("hand", 1 - view.waiting[0])
    memory = recalled(view, NORMAL_RETAINS)
    live, loose = memory.possible("stock"), best_melds(view.hand).loose
    may_hold, holds = memory.possible(rival), memory.certain(rival)
    draws = min(DRAWS_AHEAD, (len(view.zone("stock")) - DEAD_STOCK) // 2)

    def cost(card: Card) -> float:
        outs, danger = NO_CARDS, 0.0
        for meld in melds_of_three(card):
            missing, others = meld - loose, meld.without(card)
            if len(missing) == 1:
                outs |= missing & live
            if others <= may_hold:
                danger += DANGER[len(others & holds)]
        chance = 1 - (1 - len(outs) / len(live)) ** draws
        return left[card] + 2 * chance * (pips(card) + MELD_WORTH) + danger

    least = min(left.values())
    return min([card for card in left if card in loose or left[card] == least], key=cost)
