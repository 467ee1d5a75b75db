"""Flip 7 with an ordinary deck, for two to eight players."""

from ..listing import Listing
from . import bot, hints, layout
from .referee import Flip7Referee
from .rules import Flip7
from .scoring import Options
from .sheet import Flip7Sheet

LISTING = Listing(
    rules=Flip7,
    settings=Options,
    scene=layout.scene,
    policies={"easy": bot.easy, "normal": bot.normal},
    hard=bot.hard,
    hint=hints.hint,
    scorer=Flip7Sheet,
    referee=Flip7Referee,
    players=range(2, 9),
    usual_players=4,
    chapter=18,
    cover="3c 7d Jk",
    tint="berry",
    other_names=("Flip Seven",),
)
