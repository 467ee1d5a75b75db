"""`hard` at Euchre, beyond what `test_sound_play.py` asks of every level."""

import tapete
from tests.games.test_euchre import dealt, first_to_speak
from tests.tables import play
from tests.tricks import hard_move


def test_it_passes_or_goes_alone_by_its_hand():
    assert hard_move(first_to_speak("9c Td Qh Ks 9s", "Th")) == "pass"
    assert hard_move(first_to_speak("Jh Jd Ah Kh As", "Th")) == "order alone"


def test_it_keeps_its_partner_when_two_points_win_the_match():
    match = first_to_speak("Jh Jd Ah Kh As", "Th")
    match._game.totals = (8, 0, 8, 0)
    assert hard_move(match) == "order"


def test_it_keeps_its_trumps_and_aces_and_discards_to_make_a_void():
    match = dealt(["9c Tc Jc Qc Kc", "Ad Td Jd Qd Kd", "As Th Jh Qh Kh", "Js Ks Ah 9h Ac"], "9s")
    assert hard_move(play(match, "order")) == "discard 9h"
    match = dealt(["9c Tc Jc Qc Kc", "Ad Td Jd 9d Kd", "As Th Jh Qh Kh", "Js Ks Ah 9h Qd"], "9s")
    assert hard_move(play(match, "order")) == "discard Qd"


def test_it_never_discards_the_higher_of_two_cards_of_a_suit():
    match = dealt(["Qc Td Kd Ts Qs", "Tc Ac Qd Qh Ks", "Th Jh 9s Js As", "9c Jc Jd Ad 9h"], "Ah")
    view = play(match, "pass", "pass", "pass", "order").view(3)
    choices = {str(tapete.bot("hard", seed=seed, effort=0.003).choose(view)) for seed in range(8)}
    assert choices == {"discard 9c"}
