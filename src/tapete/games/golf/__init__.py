"""Six-card Golf, for two to six players."""

from ..listing import Listing
from . import bot, hints, layout
from .referee import GolfReferee
from .rules import Golf
from .scoring import Options
from .sheet import GolfSheet

LISTING = Listing(
    rules=Golf,
    settings=Options,
    scene=layout.scene,
    policies={"easy": bot.easy, "normal": bot.normal},
    hard=bot.hard,
    hint=hints.hint,
    scorer=GolfSheet,
    referee=GolfReferee,
    players=range(2, 7),
    usual_players=4,
    chapter=5,
    cover="Ks back 2h",
    tint="olive",
)
