import pytest

import tapete
from tapete.games.cabo.reading import Reading
from tapete.games.cabo.rules import Phase
from tests.tables import arranged, play


def knowing(*rows, stock="2d", discards="8s", **rest):
    """Seat 0 is to start a turn, and remembers each card that is marked with a `!`."""
    zones = {f"row:{seat}": row.replace("!", "") for seat, row in enumerate(rows)}
    zones |= {"stock": stock, "discards": discards}
    start = {"phase": Phase.STARTING, "waiting": (0,), "turn": 0, "turns_played": 6}
    match = arranged("cabo", len(rows), zones, **start | rest)
    for seat, row in enumerate(rows):
        for at, card in enumerate(row.split()):
            if "!" in card:
                match._game.show(match._game.rows[seat], at, to=0)
        match._game.hide(match._game.rows[seat])
    return match


def choices(match):
    view = match.view(0)
    return {str(tapete.bot("hard", seed=seed, effort=0.03).choose(view)) for seed in range(3)}


def test_it_calls_when_it_is_surely_lowest_and_not_when_it_is_beaten():
    assert choices(knowing("Ac! Kd! Jk!", "9c! 8c! Tc! Qc!")) == {"cabo"}
    assert "cabo" not in choices(knowing("Ac! 2c! 3c!", "Ad! Kd! Jk!"))


def test_it_does_not_leave_an_ace_for_fear_of_having_it_taken():
    match = knowing("7c! Jc 8c 5c", "Ac Kd 6c Qc", "2c Qd 2h 7d", discards="As")
    assert choices(match) == {"take"}


def test_it_replaces_its_six_and_not_its_two():
    match = knowing("Jk! 2c! Ac! 6c!", "3c Kd Ad", "As 3d Kc", stock="Ah")
    assert choices(play(match, "draw")) == {"replace 4"}


def test_it_sheds_a_pair_at_once():
    match = knowing("9c! Tc! 9d! 2c!", "3c Kd Ad 5c", stock="3h")
    assert choices(play(match, "draw")) == {"replace 1 3"}


def test_it_trades_its_worst_for_a_red_king_that_it_saw():
    match = knowing("2c! Qc! 3c! Ac!", "5c Kd! 8c 9c", stock="Jh")
    assert choices(play(match, "draw", "power")) == {"trade 2 1.2"}


@pytest.mark.parametrize(("halves", "move"), [(True, "replace 1"), (False, "discard")])
def test_on_its_last_turn_it_lands_on_a_total_that_is_halved(halves, move):
    house = {"options": {"halve_on_exact": halves}, "totals": (38, 30), "caller": 1}
    match = knowing("2c! 3c! 4c!", "Kd! Jk!", stock="5h", **house)
    assert choices(play(match, "draw")) == {move}


def test_a_card_that_a_rival_kept_in_place_of_a_low_one_is_lower_still():
    match = knowing("4c! 9c! Tc Jc", "5c 6c 7c 8c", stock="2h")
    row = Reading(play(match, "draw", "replace 1").view(1)).row(0)
    assert row[0].guess() < row[2].guess() - 2
