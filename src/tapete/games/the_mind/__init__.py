"""The Mind, for two to four players in one team."""

from ..listing import Listing
from . import bot, hints, layout
from .rules import TheMind
from .scoring import Options
from .sheet import TheMindSheet

LISTING = Listing(
    rules=TheMind,
    settings=Options,
    scene=layout.scene,
    policies={"easy": bot.easy, "normal": bot.normal},
    hard=bot.hard,
    hint=hints.hint,
    scorer=TheMindSheet,
    log_line=layout.log_line,
    reaction_ms=bot.REACTION_MS,
    cooperative=True,
    races=True,
    players=range(2, 5),
    usual_players=3,
    chapter=19,
    cover="3c 8d back",
    tint="plum",
    other_names=("La mente",),
)
