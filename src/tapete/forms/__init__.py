"""The vocabulary in which a game says how it is scored and refereed with a real deck."""

from .aid import Aid, Countdown, Key, Keys
from .answers import NOBODY, Answer, Answers
from .questions import (
    Choice,
    Kind,
    Question,
    counts,
    figures,
    numbers,
    one_player,
    order,
    players,
    switch,
    tallies,
)
from .scorer import Distance, Scorer, Standing, towards

__all__ = [
    "NOBODY",
    "Aid",
    "Answer",
    "Answers",
    "Choice",
    "Countdown",
    "Distance",
    "Key",
    "Keys",
    "Kind",
    "Question",
    "Scorer",
    "Standing",
    "counts",
    "figures",
    "numbers",
    "one_player",
    "order",
    "players",
    "switch",
    "tallies",
    "towards",
]
