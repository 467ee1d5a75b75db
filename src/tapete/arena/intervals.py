"""Means with 95% intervals, kept in constant memory."""

from __future__ import annotations

import math
from statistics import NormalDist
from typing import NamedTuple

_Z = NormalDist().inv_cdf(0.975)
_T_FOR_FEW = {1: 12.706, 2: 4.303, 3: 3.182, 4: 2.776}


class Estimate(NamedTuple):
    """One observation gives no interval."""

    mean: float
    low: float | None = None
    high: float | None = None


def student(freedom: int) -> float:
    """The 97.5% point of Student's t, by Fisher's expansion where that is good to 0.002.

    >>> [round(student(each), 2) for each in (1, 5, 10, 30, 1000)]
    [12.71, 2.57, 2.23, 2.04, 1.96]
    """
    z = _Z
    terms = (
        (z**3 + z) / 4,
        (5 * z**5 + 16 * z**3 + 3 * z) / 96,
        (3 * z**7 + 19 * z**5 + 17 * z**3 - 15 * z) / 384,
    )
    expansion = z + sum(term / freedom**power for power, term in enumerate(terms, 1))
    return _T_FOR_FEW.get(freedom, expansion)


class Mean:
    """Of independent observations, by Welford's method."""

    def __init__(self) -> None:
        self.count = 0
        self._mean = self._squares = 0.0

    def add(self, value: float) -> None:
        self.count += 1
        before = self._mean
        self._mean += (value - before) / self.count
        self._squares += (value - before) * (value - self._mean)

    @property
    def _variance(self) -> float:
        """Of the mean."""
        return self._squares / (self.count - 1) / self.count

    def estimate(self) -> Estimate:
        if self.count < 2:
            return Estimate(self._mean)
        margin = student(self.count - 1) * math.sqrt(self._variance)
        return Estimate(self._mean, self._mean - margin, self._mean + margin)

    def share(self) -> Estimate:
        """For values from 0 to 1: Wilson's interval, at as many trials as their spread is worth."""
        share = self._mean
        if self.count < 2:
            return Estimate(share)
        trials, z = float(self.count), _Z
        if self._variance > 1e-15:
            trials, z = share * (1 - share) / self._variance, student(self.count - 1)
        centre = (share + z**2 / (2 * trials)) / (1 + z**2 / trials)
        spread = math.sqrt(share * (1 - share) / trials + z**2 / (4 * trials**2))
        margin = z * spread / (1 + z**2 / trials)
        return Estimate(share, max(0, centre - margin), min(1, centre + margin))

    def difference_of_shares(self) -> Estimate:
        """For values from -1 to 1. Even if all are alike, some others may not have been met."""
        mean, low, high = self.estimate()
        if low is None or high is None:
            return Estimate(mean)
        unmet = 1 - 0.025 ** (1 / self.count)
        low, high = min(low, mean - unmet * (1 + mean)), max(high, mean + unmet * (1 - mean))
        return Estimate(mean, max(-1, low), min(1, high))
