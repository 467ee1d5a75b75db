from hypothesis import given
from hypothesis import strategies as st

from tapete.mechanics.pots import Pot, pots, shares, unmatched


def test_only_what_no_other_seat_matched_goes_back():
    assert unmatched((20, 50, 100, 10)) == (0, 0, 50, 0)
    assert unmatched((50, 50, 10)) == (0, 0, 0)


def test_each_live_stake_makes_a_layer_and_a_folded_one_does_not():
    assert pots((20, 50, 50, 10), [2, 0, 1]) == [Pot(70, (2, 0, 1)), Pot(60, (2, 1))]
    assert pots((20, 50, 50, 30), [0, 1, 2]) == [Pot(80, (0, 1, 2)), Pot(70, (1, 2))]


def test_odd_chips_go_one_each_to_the_first_in_line():
    assert [shares(25, 2), shares(11, 4), shares(9, 3)] == [[13, 12], [3, 3, 3, 2], [3, 3, 3]]


@given(st.lists(st.integers(1, 30), min_size=2, max_size=9), st.data())
def test_no_chip_is_lost_and_nobody_can_win_more_than_they_covered(stakes, data):
    live = data.draw(st.lists(st.sampled_from(range(len(stakes))), min_size=1, unique=True))
    layers = pots(tuple(stakes), live)
    assert sum(pot.chips for pot in layers) == sum(stakes)
    for seat in live:
        if stakes[seat] < max(stakes[other] for other in live):
            at_stake = sum(pot.chips for pot in layers if seat in pot.contenders)
            assert at_stake == sum(min(stake, stakes[seat]) for stake in stakes)
