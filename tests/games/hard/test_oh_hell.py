"""`hard` at Oh Hell."""

from tests.games.test_oh_hell import in_play, one_hand
from tests.tables import dealt_to
from tests.tricks import hard_move, played


def first_to_bid(hand):
    """Spades are trumps."""
    return one_hand(2, top=f"{dealt_to([hand, '9c 9d', 'Tc Td', 'Jc Jd'])} 9s")


def test_it_bids_what_a_hand_is_sure_of():
    assert hard_move(first_to_bid("Jk Jk")) == "bid 2"
    assert hard_move(first_to_bid("2c 2d")) == "bid 0"


def test_with_its_bid_made_it_sheds_a_wizard_under_another():
    match = in_play("Jk 2c", "2h 3c", "4h 4c", "Jk 3h", bids=(1, 1, 1, 0))
    assert hard_move(played(match, "Jk 2h 4h")) == "play Jk"


def test_it_ducks_a_trick_when_its_wizard_will_make_the_bid():
    match = in_play("5h 2c 3d", "2h 3c 4d", "4h 4c 5d", "Jk Kh 3h", bids=(1, 1, 1, 1))
    assert hard_move(played(match, "5h 2h 4h")) == "play 3h"
