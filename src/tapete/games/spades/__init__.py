"""Spades (Picas), for two partnerships."""

from ..listing import Listing
from . import bot, hints, layout
from .referee import SpadesReferee
from .rules import Spades
from .scoring import Options
from .sheet import SpadesSheet

LISTING = Listing(
    rules=Spades,
    settings=Options,
    scene=layout.scene,
    policies={"easy": bot.easy, "normal": bot.normal},
    hard=bot.hard,
    hint=hints.hint,
    scorer=SpadesSheet,
    referee=SpadesReferee,
    players=range(4, 5),
    usual_players=4,
    chapter=9,
    cover="Js Ks As",
    tint="teal",
)
