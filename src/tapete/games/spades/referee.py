"""Who takes a trick of Spades."""

from __future__ import annotations

from ...forms.referee import TrickReferee
from .rules import RANKING
from .scoring import Options


class SpadesReferee(TrickReferee[Options]):
    trumps = (RANKING.trumps,)
