"""The PettingZoo environment: its interface, its order of play, its endings and its rewards."""

import copy
import pickle
import subprocess
import sys
from pathlib import Path

import numpy as np
import pytest
from pettingzoo.test import api_test, seed_test

import tapete
import tapete.rl
from tapete.rl.rewards import Earnings
from tests.rl.playing import GAMES, act, env_at, legal, play_out, whimsical

RIVALRIES = [
    game for game, each in GAMES.items() if each.usual_players > 1 and not each.cooperative
]


@pytest.mark.filterwarnings(
    "ignore:Action mask numpy array is all zeros",  # As it is for an agent whose episode is over.
    "error::UserWarning:tapete",
)
def test_it_passes_pettingzoos_own_tests(one_table):
    api_test(env_at(one_table, reward="score", max_steps=8), num_cycles=30)
    seed_test(lambda: env_at(one_table), num_cycles=5)


@pytest.mark.parametrize(
    ("game", "players", "options"),
    [
        ("ratscrew", 3, {"time_limit_minutes": 1}),
        ("the_mind", 3, {}),
        ("the_mind", 2, {"extreme_mode": True}),
        ("cheat", 3, {}),
        ("crazy_eights", 2, {"uno_mode": True}),
        ("durak", 3, {"transfer": True}),
        ("president", 3, {}),
    ],
)
def test_timers_races_and_moves_out_of_turn_go_as_in_run(game, players, options):
    """A policy therefore plays as a bot just as it did in training."""
    env = tapete.rl.env(game, players, options=options, max_steps=150)
    env.reset(seed=6)
    in_env, in_run = [], []

    def noting(asked):
        def policy(observation, mask):
            asked.append((observation.tobytes(), mask.tobytes()))
            return whimsical(observation, mask)

        return policy

    _, truncated = play_out(env, noting(in_env))
    match = tapete.new(game, players, seed=6, options=options)
    bots = [tapete.rl.bot(noting(in_run))] * players
    if truncated:
        with pytest.raises(RuntimeError, match="unfinished"):
            tapete.run(match, bots, max_steps=len(in_env))
    else:
        tapete.run(match, bots)
        assert match.dumps() == env.match.dumps()
    assert len(in_env) > 10 and in_run[: len(in_env)] == in_env


def test_time_passes_when_everyone_holds_back_and_an_endless_match_is_truncated():
    env = tapete.rl.env("the_mind", 2, max_steps=10)
    env.reset(seed=1)
    act(env, "ready", "ready", "wait", "wait", "wait", "wait")
    assert env.match.view(0).idle == 500
    assert play_out(env, lambda *_: env.action_names.index("wait")) == ([0, 0], True)
    with pytest.raises(RuntimeError, match="call reset"):
        env.step(None)


def test_an_episode_that_is_over_at_the_deal_still_has_a_step():
    env = tapete.rl.env("holdem", 2, options={"stacks": 1}, rounds=1, reward="score")
    env.reset(seed=1)
    assert legal(env) == ["wait"] and not any(env.terminations.values())
    returns, _ = play_out(env, whimsical)
    assert sorted(returns) == [-1, 1]


def finished(game, players=None, seed=1, **arguments):
    env = tapete.rl.env(game, players, **arguments)
    env.reset(seed=seed)
    returns, truncated = play_out(env, whimsical)
    assert not truncated
    return returns, env.match


def test_the_lowest_score_earns_the_most():
    returns, match = finished("hearts", rounds=1, reward="score")
    assert match.rounds == 1 and not match.over
    assert returns == [sum(match.scores) / 4 - score for score in match.scores]
    returns, _ = finished("hearts", rounds=1)
    assert returns == [score == min(match.scores) for score in match.scores]


@pytest.mark.parametrize("game", RIVALRIES)
def test_the_winner_of_a_match_is_ahead_by_score(game):
    """Otherwise the game has not said that its lowest score wins."""
    match = tapete.new(game, GAMES[game].players[0], seed=1)
    earnings = Earnings(match, match.scores)
    tapete.run(match, [tapete.bot("easy", seed=1)] * match.players)
    assert match.winners and all(earnings.by_score()[seat] > 0 for seat in match.winners)
    assert sum(earnings.by_score()) == pytest.approx(0)


def test_partners_win_and_score_together():
    returns, match = finished("euchre")
    assert match.over and returns == [seat in match.winners for seat in range(4)]
    assert returns in ([1, 0, 1, 0], [0, 1, 0, 1])
    returns, match = finished("euchre", reward="score")
    lead = (match.scores[0] - match.scores[1]) / 2
    assert lead and returns == [lead, -lead, lead, -lead]


def test_chips_won_are_the_reward():
    options = {"stacks": [50, 100, 200]}
    returns, match = finished("holdem", 3, options=options, rounds=1, reward="score")
    assert any(returns) and returns == list(np.subtract(match.scores, options["stacks"]))


@pytest.mark.parametrize("game", ["the_mind", "pyramid"])
def test_without_rivals_the_reward_is_the_score_itself(game):
    returns, match = finished(game, reward="score")
    assert match.scores[0] > 0 and returns == list(match.scores)
    assert not match.winners and not any(finished(game)[0])


def test_a_team_wins_the_rounds_that_it_comes_through():
    returns, match = finished("the_mind", 2, rounds=1)
    assert not match.over and returns == [1, 1]


def test_a_seed_deals_as_new_does_and_fixes_the_episodes_that_follow():
    deals = []
    for _ in range(2):
        env = tapete.rl.env("Corazones", np.int64(3))
        env.reset(seed=np.int64(7))
        assert env.match.dumps() == tapete.new("hearts", 3, seed=7).dumps()
        for _ in range(2):
            env.reset()
            deals.append(env.match.dumps())
    assert deals[:2] == deals[2:] and deals[0] != deals[1]


@pytest.mark.parametrize("clone", [copy.deepcopy, lambda env: pickle.loads(pickle.dumps(env))])
def test_a_copy_made_in_mid_move_plays_on_alike(clone):
    env = tapete.rl.env("hearts", rounds=1, reward="score")
    env.reset(seed=1)
    act(env, legal(env)[0])
    twin = clone(env)
    assert play_out(twin, whimsical) == play_out(env, whimsical)


def test_it_renders_what_the_acting_seat_sees():
    env = tapete.rl.env("hearts", render_mode="ansi")
    env.reset(seed=7)
    text, match = env.render(), env.match
    assert f"hand:0: {match.view(0).hand}" in text and "hand:1: 13 hidden" in text
    assert not {card.name for card in match.view(1).hand} & set(text.split())


@pytest.mark.parametrize(
    ("arguments", "error", "cause"),
    [
        ({"game": "heart"}, ValueError, "hearts"),
        ({"players": 9}, ValueError, "9"),
        ({"options": {"moon": True}}, ValueError, "moon_choice"),
        ({"rounds": 0}, ValueError, "rounds must be at least 1"),
        ({"max_steps": 1.5}, TypeError, "max_steps must be a whole number"),
        ({"reward": "points"}, ValueError, "'win' or 'score'"),
        ({"render_mode": "human"}, ValueError, "'ansi' or None"),
    ],
)
def test_a_bad_argument_is_named(arguments, error, cause):
    with pytest.raises(error, match=cause):
        tapete.rl.env(**{"game": "hearts", **arguments})


def test_it_asks_for_a_reset_first():
    with pytest.raises(RuntimeError, match="call reset"):
        tapete.rl.env("hearts").step(0)


def test_the_extra_is_not_imported_until_needed_and_is_named_if_missing():
    program = (
        "import sys, tapete, tapete.rl\n"
        "assert not {'numpy', 'gymnasium', 'pettingzoo'} & set(sys.modules)\n"
        "sys.modules['pettingzoo'] = None\n"
        "tapete.rl.env('hearts')"
    )
    source = Path(tapete.__file__).parents[1]
    ran = subprocess.run(
        [sys.executable, "-c", program], cwd=source, capture_output=True, text=True, timeout=60
    )
    last_line = ran.stderr.splitlines()[-1]
    assert "needs pettingzoo" in last_line and 'pip install ".[rl]"' in last_line
