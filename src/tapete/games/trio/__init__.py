"""Trio (Trío), for three to six players."""

from ..listing import Listing
from . import bot, hints, layout
from .rules import Trio
from .scoring import Options
from .sheet import TrioSheet

LISTING = Listing(
    rules=Trio,
    settings=Options,
    scene=layout.scene,
    policies={"easy": bot.easy, "normal": bot.normal},
    hard=bot.hard,
    hint=hints.hint,
    log_line=layout.log_line,
    scorer=TrioSheet,
    tests_memory=True,
    players=range(3, 7),
    usual_players=4,
    chapter=17,
    cover="7d 7s 7h",
    tint="teal",
    other_names=("Nana",),
)
