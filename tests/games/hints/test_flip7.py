import pytest

from tests.games.hints.advice import (
    called_off,
    check_claims,
    hinted,
    in_random_play,
    log,
    scene_of,
    seats_out,
)
from tests.games.test_flip7 import NO_ACTIONS, QUEENS, position
from tests.tables import play

GOAL = 60


def numbers(a, cards):
    others = ["K"] * a.options["action_mode"] + ["Q"] * a.options["queens_double"]
    return [card.number for card in cards if card.name != "Jk" and card.name[0] not in others]


def worth(a, seat):
    row = a.zone("row", seat)
    doubled = a.options["queens_double"] and any(card.name[0] == "Q" for card in row)
    return sum(numbers(a, row)) * (1 + doubled)


def total(a, seat):
    return a.view.scores[seat] + worth(a, seat)


def odds(a):
    coming, own = a.zone("stock") or a.zone("discards"), numbers(a, a.zone("row", a.seat))
    return sum(number in own for number in numbers(a, coming)), len(coming)


def protected(a):
    return "Jk" in map(str, a.zone("row", a.seat))


def target(move):
    return int(move.words[0])


def aims(verb, at_self):
    return lambda a: (
        a.verb == verb
        and (target(a.move) == a.seat) == at_self
        and worth(a, target(a.move)) == a.facts["n"]
    )


def best_rival(a):
    return max(total(a, seat) for seat in range(a.view.players) if seat != a.seat)


CLAIMS = {
    "protected": lambda a: a.verb == "hit" and protected(a),
    "no_risk": lambda a: a.verb == "hit" and odds(a)[0] == 0,
    "behind": lambda a: best_rival(a) >= GOAL and best_rival(a) > total(a, a.seat),
    "hit": lambda a: a.verb == "hit" and odds(a) == (a.facts["n"], a.facts["of"]),
    "target": lambda a: a.verb == "stay" and total(a, a.seat) >= max(GOAL, best_rival(a)),
    "stay": lambda a: (
        not protected(a)
        and (*odds(a), worth(a, a.seat)) == (a.facts["n"], a.facts["of"], a.facts["worth"])
    ),
    "freeze": aims("freeze", False),
    "freeze_self": aims("freeze", True),
    "force": aims("force", False),
    "force_empty": aims("force", False),
    "force_protected": lambda a: target(a.move) == a.seat and protected(a),
    "force_self": aims("force", True),
    "give": lambda a: (
        total(a, a.facts["who"]) == min(total(a, target(move)) for move in a.offered("give"))
    ),
}
TABLES = [
    (players, rules | {"target_score": GOAL})
    for players, rules in [(2, {}), (4, QUEENS), (8, NO_ACTIONS), (6, {})]
]


def test_every_reason_is_true(amount):
    check_claims("flip7", CLAIMS, in_random_play("flip7", TABLES, amount(2, 25)))


@pytest.mark.parametrize(
    ("row", "move", "reason"),
    [
        ("", "hit", "no_risk"),
        ("3c", "hit", "hit"),
        ("9c Tc Jc Qc", "stay", "stay"),
        ("9c Tc Jc Qc Jk", "hit", "protected"),
    ],
)
def test_the_hint_goes_by_the_odds(row, move, reason):
    assert hinted(position(row, "2d")) == (move, reason)


@pytest.mark.parametrize(
    ("king", "own", "rival", "move", "reason"),
    [
        ("Ks", "3c", "2d", "freeze 1", "freeze"),
        ("Kh", "3c", "8d 9d Td Jd Qd", "force 1", "force"),
        ("Kh", "Jk", "2d", "force 0", "force_protected"),
    ],
)
def test_the_hint_aims_a_king(king, own, rival, move, reason):
    assert hinted(play(position(own, rival, coming=king), "hit")) == (move, reason)


def test_the_hint_never_freezes_a_rival_on_a_winning_total():
    match = position("3c", "2d", coming="Ks", totals=(0, 199))
    assert hinted(play(match, "hit")) == ("freeze 0", "freeze_self")


def test_the_log_has_one_line_for_each_move_and_a_seat_that_stays_is_out():
    match = play(position("3c", "2d", "4d", coming="5c 2h"), "hit", "hit", "stay")
    assert log(match, 0)[-3:] == [
        "Pides otra: 5♣",
        "¡Leo se quema con el 2♥!",
        "Eva se planta con 4",
    ]
    assert [seats_out(match, seat) for seat in range(3)] == [[1, 2], [2, 1], [1, 2]]


def test_rows_on_the_table_do_not_count_when_a_match_is_called_off():
    match = position("Qc Jc", "2d", totals=(10, 20))
    assert (scene_of(called_off(match), 0).subtitle.facts["n"], match.winners) == (1, [1])
