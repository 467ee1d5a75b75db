import random

import pytest

import tapete
from tapete.engine.cards import DECK, Card, Cards
from tapete.engine.chance import FastChance
from tapete.games.gin_rummy.model import CAREFUL, Player, Table
from tapete.games.gin_rummy.reading import Reading
from tapete.games.gin_rummy.rules import Phase
from tapete.games.gin_rummy.scoring import Options
from tapete.mechanics.meld_masks import bit_of, mask_of, pips_in, unmelded
from tapete.mechanics.melds import best_melds
from tests.tables import arranged, dealt_to, deck_starting, play

SCATTERED = "Ac 3c 5c 2d 4d 6d Qd Kc Jc 6s"


def position(hand, phase=Phase.DISCARDING, options=None, **zones):
    zones |= {"hand:0": hand, "hand:1": SCATTERED}
    rest = "discards" if "stock" in zones else "stock"
    return arranged("gin_rummy", 2, zones, rest=rest, options=options, phase=phase, waiting=(0,))


def dealt(first, second, then):
    deck = deck_starting(f"{dealt_to([first, second])} {then}", "gin_rummy")
    return tapete.new("gin_rummy", 2, seed=0, dealer=1, deck=deck)


def choice(match, effort=0.01, seed=0):
    return str(tapete.bot("hard", seed=seed, effort=effort).choose(match.view(match.waiting[0])))


def test_masks_leave_the_deadwood_that_listing_every_melding_does():
    luck = random.Random(0)
    for _ in range(300):
        lowest, ranks = luck.randint(1, 9), luck.choice([4, 5, 7])
        crossing = [card for card in DECK if lowest <= card.number < lowest + ranks]
        hand = Cards.collect(luck.sample(crossing, 11))
        assert pips_in(unmelded(mask_of(hand))) == best_melds(hand).deadwood


@pytest.mark.parametrize(
    ("knocker", "defender", "points"),
    [
        ("4h 5h 6h 9c 9d 9s 5d", "7h 8h Ac 6d", 2),
        ("4h 5h 6h 9c 9d 9s 5d", "7h 8h 9h Ac 4d", -25),
        ("4h 5h 6h 9c 9d 9s 5d", "3h 9h Th", 5),
        ("4h 5h 6h", "7h 8h", 40),
    ],
)
def test_the_model_settles_a_knock(knocker, defender, points):
    table = Table(Options())
    me, rival = (Player(CAREFUL, mask_of(Cards.parse(hand))) for hand in (knocker, defender))
    table.set_up(me, rival, [], 0)
    assert table.knock(table.me) == points


def test_it_goes_gin():
    assert choice(position("4h 5h 6h 7h 9c 9d 9s Js Qs Ks 2c")) == "knock 2c"


def test_it_knocks_at_once_when_any_win_takes_the_match():
    match = position("4h 5h 6h 7h 9c 9d 9s Ah 2s 3s Kh", options={"target_score": 1})
    assert choice(match) == "knock Kh"


def test_it_knocks_rather_than_let_the_stock_run_out():
    assert choice(position("4h 5h 6h 9c 9d 9s Js Qs Ks Ah 8c", stock="Th Td")) == "knock 8c"


def test_it_takes_a_card_that_melds_and_leaves_one_that_does_not():
    hand = "4h 5h 9c 9d 2s 7s Jh Qs 8d Ah"
    assert choice(position(hand, Phase.DRAWING, discards="6h")) == "take"
    assert choice(position(hand, Phase.DRAWING, discards="Kd")) == "draw"


@pytest.mark.parametrize("seed", range(3))
def test_it_takes_the_ninth_melded_card_even_if_it_means_to_wait_for_gin(seed):
    match = position("8d 2h 8h 9h Th Jh Ts Js Qs Ks", Phase.DRAWING, discards="9s")
    assert choice(match, seed=seed) == "take"


def after_the_rival_took_a_king():
    match = dealt("Kh Qc 2c 3c 4c 7d 7h 7s Ad 5s", "Kc Kd 2d 4d 6h 8s 9c Th Js 3h", "Ks 2h")
    return play(match, "pass", "take", "discard Js", "draw")


def test_a_card_taken_shows_its_mates():
    reading = Reading(after_the_rival_took_a_king().view(0), FastChance(0))
    kings, twos = mask_of(Cards.parse("Kc Kd")), mask_of(Cards.parse("2d 2s"))
    hands = []
    for _ in range(300):
        reading.wander(30)
        hands.append(reading.rival.hand)
    assert all(hand.bit_count() == 10 and hand & bit_of(Card.parse("Ks")) for hand in hands)
    assert not any(hand & reading.me.hand for hand in hands)
    with_kings, with_twos = (sum(hand & two == two for hand in hands) for two in (kings, twos))
    assert with_kings > 100 > with_twos


def test_it_does_not_feed_the_rank_that_the_rival_took():
    assert choice(after_the_rival_took_a_king(), effort=0.02) != "discard Kh"
