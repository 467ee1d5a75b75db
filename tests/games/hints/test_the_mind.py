import tapete
from tapete.engine.hosting import Hosted
from tests.games.hints.advice import (
    called_off,
    check_claims,
    hinted,
    in_random_play,
    log,
    scene_of,
    sorted_hand,
)
from tests.games.test_the_mind import EXTREME, in_play
from tests.tables import play


def place(card):
    return 4 * "23456789TJQKA".index(card.name[0]) + "cdhs".index(card.name[1]) + 1


def lower_ones_held(a):
    held = [card for seat in range(a.view.players) for card in a.zone("hand", seat)]
    return sum(place(card) < min(map(place, a.hand)) for card in held)


CLAIMS = {
    "ready": lambda a: a.verb == "ready" and a.facts["n"] == min(map(place, a.hand)),
    "ready_empty": lambda a: a.verb == "ready" and not a.hand,
    "agree": lambda a: a.verb == "agree",
    "next": lambda a: a.verb == "play" and not lower_ones_held(a),
    "waited": lambda a: a.verb == "play" and (a.view.idle > 1000 or a.options["extreme_mode"]),
    "wait": lambda a: a.move is None and lower_ones_held(a) <= a.facts["n"],
    "star": lambda a: a.verb == "star" and a.view.idle >= 8000,
    "watch": lambda a: a.move is None and not a.hand,
}


def test_every_reason_is_true(amount):
    check_claims(
        "the_mind",
        CLAIMS,
        in_random_play("the_mind", [(2, None), (4, None), (3, EXTREME)], amount(2, 12)),
    )


def test_the_hint_plays_the_next_card_at_once_and_a_far_one_after_a_wait():
    match = in_play("5d", "7c", pile="5c")
    assert [hinted(match, seat) for seat in (0, 1)] == [("play 5d", "next"), (None, "wait")]
    Hosted(match).run_until(match.view(1).now + 6000)
    assert hinted(match, 1) == ("play 7c", "waited")


def test_the_hint_proposes_a_star_after_a_long_silence():
    match = in_play("Kc Kd Ac", "Qc Qd Ad")
    Hosted(match).run_until(match.view(0).now + 9000)
    assert hinted(match) == ("star", "star")


def test_the_log_names_a_face_down_card_to_its_player_alone():
    match = play(in_play("5d 9d", "7c", options=EXTREME), "play 5d")
    assert log(match, 0)[-1] == "Juegas el 5♦"
    assert log(match, 1)[-1] == "Ana juega una carta boca abajo"


def test_the_table_is_silent_from_the_countdown_and_through_a_pause():
    match = tapete.new("the_mind", 2, seed=0)
    assert not scene_of(match, 0).silent
    assert scene_of(play(match, "ready", "ready"), None).silent
    match = in_play("5d 9d", "3c 7c")
    assert scene_of(match, 0).silent
    assert scene_of(play(match, "play 5d"), 1).silent
    assert hinted(match, 1) == ("ready", "ready")


def test_the_hand_is_sorted_by_rank_and_then_by_suit():
    assert sorted_hand(in_play("Ac 2s 2d Th", "7c")) == "2d 2s Th Ac"


def test_a_match_that_is_called_off_is_neither_won_nor_lost():
    match = play(tapete.new("the_mind", 2, seed=0), "ready", "ready")
    assert (scene_of(called_off(match), 0).result.key, match.winners) == (
        "the_mind.result.called_off",
        [],
    )
