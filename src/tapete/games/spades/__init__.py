"""Spades (Picas), for two partnerships."""

from ..listing import Listing
from . import bot, layout
from .rules import Spades
from .scoring import Options

LISTING = Listing(
    rules=Spades,
    settings=Options,
    scene=layout.scene,
    policies={"easy": bot.easy, "normal": bot.normal},
    players=range(4, 5),
    usual_players=4,
    chapter=9,
    cover="Js Ks As",
    tint="teal",
)
