"""Cabo, for two to six players."""

from ..listing import Listing
from . import bot, hints, layout
from .referee import CaboReferee
from .rules import Cabo
from .scoring import Options
from .sheet import CaboSheet

LISTING = Listing(
    rules=Cabo,
    settings=Options,
    scene=layout.scene,
    policies={"easy": bot.easy, "normal": bot.normal},
    hard=bot.hard,
    hint=hints.hint,
    log_line=layout.log_line,
    scorer=CaboSheet,
    referee=CaboReferee,
    tests_memory=True,
    players=range(2, 7),
    usual_players=4,
    chapter=6,
    cover="back Kd back",
    tint="ocean",
)
