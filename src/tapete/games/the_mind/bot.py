"""How the bots play The Mind: they count silently up to their card, and not quite evenly."""

from __future__ import annotations

from math import comb

from ...engine.cards import DECK, Card
from ...engine.chance import FastChance
from ...engine.events import Announced, Played
from ...engine.moves import Move
from ...engine.view import View
from .order import below, lowest, place
from .rules import AGREE, PLAY, READY, STAR, STOPWATCH, STOPWATCH_MS, Phase
from .scoring import LEVELS_FOR, MOST_STARS, STAR_LEVELS

BREATH_MS = 750  # After each card, so that a person who holds the next one has time to tap.
STEP_MS = 500  # For each card that someone else might hold: two seconds a rank.
REACTION_MS = {"easy": range(100, 250), "normal": range(100, 250), "hard": range(100, 200)}
LULL_MS = 8000
CROWD = 5

BLUR = 0.2  # How far out a partner's count may be, as a share of it.
SHORTEST_RISKY_GAP = 6
# The chance of a card within that blur of its own, at which `hard` asks for a star.
RISK_WORTH_A_STAR = 0.75
RISK_WORTH_A_SPARE_STAR = 0.5


def easy(view: View, luck: FastChance) -> Move | None:
    """Keeps poor time, and never thinks of a star."""
    return _count(view, luck, unevenness=0.45)


def normal(view: View, luck: FastChance) -> Move | None:
    move = _count(view, luck, unevenness=0.12)
    return STAR.bare if move is None and _wants_a_star(view) else move


def hard(view: View, luck: FastChance, effort: float) -> Move | None:
    """Keeps the same pace, but steadily, and saves its stars for the closest calls."""
    move = _count(view, luck, unevenness=0.04)
    return STAR.bare if move is None and _fears_a_close_call(view) else move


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


def _fears_a_close_call(view: View) -> bool:
    """Counts drift apart as they go on, so the danger is a long one that ends among many cards."""
    if not view.hand or not view.variables["stars"]:
        return False
    card = lowest(view.hand)
    steps = gap(view, card)
    nearly_due = _counted_ms(view) >= BREATH_MS + steps * STEP_MS * (1 - 2 * BLUR)
    if steps < SHORTEST_RISKY_GAP or not nearly_due:
        return False
    bar = RISK_WORTH_A_SPARE_STAR if _has_a_star_to_spare(view) else RISK_WORTH_A_STAR
    return _risk(view, card, round(steps * BLUR)) >= bar and not _was_turned_down(view)


def _risk(view: View, card: Card, blur: int) -> float:
    """The chance that someone holds a card within `blur` places of this one."""
    held = sum(len(view.zone("hand", seat)) for seat in range(view.players)) - len(view.hand)
    higher = len(DECK - below(card) - view.hand - view.visible("starred"))
    places, close = max(held, higher + blur), blur + min(blur, higher)
    return 1 - comb(places - close, held) / comb(places, held)


def _has_a_star_to_spare(view: View) -> bool:
    """Whether one that is saved may never be used."""
    level, stars = view.variables["level"], view.variables["stars"]
    overflows = level in STAR_LEVELS and stars == MOST_STARS
    return bool(
        overflows or view.variables["lives"] == 1 or level + stars > LEVELS_FOR[view.players]
    )


def _was_turned_down(view: View) -> bool:
    """Whether a star was proposed in this level, and not used."""
    keys = [event.key for event in view.history if isinstance(event, Announced)]
    return keys.count("the_mind.news.proposed") > keys.count("the_mind.news.star")
