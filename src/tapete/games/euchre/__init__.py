"""Euchre, for two partnerships."""

from ..listing import Listing
from . import bot, hints, layout
from .referee import EuchreReferee
from .rules import Euchre
from .scoring import Options
from .sheet import EuchreSheet

LISTING = Listing(
    rules=Euchre,
    settings=Options,
    scene=layout.scene,
    policies={"easy": bot.easy, "normal": bot.normal},
    hard=bot.hard,
    hint=hints.hint,
    scorer=EuchreSheet,
    referee=EuchreReferee,
    players=range(4, 5),
    usual_players=4,
    chapter=11,
    cover="Ah Jd Jh",
    tint="slate",
)
