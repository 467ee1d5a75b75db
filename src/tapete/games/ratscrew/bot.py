"""How the bots play Ratscrew: they watch the pile, more or less closely.

A bot is asked about a card again when its window closes, with the same luck. Nothing here depends
on whose turn it is until the slap is ruled out, so the answer is the same too.
"""

from __future__ import annotations

from ...engine.cards import Card
from ...engine.chance import FastChance
from ...engine.moves import Move
from ...engine.view import View
from .patterns import Pattern, pattern_on
from .rules import FLIP, SLAP, TRIES_AGAINST
from .scoring import Options

REACTION_MS = {"easy": range(900, 1500), "normal": range(600, 1200), "hard": range(500, 850)}

# The share of patterns that each level notices. A double is the easiest to see.
EASY_SEES_DOUBLES, EASY_SEES_OTHERS = 0.7, 0.45
NORMAL_SEES_DOUBLES, NORMAL_SEES_OTHERS = 0.93, 0.8
HARD_SEES_DOUBLES, HARD_SEES_OTHERS = 0.97, 0.92
EASY_JUMPS = 0.06  # The share of tempting cards that it slaps.


def easy(view: View, luck: FastChance) -> Move | None:
    """Misses a good deal, and now and then jumps at a card that makes nothing."""
    pile = _pile(view)
    pattern = pattern_on(pile, Options(**view.options))
    if pattern is None:
        return _move(view, luck, EASY_JUMPS if _tempted(view, pile) else 0)
    return _move(view, luck, EASY_SEES_DOUBLES if pattern is Pattern.DOUBLE else EASY_SEES_OTHERS)


def normal(view: View, luck: FastChance) -> Move | None:
    """Misses a few, and never slaps wrongly."""
    return _watch(view, luck, NORMAL_SEES_DOUBLES, NORMAL_SEES_OTHERS)


def hard(view: View, luck: FastChance, effort: float) -> Move | None:
    """As sharp as a good player, who still misses one now and then."""
    return _watch(view, luck, HARD_SEES_DOUBLES, HARD_SEES_OTHERS)


def _watch(view: View, luck: FastChance, sees_doubles: float, sees_others: float) -> Move | None:
    pattern = pattern_on(_pile(view), Options(**view.options))
    if pattern is None:
        return _move(view, luck, 0)
    return _move(view, luck, sees_doubles if pattern is Pattern.DOUBLE else sees_others)


def _pile(view: View) -> list[Card]:
    return [card for card in view.zone("pile")[-4:] if card]


def _tempted(view: View, pile: list[Card]) -> bool:
    """By a court card or a near sandwich, unless it cannot pay or has seen someone else fail."""
    if not pile or view.variables["slapped"] or not view.zone("stack", view.seat):
        return False
    return pile[-1].rank in TRIES_AGAINST or (len(pile) == 4 and pile[-1].rank is pile[0].rank)


def _move(view: View, luck: FastChance, chance_of_slapping: float) -> Move | None:
    if luck.fraction() < chance_of_slapping and SLAP.bare in view.moves:
        return SLAP.bare
    return FLIP.bare if view.seat in view.waiting else None
