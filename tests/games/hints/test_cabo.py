import re

import pytest

import tapete
from tapete.games.cabo.rules import Phase
from tests.games.hints.advice import advised, called_off, check_claims, hinted, log, scene_of
from tests.tables import arranged, play, walk


def worth(card):
    return -1 if card.name in ("Kh", "Kd") else card.number


def in_rows(a, own):
    seats = [seat for seat in range(a.view.players) if (seat == a.view.seat) == own]
    return [worth(card) for seat in seats for card in a.view.visible("row", seat)]


def held(a):
    return [worth(card) for card in a.view.hand]


def top(a):
    return worth(a.view.visible("discards")[0])


def opens(a, verb):
    return any(move.verb == verb for move in a.after().moves(a.view.seat))


CLAIMS = {
    "neighbours": lambda a: a.move.words == ("1", "2"),
    "memorise": lambda a: a.facts["n"] == sum(in_rows(a, True)),
    "call": lambda a: a.facts["n"] == a.view.variables["turns_played"] // a.view.players,
    "low_discard": lambda a: a.facts["n"] == top(a) <= 3,
    "high_discard": lambda a: a.facts["n"] == top(a) > 3,
    "draw_or_call": lambda a: "cabo" in a.view.moves,
    "keep": lambda a: [a.facts["n"]] == (held(a) or in_rows(a, False)) and a.facts["n"] <= 4,
    "must_place": lambda a: "discard" not in a.view.moves,
    "king": lambda a: held(a) == [13] and opens(a, "spy"),
    "blind_trade": lambda a: (held(a) or [top(a)]) in ([11], [12]),
    "discard": lambda a: [a.facts["n"]] == held(a),
    "peek_power": lambda a: [a.facts["n"]] == held(a) and opens(a, "peek"),
    "spy_power": lambda a: [a.facts["n"]] == held(a) and opens(a, "spy"),
    "peek": lambda a: a.move.verb == "peek",
    "spy": lambda a: a.move.verb == "spy",
    "spy_to_trade": lambda a: opens(a, "trade"),
    "own_low": lambda a: [a.facts["n"]] == in_rows(a, True) and a.facts["n"] <= 4,
    "own_high": lambda a: [a.facts["n"]] == in_rows(a, True) and a.facts["n"] > 4,
    "rivals_card": lambda a: [a.facts["n"]] == in_rows(a, False),
    "leave": lambda a: [a.facts["n"]] == in_rows(a, False),
}


@pytest.mark.parametrize("players", [2, 4])
def test_every_reason_is_true(players, amount):
    check_claims("cabo", CLAIMS, advised("cabo", players, range(amount(1, 6)), 150))


def turn(stock, discard="9h", **variables):
    zones = {"row:0": "Qs 3d 5d 6d", "row:1": "Ac 4c 5c 6c", "discards": discard, "stock": stock}
    return arranged("cabo", 2, zones, phase=Phase.STARTING, turn=0, waiting=(0,), **variables)


def test_a_black_king_spies_and_trades_for_a_low_card():
    match = play(turn("Ks"), "draw")
    assert hinted(match) == ("power", "king")
    assert hinted(play(match, "power")) == ("spy 1.1", "spy_to_trade")
    assert hinted(play(match, "spy 1.1")) == ("trade 3 1.1", "keep")


def test_a_red_king_is_kept():
    assert hinted(play(turn("Kh"), "draw")) == ("replace 3", "keep")


def test_a_long_round_is_called():
    assert hinted(turn("Kh", turns_played=20)) == ("cabo", "call")


def test_the_row_is_never_sorted():
    match = play(turn("7s"), "draw", "power", "peek 1")
    assert [str(spot.card) for spot in scene_of(match, 0).own[0].spots] == ["Qs", *["None"] * 3]


def test_the_log_names_no_card():
    *_, match = walk(tapete.new("cabo", seed=2), 2, steps=40)
    assert len(log(match, 0)) > 5
    assert not re.search("[♠♥♦♣]|comodín", " ".join(log(match, 0)))


def test_a_match_that_is_called_off_in_mid_peek_says_that_it_is_over():
    match = called_off(play(turn("7s", totals=(20, 4)), "draw", "power", "peek 1"))
    assert match.winners == [1]
    assert scene_of(match, 1).status.key == "status.over"
    assert scene_of(match, 1).subtitle.facts["n"] == 1


@pytest.mark.parametrize("viewer", [0, 1, None])
def test_the_caller_is_out_for_the_last_lap(viewer):
    match = play(turn("Kh"), "cabo")
    assert [panel.seat for panel in scene_of(match, viewer).panels if panel.out] == [0]
