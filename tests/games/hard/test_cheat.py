from itertools import product
from math import prod

import pytest

import tapete
from tapete.games.cheat.whereabouts import Whereabouts, spread_of
from tests.games.test_cheat import due
from tests.tables import play, walk

OTHERS = ["2h 3h 4h 6h 8h Th Jh", "2s 3s 4s 6s 8s Ts Js"]


def choices(match, seat=0):
    view = match.view(seat)
    return {str(tapete.bot("hard", seed=seed, effort=0.01).choose(view)) for seed in range(4)}


def test_the_spread_is_that_of_every_case_added_up():
    chances, exact = [0.2, 0.0, 1.0, 0.55], [0.0] * 5
    for case in product([False, True], repeat=4):
        exact[sum(case)] += prod(p if it else 1 - p for p, it in zip(chances, case, strict=True))
    assert spread_of(chances) == pytest.approx(exact)


def test_it_goes_out_when_its_whole_hand_is_true():
    assert choices(due(5, "5c 5d", *OTHERS)) == {"play 5c 5d"}


def test_it_lies_with_the_card_that_it_will_not_need():
    """At a table of four, nines follow fives."""
    assert choices(due(5, "9c Qc", *OTHERS)) == {"play Qc"}


def test_it_slips_in_the_card_that_would_spoil_going_out_next_turn():
    assert choices(due(5, "5c 9c 9d Qc", *OTHERS)) == {"play 5c Qc"}


def test_a_lie_that_is_sure_to_be_caught_shows_only_one_card():
    match = due(13, "4c 4d 8c 8d Qc Qd", *OTHERS)
    match._history.witness(0).memory.see(match._game.hands[3].cards, "hand:3", -1)
    assert {len(move.split()) - 1 for move in choices(match)} == {1}


def test_it_calls_a_final_play_and_one_that_its_hand_disproves():
    assert choices(play(due(5, "5c", *OTHERS), "play 5c"), 1) == {"challenge"}
    match = play(due(5, "5c 9c Qc", "5d 5h 5s 2c", OTHERS[1]), "play 5c 9c")
    assert choices(match, 1) == {"challenge"}


def test_it_lets_a_likely_claim_stand_on_a_large_pile():
    match = due(5, "5c 9c Qc 7c 7d Kc Kd Ac Ad", *OTHERS, pile="2c 2d 3c 3d 4c 4d 6c 6d")
    assert choices(play(match, "play 5c"), 1) == {"accept"}


def test_cards_that_were_claimed_are_looked_for_in_the_pile():
    match = due(5, "5c 5d 9c Qc 7c 7d Kc Kd Ac Ad", *OTHERS)
    found = Whereabouts(play(match, "play 5c 5d", "wait").view(1), 10)
    assert sum(found.chances[found.pile][card] for card in found.true_as[5]) > 1


def test_with_two_decks_every_card_is_somewhere_and_its_own_are_certain():
    options = {"two_decks": True, "jokers_wild": True, "discard_four_of_a_kind": True}
    match = tapete.new("cheat", 6, seed=2, options=options)
    for step, _ in enumerate(walk(match, 3, steps=200)):
        if step % 20 == 0 and match.view(0).variables["turn"] != 0:
            found = Whereabouts(match.view(0), 8)
            assert list(map(sum, zip(*found.chances, strict=True))) == pytest.approx([1] * 108)
            own = [face for face, it in zip(found.cards, found.chances[0], strict=True) if it]
            assert own == match.view(0).hand.listed()
