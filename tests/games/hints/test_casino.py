from itertools import combinations

import pytest

import tapete
from tapete.engine.cards import SPADES
from tests.games.hints.advice import (
    Advice,
    advised,
    called_off,
    check_claims,
    hinted,
    log,
    scene_of,
)
from tests.tables import arranged, play

POINTS = {"Ac": 1, "Ad": 1, "Ah": 1, "As": 1, "2s": 1, "Td": 2}


def last_step(a):
    """The hint that ends the turn, for someone who follows them all."""
    for _ in range(20):
        if a.move.verb in ("capture", "build", "trail"):
            return a
        a = Advice(a.after(), a.view.seat)
    raise AssertionError("the hints go round in a loop")


def played(a):
    return last_step(a).view.variables["chosen"]


def picked(a):
    return last_step(a).view.variables["picked"]


def haul(a):
    assert last_step(a).move.verb == "capture"
    return picked(a) | played(a).alone


def total(cards):
    return sum(card.number for card in cards)


def builds(a):
    return [a.view.visible("build", seat) for seat in range(a.view.players)]


def makes(cards, n):
    return any(total(some) == n for size in range(1, 11) for some in combinations(cards, size))


def can_capture(a):
    loose = a.view.visible("loose")
    numbers = [card for card in loose if card.number <= 10]
    return any(
        card.number in [other.number for other in loose]
        or (
            card.number <= 10
            and (makes(numbers, card.number) or card.number in map(total, builds(a)))
        )
        for card in a.view.hand
    )


def builds_what_it_holds(a):
    kept = [card.number for card in a.view.hand.without(played(a))]
    return a.facts["n"] == total(picked(a)) + played(a).number and a.facts["n"] in kept


CLAIMS = {
    "unpick": lambda a: a.move.card not in picked(a),
    "pick_to_build": lambda a: builds_what_it_holds(a) and a.facts["cards"] == picked(a),
    "pick_build": lambda a: any(
        a.move.card in build and total(build) == played(a).number for build in builds(a)
    ),
    "pick_twin": lambda a: a.move.card.rank is played(a).rank,
    "pick_sum": lambda a: makes(picked(a) - a.move.cards, a.facts["n"] - a.move.card.number),
    "sweep": lambda a: picked(a) == sum(builds(a), a.view.visible("loose")),
    "points": lambda a: a.facts["n"] == sum(POINTS.get(card.name, 0) for card in haul(a)) > 0,
    "own_build": lambda a: builds(a)[a.view.seat] & haul(a),
    "spades": lambda a: a.facts["n"] == len(haul(a).of(SPADES)),
    "cards": lambda a: a.facts["n"] == len(haul(a)),
    "steal": lambda a: builds_what_it_holds(a) and picked(a) in builds(a),
    "build": builds_what_it_holds,
    "twin_in_hand": lambda a: [card.rank for card in a.view.hand].count(played(a).rank) > 1,
    "wait": can_capture,
    "nothing": lambda a: not can_capture(a),
    "cheap": lambda a: not can_capture(a) and played(a).name not in POINTS,
}


@pytest.mark.parametrize("players", [2, 4])
def test_every_reason_is_true(players, amount):
    check_claims("casino", CLAIMS, advised("casino", players, range(amount(1, 4)), 150))


def turn(hand, loose):
    zones = {"hand:0": hand, "hand:1": "Jc Qc Kc", "loose": loose}
    return arranged("casino", 2, zones, waiting=(0,))


def test_each_step_of_a_sweep_has_its_hint():
    match, steps = turn("8h Kd", "8d 5s 3c"), []
    while 0 in match.waiting:
        steps.append(hinted(match))
        play(match, steps[-1][0])
    assert steps == [
        ("choose 8h", "sweep"),
        ("add 3c", "pick_sum"),
        ("add 8d", "pick_twin"),
        ("add 5s", "pick_sum"),
        ("capture", "sweep"),
    ]
    assert log(match, 1) == ["Ana captura 3♣ 8♦ 5♠ con el 8♥", "¡Barrida! Un punto para Ana"]


def test_the_hand_runs_from_the_ace_up():
    spots = scene_of(turn("Kd 2c As Td", "8d"), 0).own[0].spots
    assert [str(spot.card) for spot in spots] == ["As", "2c", "Td", "Kd"]


def test_a_first_hand_that_is_called_off_is_still_the_first():
    assert scene_of(called_off(tapete.new("casino", seed=0)), 0).subtitle.facts["n"] == 1
