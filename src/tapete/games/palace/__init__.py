"""Palace (Shithead), for two to five players."""

from ..listing import Listing
from . import bot, layout
from .rules import Palace
from .scoring import Options

LISTING = Listing(
    rules=Palace,
    settings=Options,
    scene=layout.scene,
    policies={"easy": bot.easy, "normal": bot.normal},
    players=range(2, 6),
    usual_players=3,
    chapter=3,
    cover="back Th 2s",
    tint="berry",
    other_names=("Shithead",),
)
