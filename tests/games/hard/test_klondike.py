import random

import pytest

import tapete
from tapete.engine.cards import DECK
from tapete.engine.chance import FastChance
from tapete.games.klondike import plans
from tapete.games.klondike.board import (
    Board,
    Column,
    after,
    board_of,
    horizons,
    steps,
    turns_a_card,
)
from tapete.games.klondike.planner import Planner
from tapete.games.klondike.promise import WEIGHTS, Promise
from tests.games.test_klondike import blocked, table
from tests.tables import play

HARD = tapete.bot("hard", seed=0, effort=0.0002)


def moves_of_hard(match, count):
    moves = []
    while len(moves) < count and not match.over:
        moves.append(str(HARD.choose(match.view(0))))
        play(match, moves[-1])
    return moves


def can_turn_a_card(start, most_boards):
    """By trying every step. `None` if there are too many boards to tell."""

    def onward(board):
        return [(step, after(board, step)) for step in steps(board)]

    for horizon in horizons(start, onward):
        if any(turns_a_card(board) for _, board in horizon):
            return True
        most_boards -= len(horizon)
        if most_boards < 0:
            return None
    return False


@pytest.mark.parametrize("draw_count", [1, 3])
def test_it_finds_a_way_to_a_hidden_card_just_when_there_is_one(draw_count):
    answers = []
    for seed in range(120):
        cards = DECK.listed()
        random.Random(seed).shuffle(cards)
        columns = tuple(Column(3 + index, (cards[index],)) for index in range(6))
        columns += (Column(0, (cards[6],)),)
        board = Board(columns, (0, 0, 0, 0), tuple(cards[7:19]), 0, draw_count)
        answer = can_turn_a_card(board, 100)
        if answer is not None:
            way = Planner(board, Promise(WEIGHTS[draw_count]), FastChance(0)).best(0.0002)
            assert (way is not None) == answer, seed
            answers.append(answer)
    assert answers.count(True) > 50 and answers.count(False) > 2


def test_it_looks_through_the_stock_before_it_commits_a_card():
    match = blocked("2c | 8h", "| 9s", stock="4d 5d 6d")
    assert moves_of_hard(match, 4) == ["draw", "draw", "draw", "move 8h 2"]


def test_drawing_one_it_does_not_pass_over_an_ace():
    match = blocked("2c | 8h", "| 9s", stock="Ad 2d 5d 6d")
    assert moves_of_hard(match, 4) == ["draw", "move Ad f", "draw", "move 2d f"]


def test_it_leaves_a_place_for_the_card_that_hides_others():
    match = blocked("2c | 8h", "| 9s", waste="8d")
    assert moves_of_hard(match, 1) == ["move 8h 2"]


def test_it_moves_a_run_to_the_twin_of_a_card_that_can_go_home():
    match = blocked("2c | 5h 4s", "| 5d", home="4h")
    assert moves_of_hard(match, 2) == ["move 4s 2", "move 5h f"]


def test_it_takes_a_card_back_from_home_to_build_on():
    match = blocked("2c | 4s", "| 6c", home="5h")
    assert moves_of_hard(match, 2) == ["move 5h 2", "move 4s 2"]


def test_drawing_three_it_empties_the_talon_once_nothing_is_hidden():
    match = table("Ks", "Kh", stock="Qh Kd Kc Qs Qd Qc", home="Jc Jd Jh Js", draw=3)
    moves_of_hard(match, 40)
    assert match.winners == [0]


@pytest.mark.parametrize("draw_count", [1, 3])
def test_a_plan_is_the_same_if_it_is_made_afresh_at_each_move(draw_count):
    match = tapete.new("klondike", seed=3, options={"draw_count": draw_count})
    expected = moves_of_hard(match.copy(), {1: 60, 3: 25}[draw_count])
    assert len([move for move in expected if move.startswith("move")]) > 3
    for move in expected:
        plans._plan.cache_clear()
        assert moves_of_hard(match, 1) == [move]


def test_it_plays_on_after_someone_else_has_left_its_plan():
    match = play(blocked("2c | 8h", "| 9s", "| 4d", "| 4h 3s"), "move 3s 3")
    assert moves_of_hard(match, 1) == ["move 8h 2"]


@pytest.mark.parametrize("seed", [2, 3])
def test_drawing_three_its_own_draws_never_make_it_drop_its_plan(seed):
    match = play(tapete.new("klondike", seed=seed, options={"draw_count": 3}), *["draw"] * 8)
    step = None
    for _ in range(45):
        view = match.view(0)
        planned = plans.planned_step(view, board_of(view), HARD.effort)
        assert step in (None, planned)
        step = None if moves_of_hard(match, 1)[0].startswith("move") else planned
