"""What the score sheet tells of how each seat plays. It records stakes and places, but no bets."""

from __future__ import annotations

from typing import Final, final

from ...engine.sheet import Row
from ...engine.zones import Seat
from .scoring import NOT_IN, Entry

_HANDS_REMEMBERED: Final = 40
_FADING: Final = 0.94  # With each hand, so that a change of style is noticed.
_BENEFIT_OF_THE_DOUBT: Final = 2.5  # In hands of usual play.
# How many seats at a usual table stay to the end of a hand, and how many of them drive its betting.
_USUALLY_STAY: Final = 1.35
_USUALLY_PUSH: Final = 0.85
# Of the way from usual to always.
_RUN_OF_CARDS: Final = 0.3
_HABIT: Final = 0.82
_MOST_SURE: Final = 0.97


@final
class Style:
    """`looseness` and `boldness` are 1 for a usual player, and less for one who waits for cards.

    `stubborn` nears 1 for someone who never folds, and `wild` for someone who always bets.
    """

    def __init__(self, seat: Seat, sheet: tuple[Row, ...], big_blind: int) -> None:
        hands = usual_stays = usual_pushes = steals = quiet_showdowns = big_showdowns = 0.0
        weight = 1.0
        for row in list(sheet[-_HANDS_REMEMBERED:])[::-1]:
            entry: Entry = row.entry
            if max(entry.staked) < big_blind:  # All folded to the blind, which tells nothing.
                continue
            dealt = len([s for s, left in enumerate(row.totals) if left or entry.staked[s]])
            hands += weight
            usual_stays += weight * _USUALLY_STAY / dealt
            usual_pushes += weight * _USUALLY_PUSH / dealt
            if entry.places[seat] != NOT_IN:
                if entry.places.count(NOT_IN) == len(entry.places) - 1:
                    steals += weight
                elif entry.staked[seat] > big_blind:
                    big_showdowns += weight
                else:
                    quiet_showdowns += weight
            weight *= _FADING
        stays = steals + quiet_showdowns + big_showdowns
        # Who built a big pot is not recorded, so it goes by the hands that do tell.
        pushes = steals + big_showdowns * (steals + 0.5) / (steals + quiet_showdowns + 1)
        self.looseness: Final = _ratio(stays, usual_stays)
        self.boldness: Final = _ratio(pushes, usual_pushes)
        self.stubborn: Final = _excess(stays, usual_stays, hands)
        self.wild: Final = _excess(pushes, usual_pushes, hands)


def _ratio(seen: float, usual: float) -> float:
    return min(1.5, (seen + _BENEFIT_OF_THE_DOUBT) / (usual + _BENEFIT_OF_THE_DOUBT))


def _excess(seen: float, usual: float, hands: float) -> float:
    """How far it is from usual to always. A little may be only a run of cards."""
    share = (seen - usual) / (hands - usual + _BENEFIT_OF_THE_DOUBT / 2)
    return min(_MOST_SURE, max(0.0, share - _RUN_OF_CARDS) / (_HABIT - _RUN_OF_CARDS))
