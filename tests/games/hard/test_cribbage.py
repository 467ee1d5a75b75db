import random
from math import comb

import pytest

import tapete
from tapete.engine.cards import DECK, Cards
from tapete.games.cribbage import ranks, tables
from tapete.games.cribbage.counting import LIMIT, count_of, pegging, show, total
from tapete.games.cribbage.discarding import hand_points
from tapete.games.cribbage.model import NO_WHIMS, Pegger, peg_out, usual_play
from tapete.games.cribbage.playing import _ways_to_hold
from tapete.games.cribbage.rules import Phase
from tests.tables import arranged


def choice(match, effort=0.01):
    return str(tapete.bot("hard", seed=0, effort=effort).choose(match.view(0)))


def discarding(hand, dealer, totals=(0, 0)):
    rival = Cards.collect((DECK - Cards.parse(hand)).listed()[-6:])
    zones = {"hand:0": hand, "hand:1": str(rival)}
    return arranged("cribbage", 2, zones, dealer=dealer, totals=totals)


def in_play(first, second, zones=None, **variables):
    zones = {"hand:0": first, "hand:1": second, "starter": "2d"} | (zones or {})
    return arranged("cribbage", 2, zones, phase=Phase.PLAYING, waiting=(0,), **variables)


def pile_of(cards):
    pile = 0
    for card in cards:
        pile = ranks.laid(pile, card.number)
    return pile


def test_hands_count_as_in_the_show():
    luck = random.Random(0)
    for at in range(400):
        pool = [card for card in DECK if at % 2 or card.suit.red]
        starter, *kept = luck.sample(pool, 5)
        hand, nobs = Cards.collect(kept), at % 3 > 0
        assert hand_points(hand, starter, nobs) == total(show(hand, starter, nobs=nobs))


def test_piles_peg_as_in_the_play():
    luck = random.Random(0)
    for _ in range(1500):
        highest = luck.choice([3, 7, 13])
        cards = luck.sample([card for card in DECK if card.number <= highest], luck.randint(1, 8))
        while count_of(cards) > LIMIT:
            cards.pop()
        assert ranks.pegs(pile_of(cards)) == total(pegging(cards))


def test_the_model_pegs_a_hand_out_as_the_rules_do():
    for seed in range(30):
        cards = random.Random(seed).sample((DECK - Cards.parse("2d")).listed(), 12)
        first, second, crib = (" ".join(map(str, cards[at : at + 4])) for at in (0, 4, 8))
        match = in_play(first, second, {"crib": crib})
        while not match.rounds:
            view = match.view(match.waiting[0])
            hand = ranks.hand_of(view.hand.listed())
            number = usual_play(pile_of(view.zone("count")), hand, NO_WHIMS)
            match.play(view.seat, next(move for move in view.moves if move.card.number == number))
        peggers = [Pegger(ranks.hand_of(cards[at : at + 4]), 121) for at in (0, 4)]
        peg_out(*peggers)
        assert match.view(0).sheet[0].entry.pegged == tuple(121 - each.needs for each in peggers)


def test_every_hand_that_a_rival_may_hold_is_counted_once():
    unseen = ranks.hand_of(DECK.listed()[:45])
    assert sum(ways for _, ways in _ways_to_hold(unseen, 3)) == comb(45, 3)


def test_the_board_favours_the_leader_and_whoever_counts_first():
    chance = tables.board().chance
    assert chance(tables.NEW_HAND, 1, 10) > 0.99
    assert chance(tables.NEW_HAND, 8, 8) < 0.4
    assert 0.5 < chance(tables.NEW_HAND, 60, 60) < 0.62
    by_need = [chance(tables.NEW_HAND, needs, 30) for needs in range(1, 60)]
    assert by_need == sorted(by_need, reverse=True)


@pytest.mark.parametrize(("dealer", "fives_thrown"), [(0, True), (1, False)])
def test_fives_go_only_to_its_own_crib(dealer, fives_thrown):
    assert ("5" in choice(discarding("5c 5d Ah 2s 3c 9d", dealer))) is fives_thrown


def test_it_keeps_low_cards_to_peg_out_before_the_rival_counts():
    hand = "Ac 3d 4h Qc Qd Kh"
    assert choice(discarding(hand, 0, totals=(118, 116)), effort=0.03).count("Q") >= 1


def test_it_does_not_lead_a_five():
    assert choice(in_play("5c 4d 9h Ks", "Ac 7d 8h Qs")) != "play 5c"


def test_it_pegs_out_when_it_can():
    match = in_play("7c 4d 9h Ks", "Ac 7d 8h", {"count": "9s"}, played_by=(1,), totals=(119, 119))
    assert choice(match) == "play 9h"
