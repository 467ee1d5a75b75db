"""What the names of verbs, zones and variables mean, where the engine cannot tell.

To the engine, the `2` of `bid 2` is like that of `vote 2`, and a seat is like any other number.
Trained models depend on every entry here: a new game may add entries, but must change none.
"""

from __future__ import annotations

from ..engine.cards import DECK_WITH_JOKERS, SUITS, Cards
from . import features as f

# Verbs.

SEAT = "{seat}"
DIGITS = tuple("0123456789")
LEAST, MOST = "least", "most"


def _numbers(first: int, last: int, after: str = "") -> tuple[str, ...]:
    return tuple(f"{after}{number}" for number in range(first, last + 1))


_SUITS = tuple(suit.letter for suit in SUITS)
_PLACES = _numbers(1, len(DECK_WITH_JOKERS))  # A row can grow by a card at each mistake.
_RIVALS_PLACES = _numbers(1, len(DECK_WITH_JOKERS), f"{SEAT}.")

# Every word that may follow a verb and its cards.
WORDS = {
    "beat": _numbers(1, 6),
    "bid": _numbers(0, 18),
    "call": (*_SUITS, "alone"),
    "flip": _numbers(1, 6),
    "force": (SEAT,),
    "freeze": (SEAT,),
    "give": (SEAT,),
    "look": _numbers(1, 4),
    "move": (*_numbers(1, 7), "f"),
    "next": (SEAT,),
    "open": _numbers(1, 6),
    "order": ("alone",),
    "peek": _PLACES,
    "play": (*_SUITS, *"a23456789tjqk"),
    "raise": (*DIGITS, LEAST, MOST),
    "replace": _PLACES,
    "reveal": (f"low.{SEAT}", f"high.{SEAT}", *_numbers(1, 9, "centre.")),
    "spy": _RIVALS_PLACES,
    "trade": (*_PLACES, *_RIVALS_PLACES),
    "vote": (SEAT,),
}

# Zones: how many positions of an ordered one are observed. Of any other, it is the top one.

FROM_THE_BOTTOM = {"attacks": 6, "count": 8, "defences": 6, "grid": 6, "row": 12, "trick": 7}
FROM_THE_TOP = {"discards": 2, "pending": 3, "pile": 5, "stock": 3, "waste": 3}

# Variables. Flags, numbers, enums, suits and cards need no entry, alone or one for each seat.

# These are there to draw the table or to recall the last round, or they repeat the zones.
LEFT_OUT = frozenset(
    {
        *("back_pegs", "defeat", "flippers", "last_capture", "last_grids", "last_hands"),
        *("last_leader", "last_rows", "last_shown", "last_trick", "last_turns", "last_winner"),
        *("revealed", "said", "showdown", "shows", "takers", "touched"),
    }
)
_ONE_SEAT = (
    *("attacker", "big_blind_seat", "caller", "challenger", "claimant", "closer", "defender"),
    *("exposed", "knocker", "last_capturer", "last_player", "latest", "leader", "maker"),
    *("opener", "proposer", "said_go", "turn"),
)
_SEATS = ("blind", "called", "eliminated", "live", "passed", "slapped", "undealt", "volunteers")
_SEATS_IN_ORDER = ("finished_seats", "out", "ranking", "turns")
_RANKS = range(1, 14)


def single_values(players: int, deck: Cards) -> dict[str, f.Feature]:
    """The variables that start as `None`, and the numbers that count nothing."""
    return {
        **dict.fromkeys(_ONE_SEAT, f.OneSeat(players)),
        **dict.fromkeys(("chosen", "just_taken", "too_soon"), f.OneCard()),
        **dict.fromkeys(("claim", "sought"), f.OneOf(_RANKS)),
        "bids": f.Maybe(f.Number()),
        "drawn": f.SomeCards(deck),
        "immune": f.OneOf(SUITS),
    }


def collections(players: int) -> dict[str, f.Feature]:
    """The tuples that do not have a value for each seat."""
    return {
        **dict.fromkeys(_SEATS, f.Seats(players)),
        **dict.fromkeys(_SEATS_IN_ORDER, f.SeatsInOrder(players)),
        "covered": f.Series(6, f.OneOf(range(6))),
        "dealt": f.Series(28, f.OneCard()),
        "forced": f.Series(4, f.Fields([f.OneSeat(players), f.Number()])),
        "in_play": f.AnyOf(_RANKS),
        "opening": f.AnyOf(range(6)),
        "played_by": f.Series(8, f.OneSeat(players)),
    }


def collections_by_seat() -> dict[str, f.Feature]:
    """What each seat has in a tuple of tuples."""
    return {
        "blind_slots": f.AnyOf(_numbers(1, 3)),
        "laid": f.Series(3, f.OneCard()),
        "won": f.AnyOf(_RANKS),
    }
