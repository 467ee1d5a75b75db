"""How the bots play The Mind: they count silently up to their card, and not quite evenly."""

from __future__ import annotations

from ...engine.cards import Card
from ...engine.chance import FastChance
from ...engine.events import Played
from ...engine.moves import Move
from ...engine.view import View
from .order import below, lowest, place
from .rules import AGREE, PLAY, READY, STAR, STOPWATCH, STOPWATCH_MS, Phase

BREATH_MS = 750  # After each card, so that a person who holds the next one has time to tap.
STEP_MS = 500  # For each card that someone else might hold: two seconds a rank.
REACTION_MS = {"easy": range(100, 250), "normal": range(100, 250)}
LULL_MS = 8000
CROWD = 5


def easy(view: View, luck: FastChance) -> Move | None:
    """Keeps poor time, and never thinks of a star."""
    return _count(view, luck, unevenness=0.45)


def normal(view: View, luck: FastChance) -> Move | None:
    move = _count(view, luck, unevenness=0.12)
    return STAR.bare if move is None and _wants_a_star(view) else move


def _count(view: View, luck: FastChance, unevenness: float) -> Move | None:
    if view.variables["phase"] is Phase.GETTING_READY:
        return READY.bare
    if view.variables["phase"] is Phase.VOTING:
        return AGREE.bare
    hand = view.hand
    if not hand:
        return None
    card = lowest(hand)
    drift = 1 + unevenness * (luck.fraction() - luck.fraction())
    due = BREATH_MS + gap(view, card) * STEP_MS * drift
    return PLAY(card) if _counted_ms(view) >= due else None


def gap(view: View, card: Card) -> int:
    """How many cards may still come before `card`, going by what everyone has seen."""
    starred, pile = view.visible("starred"), view.zone("pile")
    between = below(card) - starred
    for floor in (pile[-1] if pile else None, min(starred, key=place, default=None)):
        if floor is not None:
            between = between - below(floor) - floor.alone
    return len(between)


def _counted_ms(view: View) -> int:
    """Since the last card; or face down, since the start, less a breath for each card."""
    for timer in view.timers:
        if timer.name == STOPWATCH:
            return STOPWATCH_MS - (timer.due - view.now) - BREATH_MS * len(view.zone("pile"))
    return view.idle


def _wants_a_star(view: View) -> bool:
    """A long silence with many cards left means that they are bunched. It never insists."""
    if view.idle < LULL_MS or not view.variables["stars"]:
        return False
    held = sum(len(view.zone("hand", seat)) for seat in range(view.players))
    asked = any(isinstance(event, Played) and event.move.uses(STAR) for event in view.history)
    return held >= CROWD and not asked
