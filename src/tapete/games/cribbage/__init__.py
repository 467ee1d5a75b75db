"""Cribbage, for two players."""

from ..listing import Listing
from . import bot, hints, layout
from .rules import Cribbage
from .scoring import Options
from .sheet import CribbageSheet

LISTING = Listing(
    rules=Cribbage,
    settings=Options,
    scene=layout.scene,
    policies={"easy": bot.easy, "normal": bot.normal},
    hard=bot.hard,
    hint=hints.hint,
    scorer=CribbageSheet,
    players=range(2, 3),
    usual_players=2,
    chapter=15,
    cover="5h Jd 5s",
    tint="cocoa",
)
