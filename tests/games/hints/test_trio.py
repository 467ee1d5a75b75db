import pytest

import tapete
from tests.games.hints.advice import advised, called_off, check_claims, hinted, log, scene_of
from tests.tables import arranged, play, truth


def at_that_end(a):
    """How many of the card named lie at the end of the player's own hand that is revealed."""
    end, seat = a.move.words[0].split(".")
    held = sorted((card.number for card in a.view.hand), reverse=end == "high")
    assert int(seat) == a.view.seat
    return held.count(held[0]) if held[0] == a.facts["card"].number else 0


def never_buried(a):
    value, hands = a.facts["card"].number, [zone.cards for zone in a.match._game.hands]
    numbers = [[card.number for card in hand] for hand in hands]
    return all(value in (min(held), max(held)) for held in numbers if value in held)


def buried(a):
    held = [card.number for card in a.view.hand]
    return a.facts["card"].number in held and min(held) < a.facts["card"].number < max(held)


def tries(kind):
    return lambda a: (
        a.move.words[0].startswith(kind) and a.facts["card"].number == a.view.variables["sought"]
    )


CLAIMS = {
    "own_three": lambda a: at_that_end(a) == 3,
    "own_two": lambda a: at_that_end(a) == 2,
    "outermost": lambda a: at_that_end(a) == 1 and never_buried(a),
    "see_centre": lambda a: a.move.words[0].startswith("centre"),
    "see_end": lambda a: a.move.words[0].startswith(("low", "high")),
    "own_match": lambda a: at_that_end(a) and tries("")(a),
    "buried": buried,
    "try_low": tries("low"),
    "try_high": tries("high"),
    "try_centre": tries("centre"),
}


@pytest.mark.parametrize("players", [3, 6])
def test_every_reason_is_true(players, amount):
    check_claims("trio", CLAIMS, advised("trio", players, range(amount(1, 4)), amount(150, 600)))


def table(own):
    zones = {"hand:0": own, "hand:1": "5 6 J", "hand:2": "3 8 Q", "centre:1": "9"}
    return arranged("trio", 3, zones, turn=0, waiting=(0,))


def test_it_takes_a_trio_from_the_end_of_the_hand():
    match = table("4 4 4 8")
    assert hinted(match) == ("reveal low.0", "own_three")
    for _ in range(3):
        play(match, hinted(match)[0])
    assert truth(match)["trios"] == ["4", "4", "4"]


def test_it_says_when_the_missing_card_is_out_of_reach():
    assert hinted(play(table("2 5 T"), "reveal low.1"))[1] == "buried"


def test_the_hand_runs_from_the_ace_up():
    spots = scene_of(table("Q 2 A T"), 0).own[0].spots
    assert [spot.card.number for spot in spots] == [1, 2, 10, 12]


def test_the_log_names_places_and_no_values():
    match = play(table("2 5 T"), "reveal low.1", "reveal centre.1", "wait", "reveal high.1")
    assert log(match, 1) == [
        "Ana revela tu carta más baja",
        "Ana revela la carta 1 del centro",
        "Revelas tu carta más alta",
    ]


def test_nobody_wins_a_match_that_is_called_off():
    match = tapete.new("trio", 3, seed=0)
    match._game.won = ((1, 2), (), ())
    assert called_off(match).winners == []
    assert scene_of(match, 0).result is None
