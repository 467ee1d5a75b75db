"""Crazy Eights (Ocho loco), for two to eight players."""

from ..listing import Listing
from . import bot, hints, layout
from .referee import CrazyEightsReferee
from .rules import CrazyEights
from .scoring import Options
from .sheet import CrazyEightsSheet

LISTING = Listing(
    rules=CrazyEights,
    settings=Options,
    scene=layout.scene,
    policies={"easy": bot.easy, "normal": bot.normal},
    hard=bot.hard,
    hint=hints.hint,
    log_line=layout.log_line,
    scorer=CrazyEightsSheet,
    referee=CrazyEightsReferee,
    reaction_ms=bot.REACTION_MS,
    races=True,
    players=range(2, 9),
    usual_players=4,
    chapter=1,
    cover="8c 8d 8s",
    tint="olive",
)
