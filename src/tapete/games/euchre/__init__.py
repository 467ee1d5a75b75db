"""Euchre, for two partnerships."""

from ..listing import Listing
from . import bot, layout
from .rules import Euchre
from .scoring import Options

LISTING = Listing(
    rules=Euchre,
    settings=Options,
    scene=layout.scene,
    policies={"easy": bot.easy, "normal": bot.normal},
    players=range(4, 5),
    usual_players=4,
    chapter=11,
    cover="Ah Jd Jh",
    tint="slate",
)
