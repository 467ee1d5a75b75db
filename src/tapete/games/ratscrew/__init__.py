"""Egyptian Ratscrew (Manotazo), for two to six players."""

from ..listing import Listing
from . import bot, hints, layout
from .rules import Ratscrew
from .scoring import Options
from .sheet import RatscrewSheet

LISTING = Listing(
    rules=Ratscrew,
    settings=Options,
    scene=layout.scene,
    policies={"easy": bot.easy, "normal": bot.normal},
    hard=bot.hard,
    hint=hints.hint,
    scorer=RatscrewSheet,
    reaction_ms=bot.REACTION_MS,
    races=True,
    players=range(2, 7),
    usual_players=4,
    chapter=7,
    cover="7c Qh 7d",
    tint="cocoa",
    other_names=("Egyptian Ratscrew", "Ratscrew (Manotazo)"),
)
