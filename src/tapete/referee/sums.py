"""What a grid, a row or a hand adds up to. Suits may be left out wherever they change nothing."""

from __future__ import annotations

from ..engine.cards import DECK_WITH_JOKERS
from ..engine.errors import Refusal
from ..engine.text import Text
from ..forms.referee import SumReferee
from ..games.catalogue import find
from .house_rules import Chosen, options_of
from .reading import Given, Reading
from .results import Count, counted


def count(game: str, cards: Given, *, options: Chosen = None) -> Count:
    """Adds up a Golf grid (top row first), a Cabo row, or a Flip 7 or Crazy Eights hand.

    >>> count("golf", "7 K 2 / 7 5 A").total
    4
    """
    listing = find(game)
    if listing.referee is None or not issubclass(listing.referee, SumReferee):
        raise Refusal(Text("referee.refusal.no_sum", game=listing.text("title")))
    referee = listing.referee(options_of(listing.id, options))
    listing.check_table(listing.usual_players, referee.options)
    reading = Reading(referee.why_no_joker(), ranks_alone=True)
    least, most = referee.size or 1, referee.size or len(DECK_WITH_JOKERS)
    return counted(reading, referee.add_up(reading.take(referee.group, cards, least, most)))
