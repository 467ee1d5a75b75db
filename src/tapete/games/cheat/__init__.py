"""Cheat (Mentiroso), for three to ten players."""

from ..listing import Listing
from . import bot, hints, layout
from .rules import Cheat
from .scoring import Options
from .sheet import CheatSheet

LISTING = Listing(
    rules=Cheat,
    settings=Options,
    scene=layout.scene,
    policies={"easy": bot.easy, "normal": bot.normal},
    hard=bot.hard,
    hint=hints.hint,
    log_line=layout.log_line,
    scorer=CheatSheet,
    reaction_ms=bot.REACTION_MS,
    races=True,
    players=range(3, 11),
    usual_players=4,
    chapter=2,
    cover="back Qh back",
    tint="berry",
)
