import pytest

import tapete
from tapete.games.golf.rules import Phase
from tests.games.hints.advice import advised, called_off, check_claims, hinted, log, scene_of
from tests.tables import arranged, play

WORTH = {"Jk": -2, "2": -2, "K": 0, "A": 1, "T": 10, "J": 10, "Q": 10}


def rank(card):
    return card and ("Jk" if card.name == "Jk" else card.name[0])


def worth(card):
    return WORTH.get(rank(card), card.number)


def grid(a):
    return a.view.zone("grid", a.view.seat)


def in_view(cards):
    unpaired = [c for at, c in enumerate(cards) if c and rank(c) != rank(cards[at - 3])]
    return sum(map(worth, unpaired))


def offered(a):
    return (a.view.hand or a.view.visible("discards"))[0]


def placings(a):
    """The grid after the move, or after each use of the discard that it takes."""
    places = [int(word) - 1 for word in a.move.words] or range(6)
    return [(at, [*grid(a)[:at], offered(a), *grid(a)[at + 1 :]]) for at in places]


def below_average(a):
    unseen = a.view.memory.possible(f"grid:{a.view.seat}", grid(a).index(None))
    return a.facts["n"] == worth(offered(a)) < sum(map(worth, unseen)) / len(unseen)


def may_close(a):
    return grid(a).count(None) == 1 and a.view.variables["closer"] is None


def serves_the_next(a):
    theirs = a.view.zone("grid", (a.view.seat + 1) % a.view.players)
    return any(not c or rank(c) == rank(offered(a)) or worth(c) > worth(offered(a)) for c in theirs)


CLAIMS = {
    "two_columns": lambda a: len({int(word) % 3 for word in a.move.words}) == 2,
    "poor_discard": lambda a: (
        a.facts["n"] == worth(offered(a)) and rank(offered(a)) not in map(rank, grid(a))
    ),
    "free_look": lambda a: a.move.verb == "draw",
    "no_surprise": lambda a: a.move.verb == "take",
    "pair": lambda a: any(rank(g[at]) == rank(g[at - 3]) for at, g in placings(a)),
    "closes": lambda a: may_close(a) and any(None not in g for _, g in placings(a)),
    "below_average": below_average,
    "lower": lambda a: any(
        grid(a)[at] is a.facts["card"] and in_view(grid(a)) - in_view(g) == a.facts["n"]
        for at, g in placings(a)
    ),
    "must_place": lambda a: not any(move.verb == "discard" for move in a.view.moves),
    "deny": serves_the_next,
    "as_good": lambda a: a.move.verb == "replace",
    "learn": lambda a: a.move.verb == "flip" and grid(a).count(None) > 1,
    "too_late": lambda a: a.view.variables["closer"] is not None,
    "stay_open": lambda a: a.move.verb == "discard" and may_close(a),
}


@pytest.mark.parametrize("players", [2, 4])
def test_every_reason_is_true(players, amount):
    check_claims("golf", CLAIMS, advised("golf", players, range(amount(1, 6)), 120))


def turn(own, discard):
    zones = {"grid:0": own, "grid:1": "3c/-1 4c/-1 5c 6c 7c 8c", "discards": discard}
    return arranged("golf", 2, zones, phase=Phase.STARTING, turn=0, waiting=(0,))


def test_it_takes_a_discard_that_pairs_and_puts_it_in_that_column():
    match = turn("Qs/-1 3d/-1 5d 6d 7d 8d", "Qh")
    assert hinted(match) == ("take", "pair")
    assert hinted(play(match, "take")) == ("replace 4", "pair")


def test_it_leaves_a_high_discard():
    assert hinted(turn("4s/-1 3d/-1 5d 6d 7d 8d", "Qh")) == ("draw", "poor_discard")


def test_the_grid_is_never_sorted():
    match = turn("Qs/-1 3d/-1 Kd/-1 Ad/-1 9d/-1 8d", "Qh")
    cards = [str(spot.card) for spot in scene_of(match, 0).own[-1].spots]
    assert cards == ["Qs", "3d", "Kd", "Ad", "9d", "None"]


def test_the_log_has_a_line_for_each_move():
    match = play(turn("Qs/-1 3d/-1 5d 6d 7d 8d", "Kh"), "take", "replace 1")
    assert log(match, 1) == ["Ana roba del descarte", "Ana pone la K♥ y suelta la Q♠"]


def test_the_lowest_total_wins_a_match_that_is_called_off():
    assert called_off(tapete.new("golf", seed=0)).winners == []
    match = turn("Qs 3d 5d 6d 7d 8d", "Kh")
    match._game.totals = (12, 3)
    assert called_off(match).winners == [1]


@pytest.mark.parametrize("viewer", [0, 1, None])
def test_the_closer_is_out_for_the_last_lap(viewer):
    match = play(turn("Qs/-1 3d/-1 Kd/-1 Ad/-1 9d/-1 8d", "Qh"), "take", "replace 6")
    assert [panel.seat for panel in scene_of(match, viewer).panels if panel.out] == [0]
