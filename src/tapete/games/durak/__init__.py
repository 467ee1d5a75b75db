"""Durak, for two to six players."""

from ..listing import Listing
from . import bot, layout
from .rules import Durak
from .scoring import Options

LISTING = Listing(
    rules=Durak,
    settings=Options,
    scene=layout.scene,
    policies={"easy": bot.easy, "normal": bot.normal},
    players=range(2, 7),
    usual_players=4,
    chapter=12,
    cover="7c Jc 6h",
    tint="slate",
)
