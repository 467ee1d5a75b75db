"""What each seat has earned in an episode."""

from __future__ import annotations

from ..engine.match import Match
from ..games.catalogue import find


class Earnings:
    """The sum of each seat's rewards so far, by either measure."""

    def __init__(self, match: Match, before_the_deal: tuple[int, ...]) -> None:
        listing = find(match.game)
        self._match = match
        self._at_the_start = before_the_deal
        self._sign = -1 if listing.rules.lowest_wins else 1
        self._has_rivals = match.players > 1 and not listing.cooperative

    def by_score(self) -> list[float]:
        """Points gained, less the table's mean where there are rivals, so that they sum to 0."""
        points = self._points()
        mean = sum(points) / len(points) if self._has_rivals else 0.0
        return [each - mean for each in points]

    def by_win(self) -> list[float]:
        """For an episode that has ended. A loss costs nothing, or stalling would be rewarded."""
        if self._match.over:
            return [float(seat in self._match.winners) for seat in range(self._match.players)]
        points = self._points()
        if not self._has_rivals:
            return [1.0] * len(points)  # The team has come through the rounds that were asked.
        return [float(each == max(points) > min(points)) for each in points]

    def _points(self) -> list[int]:
        scores = zip(self._match.scores, self._at_the_start, strict=True)
        return [self._sign * (now - then) for now, then in scores]
