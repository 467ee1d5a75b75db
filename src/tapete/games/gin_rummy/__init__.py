"""Gin Rummy, for two players."""

from ..listing import Listing
from . import bot, hints, layout
from .rules import GinRummy
from .scoring import Options
from .sheet import GinRummySheet

LISTING = Listing(
    rules=GinRummy,
    settings=Options,
    scene=layout.scene,
    policies={"easy": bot.easy, "normal": bot.normal},
    hard=bot.hard,
    hint=hints.hint,
    scorer=GinRummySheet,
    players=range(2, 3),
    usual_players=2,
    chapter=13,
    cover="7h 8h 9h",
    tint="teal",
    other_names=("Gin",),
)
