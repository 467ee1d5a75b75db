"""What the referee asks about each game, for a form to show."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial
from typing import Any, Final, NamedTuple

from ..engine.cards import NO_SUIT
from ..engine.options import Option
from ..forms.referee import AnyReferee, SumReferee
from ..games.catalogue import listings
from ..games.gin_rummy.rules import HAND_SIZE
from ..games.holdem.rules import FULL_BOARD, HOLE_CARDS
from .knocks import gin, knock
from .results import Result
from .showdowns import poker, showdown
from .shows import CARDS_SHOWN, cribbage
from .sums import count
from .tricks import trick

CRIB: Final = Option("crib", False, (False, True))


class Field(NamedTuple):
    """A group of cards. It is `full` at that many, if there is such a number."""

    name: str
    full: int = 0
    columns: int = 0
    number: int = 0  # A numbered field can be followed by more like it.


class Question(NamedTuple):
    """`answer` takes the text of each field, then the game's `options`, and the `extra` by name."""

    fields: tuple[Field, ...]
    answer: Callable[..., Result]
    options: tuple[str, ...] = ()  # Those that can change the answer.
    extra: Option | None = None
    jokers: bool = False
    ranks_alone: bool = False


def _gin(hand: str, defender: str, *, options: Any) -> Result:
    return knock(hand, defender, options=options) if defender.strip() else gin(hand)


def _poker(board: str, *hands: str, options: Any) -> Result:
    given = list(hands)
    while given and not given[-1].strip():
        given.pop()
    return poker(given[0]) if len(given) == 1 and not board.strip() else showdown(given, board)


def _question(game: str, referee: type[AnyReferee]) -> Question:
    rules, jokers = referee.house_rules, referee.has_jokers
    if issubclass(referee, SumReferee):
        field = Field(referee.group, referee.size, referee.columns)
        return Question((field,), partial(count, game), rules, jokers=jokers, ranks_alone=True)
    suits = ["none" if suit is NO_SUIT else suit.letter for suit in referee.trumps]
    extra = Option("trumps", "", ("", *suits)) if len(suits) > 1 else None
    return Question((Field("trick"),), partial(trick, game), rules, extra, jokers)


# These three have functions of their own in the library. Any other game brings its referee.
QUESTIONS: Final = {
    "cribbage": Question(
        (Field("hand", CARDS_SHOWN), Field("starter", 1)), cribbage, ("nobs",), CRIB
    ),
    "gin_rummy": Question(
        (Field("hand", HAND_SIZE), Field("defender", HAND_SIZE)),
        _gin,
        ("gin_bonus", "undercut_bonus"),
    ),
    "holdem": Question(
        (Field("board", FULL_BOARD), *(Field("hand", HOLE_CARDS, number=n) for n in (1, 2))), _poker
    ),
    **{game: _question(game, each.referee) for game, each in listings().items() if each.referee},
}
