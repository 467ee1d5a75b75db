from collections import Counter
from itertools import combinations

import pytest

import tapete
from tapete.engine.chance import FastChance
from tapete.games.trio.layouts import Layouts
from tests.games.test_trio import reveal, table, won
from tests.tables import arranged

CENTRE = "A 2 3 4 6 8 9 T J"


def choices(match):
    view = match.view(match.waiting[0])
    return {tapete.bot("hard", seed=seed, effort=0.01).choose(view).words[0] for seed in range(3)}


def take_a_turn(match):
    seat = match.waiting[0]
    while match.waiting == (seat,):
        match.play(seat, tapete.bot("hard", seed=0, effort=0.01).choose(match.view(seat)))
    return won(match)[seat]


def test_it_takes_a_trio_that_it_saw_long_ago():
    match = table("5 5 9", "2 8 Q", centre="5 2 3 4 6 8 9 T J", waiting=(0,), turn=0)
    reveal(match, "centre.1 centre.2 wait" + " centre.3 centre.4 wait" * 41)
    assert take_a_turn(match) == (5,)


def test_of_two_sure_trios_it_takes_the_one_that_wins():
    assert take_a_turn(table("5 5 5 7 7 7", "2 8 Q", centre=CENTRE, waiting=(0,), turn=0)) == (7,)


def test_it_gambles_before_it_shows_its_own_pair():
    match = table("5 9 Q Q", "2 8 T", centre=CENTRE, waiting=(0,), turn=0)
    assert not choices(match) & {"low.0", "high.0"}


def test_it_does_not_look_for_a_card_where_the_sorting_rules_it_out():
    match = table("A 5 9", "4 8 Q", centre=CENTRE, waiting=(1,), turn=1)
    reveal(match, "low.1 high.1 wait centre.2 centre.3 wait centre.1")
    assert "low.1" not in choices(match)


def test_layouts_come_as_often_as_the_deals_that_fit():
    hands = {"hand:0": "4 4 4", "hand:1": "A 2 3", "hand:2": "A A 2 2 3 3"}
    match = arranged("trio", 3, hands, rest="trios", waiting=(2,), turn=2)
    layouts = Layouts(reveal(match, "low.1 low.0 wait").view(0), FastChance(0))
    drawn = Counter()
    for _ in range(3000):
        layouts.stir()
        pile = layouts.piles[1]
        drawn[tuple(pile.sure[value] + pile.guessed[value] for value in (1, 2, 3))] += 1
    fitting = [hand for hand in combinations([1, 2, 3] * 3, 3) if min(hand) == 1]
    exact = Counter(tuple(hand.count(value) for value in (1, 2, 3)) for hand in fitting)
    assert set(drawn) == set(exact)
    for hand, ways in exact.items():
        assert drawn[hand] / 3000 == pytest.approx(ways / len(fitting), abs=0.03)
