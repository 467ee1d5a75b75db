"""Durak, for two to six players."""

from ..listing import Listing
from . import bot, hints, layout
from .rules import Durak
from .scoring import Options
from .sheet import DurakSheet

LISTING = Listing(
    rules=Durak,
    settings=Options,
    scene=layout.scene,
    policies={"easy": bot.easy, "normal": bot.normal},
    hard=bot.hard,
    hint=hints.hint,
    log_line=layout.log_line,
    scorer=DurakSheet,
    players=range(2, 7),
    usual_players=4,
    chapter=12,
    cover="7c Jc 6h",
    tint="slate",
)
