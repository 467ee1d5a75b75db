"""Who sits where, and whether the intervals mean what they say."""

import random
from collections import Counter

import pytest

import tapete
from tapete.arena.intervals import Mean
from tapete.arena.outcomes import Failure, Result
from tapete.arena.plan import plan_for
from tapete.arena.standings import Standings


def mean_of(values):
    mean = Mean()
    for value in values:
        mean.add(value)
    return mean


@pytest.mark.parametrize("game", tapete.games())
@pytest.mark.parametrize("bots", ["normal,easy", "normal,easy,easy", "normal,easy,random"])
def test_each_bot_has_every_seat_equally_often(game, bots):
    listing, names = tapete.games()[game], bots.split(",")
    if listing.players == range(2, 3) and len(names) > 2:
        with pytest.raises(ValueError, match="for 2 players, not 3"):
            plan_for(game, names, None, {})
        return
    seatings = plan_for(game, names, None, {}).seatings
    by_seat = [Counter(seat) for seat in zip(*seatings, strict=True)]
    assert all(each == by_seat[0] for each in by_seat)
    assert by_seat[0].keys() == set(names)
    if listing.cooperative:
        assert all(len(set(seating)) == 1 for seating in seatings)


def test_two_bots_at_a_table_of_pairs_are_two_partnerships():
    seatings = plan_for("spades", ["normal", "easy"], None, {}).seatings
    assert seatings == [("normal", "easy") * 2, ("easy", "normal") * 2]


def test_intervals_agree_with_published_values():
    """Student's sleep data, and Wilson's interval for 20 of 20."""
    sleep = mean_of([1.2, 2.4, 1.3, 1.3, 0.0, 1.0, 1.8, 0.8, 4.6, 1.4])
    assert sleep.estimate() == pytest.approx((1.58, 0.7001, 2.4599), abs=1e-3)
    assert mean_of([1] * 20).share() == pytest.approx((1, 0.8389, 1), abs=1e-4)
    assert mean_of([1]).share() == (1, None, None)


@pytest.mark.parametrize(("chance", "deals"), [(0.5, 12), (0.25, 50), (0.95, 25)])
def test_intervals_hold_the_truth_at_least_nineteen_times_in_twenty(chance, deals):
    """A deal's two matches often go the same way, as a hand of good cards makes them."""
    luck, held = random.Random(1), Counter()
    for _ in range(1000):
        wins = []
        for _ in range(deals):
            first = luck.random() < chance
            wins.append((first + (first if luck.random() < 0.6 else luck.random() < chance)) / 2)
        _, low, high = mean_of(wins).share()
        held["share"] += low <= chance <= high
        _, low, high = mean_of(2 * each - 1 for each in wins).difference_of_shares()
        held["lead"] += low <= 2 * chance - 1 <= high
    assert min(held.values()) >= 935  # Two standard errors under 950.


def test_a_deal_with_a_failure_is_left_out_whole():
    standings = Standings(plan_for("gin_rummy", ["normal", "easy"], None, {}))
    outcomes = [Result(0, [9, 1], [0]), Failure(1, "raised", 0, ""), Result(2, [5, 7], [1])]
    for outcome in [*outcomes, Result(3, [1, 3], [1])]:
        standings.add(outcome)
    normal = standings.bots["normal"]
    assert (normal.wins.share().mean, normal.score.estimate().mean) == (0.5, 4)
    assert (standings.deals, standings.failed) == (1, {("raised", "easy"): 1})
