"""Hearts (Corazones), for three to five players."""

from ..listing import Listing
from . import bot, hints, layout
from .referee import HeartsReferee
from .rules import Hearts
from .scoring import Options
from .sheet import HeartsSheet

LISTING = Listing(
    rules=Hearts,
    settings=Options,
    scene=layout.scene,
    policies={"easy": bot.easy, "normal": bot.normal},
    hard=bot.hard,
    hint=hints.hint,
    scorer=HeartsSheet,
    referee=HeartsReferee,
    players=range(3, 6),
    usual_players=4,
    chapter=8,
    cover="Ah Qs Kh",
    tint="clay",
)
