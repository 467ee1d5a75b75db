"""Regicide, for one to four players in one team."""

from ..listing import Listing
from . import bot, hints, layout
from .rules import Regicide
from .scoring import Options
from .sheet import RegicideSheet

LISTING = Listing(
    rules=Regicide,
    settings=Options,
    scene=layout.scene,
    policies={"easy": bot.easy, "normal": bot.normal},
    hard=bot.hard,
    hint=hints.hint,
    scorer=RegicideSheet,
    cooperative=True,
    players=range(1, 5),
    usual_players=2,
    chapter=16,
    cover="Jc Qd Ks",
    tint="slate",
)
