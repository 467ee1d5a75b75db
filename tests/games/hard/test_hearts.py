"""`hard` at Hearts, beyond what `test_sound_play.py` asks of every level."""

from tapete.engine.cards import DECK, Cards
from tests.games.test_hearts import in_play, passing
from tests.games.test_sound_play import after_taking
from tests.tricks import hard_move, played


def first_to_pass(hand):
    rest = (DECK - Cards.parse(hand)).listed()
    return passing(1, [hand, *(str(Cards.collect(rest[at::3])) for at in range(3))])


def test_it_passes_a_bare_queen_and_keeps_its_low_spades():
    passed = hard_move(first_to_pass("2c 5c 9c Jc 3d 4d 8d 2h 3h 6h 9h 4s Qs"))
    assert "Qs" in passed
    assert "4s" not in passed


def test_it_throws_the_queen_when_it_cannot_follow():
    match = in_play("5d 2c 3c", "9d 4c 5c", "2d 6c 7c", "Qs Ah 8c")
    assert hard_move(played(match, "5d 9d 2d")) == "play Qs"


def test_it_completes_a_moon_instead_of_ducking():
    taken = "Qs 2h 3h 4h 5h 6h 7h 8h 9h Th Jh Ah"
    match = after_taking(3, taken, "5d 2c", "Qh 3c", "Kh 4c", "Ad 4d")
    assert hard_move(played(match, "5d Qh Kh")) == "play Ad"
