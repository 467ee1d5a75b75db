"""President (Presidente), for three to eight players."""

from ..listing import Listing
from . import bot, hints, layout
from .rules import President
from .scoring import Options
from .sheet import PresidentSheet

LISTING = Listing(
    rules=President,
    settings=Options,
    scene=layout.scene,
    policies={"easy": bot.easy, "normal": bot.normal},
    hard=bot.hard,
    hint=hints.hint,
    scorer=PresidentSheet,
    players=range(3, 9),
    usual_players=4,
    chapter=4,
    cover="2h Jk Ks",
    tint="cocoa",
)
