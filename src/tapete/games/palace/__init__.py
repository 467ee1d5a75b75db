"""Palace (Shithead), for two to five players."""

from ..listing import Listing
from . import bot, hints, layout
from .rules import Palace
from .scoring import Options
from .sheet import PalaceSheet

LISTING = Listing(
    rules=Palace,
    settings=Options,
    scene=layout.scene,
    policies={"easy": bot.easy, "normal": bot.normal},
    hard=bot.hard,
    hint=hints.hint,
    log_line=layout.log_line,
    scorer=PalaceSheet,
    players=range(2, 6),
    usual_players=3,
    chapter=3,
    cover="back Th 2s",
    tint="berry",
    other_names=("Shithead",),
)
