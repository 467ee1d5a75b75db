import pytest

import tapete
from tests.games.test_ratscrew import flip, table

SEEDS = range(300)


def slaps(match, level):
    view = match.view(0)
    return [str(tapete.bot(level, seed=seed).choose(view)) for seed in SEEDS].count("slap")


@pytest.mark.parametrize(
    ("stacks", "options"),
    [
        (("7c 2c", "7d"), {}),
        (("7c 7d 2c", "3d"), {}),
        (("6c 2c", "4d"), {"slap_tens": True}),
        (("7c 6c 2c", "5d"), {"slap_runs": True}),
    ],
)
def test_it_sees_more_of_each_pattern_than_normal_but_not_all(stacks, options):
    match = flip(table(*stacks, options=options), len(stacks[0].split()))
    assert slaps(match, "normal") < slaps(match, "hard") < len(SEEDS)


def test_it_never_slaps_a_pattern_that_is_not_in_force():
    assert slaps(flip(table("6c 2c", "4d"), 2), "hard") == 0


def test_it_is_quicker_than_normal_and_no_quicker_than_a_good_player():
    reactions = tapete.games()["ratscrew"].reaction_ms
    assert 500 <= reactions["hard"].start < reactions["normal"].start
    assert reactions["hard"].stop < reactions["normal"].stop
