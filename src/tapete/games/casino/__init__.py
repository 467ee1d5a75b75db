"""Casino, for two to four players."""

from ..listing import Listing
from . import bot, hints, layout
from .rules import Casino
from .scoring import Options
from .sheet import CasinoSheet

LISTING = Listing(
    rules=Casino,
    settings=Options,
    scene=layout.scene,
    policies={"easy": bot.easy, "normal": bot.normal},
    hard=bot.hard,
    hint=hints.hint,
    scorer=CasinoSheet,
    players=range(2, 5),
    usual_players=2,
    chapter=14,
    cover="2s Td As",
    tint="teal",
)
