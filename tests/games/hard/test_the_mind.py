import tapete
from tapete.games.the_mind.bot import BREATH_MS, STEP_MS
from tests.games.test_the_mind import begun, in_play

CROWDED = ("9c Ac Ad", "9d Tc Td Jc Jd Qc", "9h Th Ts Jh Js Qd")


def first_move(match, seed=0):
    """What seat 0 does if the others do nothing, and after how long."""
    bot = tapete.bot("hard", seed=seed)
    while (move := bot.choose(match.view(0))) is None:
        match.wait()
    return str(move), match.view(0).idle


def test_it_counts_steadily_at_the_pace_of_the_other_levels():
    due = BREATH_MS + 20 * STEP_MS
    for seed in range(5):
        move, waited = first_move(in_play("7c", "Ks"), seed)
        assert move == "play 7c"
        assert abs(waited - due) <= STEP_MS


def test_it_leaves_a_person_time_to_tap_even_with_the_next_card():
    move, waited = first_move(in_play("2d", "Ks", pile="2c"))
    assert move == "play 2d"
    assert waited >= BREATH_MS


def test_it_asks_for_a_star_before_a_long_count_ends_among_many_cards():
    assert first_move(in_play(*CROWDED))[0] == "star"


def test_it_saves_its_star_when_its_count_is_short():
    assert first_move(in_play(*CROWDED, pile="8h"))[0] == "play 9c"


def test_it_does_not_insist_on_a_star():
    match = in_play(*CROWDED)
    match.play(0, first_move(match)[0])
    match.play(1, "refuse")
    assert first_move(begun(match))[0] == "play 9c"
