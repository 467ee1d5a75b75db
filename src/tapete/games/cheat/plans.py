"""How soon a hand can be emptied, and what the lies on the way would risk.

A hand is a count for each rank, with the jokers first. Costs are in turns.
"""

from __future__ import annotations

from math import fsum
from typing import Final, final

from ...engine.events import Announced, Moved
from ...engine.view import View
from ...engine.zones import Seat
from . import claims
from .whereabouts import Whereabouts, spread_of, turns_after

JOKERS: Final = 0

# How often a usual table doubts without proof a claim of a quarter of the true cards, a half...
_DOUBTED: Final = [0.06, 0.12, 0.3, 0.55]
_USUAL_CALLS: Final = 1.5  # The weight of that guess against the calls seen at this table.
_TRUE_PLAYS: Final = 0.65  # The share of others' plays that are.
_NEARLY_OUT: Final = 2  # Cards. A table watches such a hand more closely:
_WATCHED: Final = 2.0
_REMEMBERED: Final = 0.6  # The chance that a rival recalls a card that was seen to go to another.
_SURE: Final = 0.95

_CAUGHT_LATER: Final = 3.5
_STUCK: Final = 4.5  # With no true card to end on, a pile must be picked up first.
_FOR_EACH_CARD: Final = 0.06  # Plans go wrong, and fewer cards are easier to plan again.
# With a choice of ranks there is no order to plan by.
_FOR_EACH_RANK: Final = 0.8
_WAITING_FOR_A_RANK: Final = 1.5


@final
class Risks:
    """The chance that a lie is called: on proof from a rival's cards, or on a hunch."""

    def __init__(self, view: View, whereabouts: Whereabouts) -> None:
        self.most: Final = len(whereabouts.true_as[claims.ACES])
        self._seat: Final[Seat] = view.seat or 0
        self._wariness: Final = self._wariness_of_the_table(view)
        self._unproven: Final = [
            self._beyond_proof(whereabouts, true) for true in whereabouts.true_as
        ]

    def of(self, rank: int, size: int, left: int) -> float:
        """For a lie of `size` cards that leaves so many in hand."""
        wariness = self._wariness * (_WATCHED if left <= _NEARLY_OUT else 1.0)
        believed: float = (1 - self._doubted(size)) ** wariness
        return 1 - believed * self._unproven[rank][size]

    def _doubted(self, size: int) -> float:
        return _DOUBTED[(size * len(_DOUBTED) - 1) // self.most]

    def _wariness_of_the_table(self, view: View) -> float:
        """Its calls on our lies, and on others' true plays, over those of a usual table."""
        calls = usual = _USUAL_CALLS
        laid, player, counts = None, 0, False
        for event in view.history:
            if isinstance(event, Moved) and event.target == "laid":
                laid = event
            elif not isinstance(event, Announced) or laid is None:
                continue
            elif event.key == "cheat.news.claim":
                player = int(str(event.facts["who"]))
                rank = claims.rank_claimed(event)
                counts = player != self._seat or not claims.is_true(laid.cards, rank)
                usual += counts * self._doubted(laid.count) * (1 if laid.cards else _TRUE_PLAYS)
            elif event.key == "cheat.news.lie":
                calls += player == self._seat
            elif event.key == "cheat.news.truth":
                calls += player != self._seat and event.facts["who"] != self._seat
        return calls / usual

    def _beyond_proof(self, whereabouts: Whereabouts, true: list[int]) -> list[float]:
        """For each size of claim, the chance that no rival can place too many of the true cards."""
        chances, pile = whereabouts.chances, whereabouts.pile
        rivals = [seat for seat in range(pile) if seat != self._seat]
        common = [
            chances[pile + 1][card]
            + chances[pile][card] / pile
            + _REMEMBERED * (max([chances[rival][card] for rival in rivals]) > _SURE)
            for card in true
        ]
        unproven = [1.0] * (self.most + 1)
        for rival in rivals:
            placed = spread_of(
                [min(1.0, chances[rival][card] + common[at]) for at, card in enumerate(true)]
            )
            for size in range(1, self.most + 1):
                unproven[size] *= fsum(placed[: self.most - size + 1])
        return unproven


@final
class Planner:
    def __init__(self, view: View, risks: Risks, coming: list[int]) -> None:
        """`coming` are the ranks of the seat's next turns, if they go in order."""
        self._risks: Final = risks
        self._coming: Final = [] if view.options["free_rank"] else coming

    def turns_to_go(self, hand: list[int]) -> float:
        """The best over every turn that it could go out on, with a true play."""
        cards = sum(hand)
        if not self._coming:
            ranks = claims.KINGS - hand[1:].count(0)
            waiting = 0.0 if hand[JOKERS] else _WAITING_FOR_A_RANK
            return 1 + waiting + _FOR_EACH_RANK * ranks + 2 * _FOR_EACH_CARD * cards
        best, jokers = cards + _STUCK, hand[JOKERS]
        unused = hand.copy()
        due: list[int] = []
        for rank in self._coming[:cards]:
            if len(due) + 1 >= best:
                break
            true, unused[rank] = unused[rank], 0
            if true or jokers:
                lies = self._cost_of_lies(
                    due, sum(unused) - jokers, jokers - (not true), max(1, true)
                )
                best = min(best, len(due) + 1 + _CAUGHT_LATER * lies)
            due.append(true)
        return best + _FOR_EACH_CARD * cards

    def _cost_of_lies(self, due: list[int], spare: int, jokers: int, last: int) -> float:
        """The risk of getting rid of the `spare` cards, on turns that have `due` true ones."""
        risks, total = self._risks, 0.0
        extras: list[float] = []
        for turn, true in enumerate(due):
            rank, left = self._coming[turn], last + 2 * (len(due) - 1 - turn)
            risk = 0.0
            if not true and jokers:
                jokers -= 1
            elif not true:
                risk = risks.of(rank, 1, left)
                total, spare = total + risk, spare - 1
            for size in range(max(true, 1) + 1, risks.most + 1):
                extras.append(risks.of(rank, size, left) - risk)
                risk += extras[-1]
        if spare > len(extras):
            return float("inf")
        extras.sort()
        return total + fsum(extras[: max(0, spare)])


def coming_for(view: View, rank: int, player: Seat) -> list[int]:
    """The ranks of the viewer's turns after `player` has claimed `rank`."""
    in_play: tuple[int, ...] = view.variables["in_play"]
    wait = ((view.seat or 0) - player - 1) % view.players + 1
    first = claims.coming_up(rank, in_play, wait)[-1]
    return [first, *turns_after(first, in_play, view.players)][: claims.KINGS]
