"""Klondike, the classic solitaire."""

from ..listing import Listing
from . import bot, hints, layout
from .rules import Klondike
from .scoring import Options

LISTING = Listing(
    rules=Klondike,
    settings=Options,
    scene=layout.scene,
    policies={"easy": bot.easy, "normal": bot.normal},
    hard=bot.hard,
    hint=hints.hint,
    log_line=layout.log_line,
    players=range(1, 2),
    usual_players=1,
    chapter=21,
    cover="Ks Qh Jc",
    tint="olive",
    other_names=("solitario", "solitaire"),
)
