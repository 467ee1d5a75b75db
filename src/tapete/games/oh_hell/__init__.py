"""Oh Hell (La podrida), for three to seven players."""

from ..listing import Listing
from . import bot, hints, layout
from .referee import OhHellReferee
from .rules import OhHell
from .scoring import Options
from .sheet import OhHellSheet

LISTING = Listing(
    rules=OhHell,
    settings=Options,
    scene=layout.scene,
    policies={"easy": bot.easy, "normal": bot.normal},
    hard=bot.hard,
    hint=hints.hint,
    scorer=OhHellSheet,
    referee=OhHellReferee,
    players=range(3, 8),
    usual_players=4,
    chapter=10,
    cover="Ad Jk 7c",
    tint="plum",
    other_names=("La podrida", "Podrida"),
)
