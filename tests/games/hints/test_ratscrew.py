import pytest

from tests.games.hints.advice import called_off, check_claims, hinted, in_random_play, log, scene_of
from tests.games.test_ratscrew import EXTRAS, flip, table

RUNS = [set("A23456789TJQKA"[start : start + 3]) for start in range(12)]


def top(a, count):
    return [card.name[0] for card in a.zone("pile")[-count:]]


def slap_fails(a):
    match = a.match.copy()
    match.play(a.seat, "slap")
    return any("en falso" in line or "Fallas" in line for line in log(match, a.seat)[-3:])


CLAIMS = {
    "double": lambda a: top(a, 2)[0] == top(a, 2)[1],
    "sandwich": lambda a: top(a, 3)[0] == top(a, 3)[2],
    "ten": lambda a: a.options["slap_tens"] and sum(c.number for c in a.zone("pile")[-2:]) == 10,
    "marriage": lambda a: a.options["slap_marriage"] and set(top(a, 2)) == {"K", "Q"},
    "run": lambda a: a.options["slap_runs"] and set(top(a, 3)) in RUNS,
    "answer": lambda a: (
        a.known["challenger"] not in (None, a.seat) and a.facts["n"] == a.known["tries"]
    ),
    "flip": lambda a: a.verb == "flip" and a.known["challenger"] is None,
    "hold": lambda a: a.zone("stack", a.seat) and slap_fails(a),
    "hold_empty": lambda a: not a.zone("stack", a.seat) and slap_fails(a),
}


def test_every_reason_is_true(amount):
    check_claims(
        "ratscrew",
        CLAIMS,
        in_random_play("ratscrew", [(2, None), (4, EXTRAS)], amount(1, 8), steps=100),
    )


@pytest.mark.parametrize(("options", "hint"), [(None, (None, "hold")), (EXTRAS, ("slap", "ten"))])
def test_the_hint_slaps_only_what_counts_at_this_table(options, hint):
    assert hinted(flip(table("3c 5c", "7d 5d", options=options), 2), 0) == hint


def test_the_log_is_no_record_of_the_order_of_the_pile():
    match = flip(table("3c 5c", "3d 5d"), 2)
    match.play(0, "slap")
    assert log(match, 0) == [
        "Volteas una carta",
        "Leo voltea una carta",
        "¡Doble! Ganas 2 cartas",
    ]


def test_nobody_wins_a_match_that_is_called_off():
    match = flip(table("3c 5c", "3d 5d"))
    assert (scene_of(called_off(match), 0).result, match.winners) == (None, [])
