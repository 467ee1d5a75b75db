"""`hard` at Spades, beyond what `test_sound_play.py` asks of every level."""

from tapete.engine.cards import DECK, Cards
from tapete.games.spades.rules import Phase
from tests.games.test_spades import in_play
from tests.tables import arranged
from tests.tricks import hard_move, played


def first_to_bid(hand):
    rest = (DECK - Cards.parse(hand)).listed()
    hands = {f"hand:{seat}": str(Cards.collect(rest[seat - 1 :: 3])) for seat in (1, 2, 3)}
    return arranged("spades", 4, hands | {"hand:0": hand}, phase=Phase.BIDDING, waiting=(0,))


def test_it_bids_its_sure_tricks_and_never_nil_with_the_ace_of_spades():
    assert hard_move(first_to_bid("2c 3c 4c 2d 3d 4d 2h 3h Ts Js Qs Ks As")) == "bid 5"
    assert hard_move(first_to_bid("2c 3c 4c 5c 2d 3d 4d 5d 2h 3h 4h 5h As")) == "bid 1"


def test_on_nil_it_plays_its_highest_card_that_loses():
    match = in_play("Kh 2c 3c", "2h 4c 5c", "4h 6c 7c", "Ah Qh 3h", bids=(3, 3, 3, 0))
    assert hard_move(played(match, "Kh 2h 4h")) == "play Qh"


def test_it_ducks_under_a_rivals_nil():
    match = in_play("5h 2c", "2h 3c", "9h 4c", "Kh 3h", bids=(3, 3, 0, 3), tricks_won=(4, 4, 0, 3))
    assert hard_move(played(match, "5h 2h 9h")) == "play 3h"
