"""No-limit Texas Hold'em (Póquer), for two to nine players."""

from ..listing import Listing
from . import bot, hints, layout
from .rules import Holdem
from .scoring import Options
from .sheet import HoldemSheet

LISTING = Listing(
    rules=Holdem,
    settings=Options,
    scene=layout.scene,
    policies={"easy": bot.easy, "normal": bot.normal},
    hard=bot.hard,
    hint=hints.hint,
    scorer=HoldemSheet,
    players=range(2, 10),
    usual_players=6,
    chapter=20,
    cover="back As Ah",
    tint="slate",
    other_names=("texas hold'em", "texas"),
)
