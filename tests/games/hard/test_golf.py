import random

import pytest

import tapete
from tapete.engine.cards import DECK_WITH_JOKERS
from tapete.games.golf import model
from tapete.games.golf.grid import PLACES, points_in_view
from tapete.games.golf.rules import Phase
from tapete.games.golf.scoring import Options
from tests.tables import arranged


def laid(grid):
    """A card in brackets is face down."""
    return " ".join(card[1:-1] if "(" in card else f"{card}/-1" for card in grid.split())


def choice(*grids, held="", discards="Jh", options=None, **variables):
    zones = {f"grid:{seat}": laid(grid) for seat, grid in enumerate(grids)}
    zones |= {"discards": discards, "hand:0": held}
    variables = {"phase": Phase.DRAWN if held else Phase.STARTING, "waiting": (0,)} | variables
    match = arranged("golf", len(grids), zones, options=options, turn=0, **variables)
    return str(tapete.bot("hard", seed=0, effort=0.01).choose(match.view(0)))


EARLY = "4d 6d (3d) (5d) (8d) (Td)"


@pytest.mark.parametrize("options", [Options(), Options(joker_value=-5, two_value=2)])
def test_the_model_counts_a_grid_as_the_rules_do(options):
    luck, values = random.Random(0), model.values_by_number(options)
    grid = model.Grid(model.Style(model.WEIGHTS, values, 5.0))
    for _ in range(300):
        cards = luck.sample(DECK_WITH_JOKERS.listed(), PLACES)
        grid.lay_out([card.number for card in cards], [])
        assert grid.points(values) == grid.likely() == points_in_view(cards, options)


def test_it_takes_a_pair_and_lays_it_in_the_column():
    assert choice("9c 3c (4c) (5c) (6c) (7c)", EARLY, discards="9h") == "take"
    assert choice("9c 3c (4c) (5c) (6c) (7c)", EARLY, held="9h") == "replace 4"


def test_it_does_not_cancel_a_two_with_another():
    assert choice("2c Qc (4c) (5c) (6c) (7c)", EARLY, held="2h") not in ("replace 1", "replace 4")


def test_it_plays_to_the_house_value_of_a_joker():
    grid = "Ac 3c (4c) (5c) (6c) (7c)"
    assert choice(grid, EARLY, discards="Jk") == "take"
    assert choice(grid, EARLY, discards="Jk", options={"joker_value": 10}) == "draw"


def test_it_closes_when_far_ahead():
    move = choice("Kc 2c 7c Kh Ac (5c)", "Qd Td (3d) 9d (8d) (Jd)", held="7h")
    assert move == "replace 6"


def test_it_does_not_close_into_the_penalty():
    grids = "Qc 9c 8c Tc 7c (5c)", "Kd Ad (3d) Ks 2d (Td)"
    move = choice(*grids, held="3h", options={"closer_penalty": True})
    assert move not in ("replace 6", "flip 6")


def test_on_its_last_turn_it_replaces_its_worst_card():
    move = choice("Qc 3c Ac 4c Kc (5c)", "Kd Ad 3d Ks 2d Td", held="Ah", closer=1)
    assert move == "replace 1"
