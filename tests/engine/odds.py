"""Pearson's chi-square test, for seeded draws."""

from statistics import NormalDist

FALSE_ALARMS = 1e-4


def fits(seen, weights):
    """Whether the counts `seen` are likely for outcomes with these relative `weights`."""
    if not set(seen) <= set(weights):
        return False
    scale = sum(seen.values()) / sum(weights.values())
    assert min(weights.values()) * scale >= 5, "too few draws for this test"
    statistic = sum((seen[key] - n * scale) ** 2 / (n * scale) for key, n in weights.items())
    # Wilson and Hilferty: the cube root of a chi-square is close to normal.
    freedom = len(weights) - 1
    variance = 2 / (9 * freedom)
    root = NormalDist(1 - variance, variance**0.5).inv_cdf(1 - FALSE_ALARMS)
    return statistic < freedom * root**3
