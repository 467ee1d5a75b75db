"""The vocabulary in which a game says how its table looks. It has no pixels and no rules."""

from .piles import fan, hand, heap, row, spots_of, stack, trick
from .scene import (
    Action,
    Arrangement,
    Badge,
    Clock,
    Line,
    Mark,
    Meter,
    Panel,
    Pile,
    Recall,
    Scene,
    Shape,
    Size,
    Spot,
    Style,
)
from .status import points, waiting_for

__all__ = [
    "Action",
    "Arrangement",
    "Badge",
    "Clock",
    "Line",
    "Mark",
    "Meter",
    "Panel",
    "Pile",
    "Recall",
    "Scene",
    "Shape",
    "Size",
    "Spot",
    "Style",
    "fan",
    "hand",
    "heap",
    "points",
    "row",
    "spots_of",
    "stack",
    "trick",
    "waiting_for",
]
