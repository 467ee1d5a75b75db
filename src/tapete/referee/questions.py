"""What the referee asks about each game, for a form to show."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial
from typing import Any, Final, NamedTuple

from ..engine.options import Option
from ..games.gin_rummy.rules import HAND_SIZE
from ..games.golf.grid import COLUMNS, PLACES
from .knocks import gin, knock
from .results import Result
from .showdowns import HOLE_CARDS, poker, showdown
from .shows import cribbage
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


def _trick(
    game: str, *options: str, trumps: tuple[str, ...] = (), jokers: bool = False
) -> Question:
    extra = Option("trumps", "", ("", *trumps)) if trumps else None
    return Question((Field("trick"),), partial(trick, game), options, extra, jokers)


def _sum(game: str, field: Field, *options: str) -> Question:
    return Question((field,), partial(count, game), options, jokers=True, ranks_alone=True)


QUESTIONS: Final = {
    "cribbage": Question((Field("hand", 4), Field("starter", 1)), cribbage, ("nobs",), CRIB),
    "gin_rummy": Question(
        (Field("hand", HAND_SIZE), Field("defender", HAND_SIZE)),
        _gin,
        ("gin_bonus", "undercut_bonus"),
    ),
    "holdem": Question(
        (Field("board", 5), *(Field("hand", HOLE_CARDS, number=n) for n in (1, 2))), _poker
    ),
    "hearts": _trick("hearts", "jack_of_diamonds"),
    "spades": _trick("spades"),
    "oh_hell": _trick("oh_hell", "wizards", trumps=(*"shdc", "none"), jokers=True),
    "euchre": _trick("euchre", trumps=(*"shdc",)),
    "golf": _sum("golf", Field("grid", PLACES, COLUMNS), "use_jokers", "joker_value", "two_value"),
    "cabo": _sum("cabo", Field("row")),
    "flip7": _sum("flip7", Field("hand"), "action_mode", "queens_double"),
    "crazy_eights": _sum("crazy_eights", Field("hand"), "uno_mode"),
}
