"""Pyramid (Pirámide), the solitaire of pairs that add up to 13."""

from ..listing import Listing
from . import bot, hints, layout
from .rules import Pyramid
from .scoring import Options

LISTING = Listing(
    rules=Pyramid,
    settings=Options,
    scene=layout.scene,
    policies={"easy": bot.easy, "normal": bot.normal},
    hard=bot.hard,
    hint=hints.hint,
    players=range(1, 2),
    usual_players=1,
    chapter=22,
    cover="6c Kh 7d",
    tint="cocoa",
)
