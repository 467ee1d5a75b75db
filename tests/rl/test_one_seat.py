"""The Gymnasium environment, policies as bots, and the example."""

import re
import runpy
from pathlib import Path

import numpy as np
import pytest
from gymnasium.utils.env_checker import check_env

import tapete
import tapete.rl
from tests.rl.playing import GAMES, whimsical


def play_out(env, seed):
    observation, _ = env.reset(seed=seed)
    earned, terminated, truncated = 0, False, False
    while not (terminated or truncated):
        action = whimsical(observation, env.action_masks())
        observation, reward, terminated, truncated, _ = env.step(action)
        earned += reward
    return earned, terminated


@pytest.mark.filterwarnings("error", "ignore:an action outside", "ignore:.*not having a spec")
@pytest.mark.parametrize("game", GAMES)
def test_it_passes_gymnasiums_own_check(game):
    check_env(tapete.rl.gym_env(game, bots="random", render_mode="ansi"))


@pytest.mark.parametrize(
    ("game", "options", "reaction_ms"),
    [
        ("ratscrew", {"time_limit_minutes": 1}, 700),
        ("ratscrew", {"time_limit_minutes": 1}, 1200),  # Too slow for the window.
        ("the_mind", {}, 150),
        ("durak", {}, 500),
    ],
)
def test_bots_play_as_they_do_in_run(game, options, reaction_ms):
    bots = [tapete.bot("easy", seed=1), tapete.bot("normal", seed=2)]
    env = tapete.rl.gym_env(game, 3, bots=bots, options=options, reaction_ms=reaction_ms)
    earned, terminated = play_out(env, 2)
    match = tapete.new(game, 3, seed=2, options=options)
    tapete.run(match, [tapete.rl.bot(whimsical, reaction_ms=reaction_ms), *bots])
    assert terminated and match.dumps() == env.match.dumps()
    assert earned == (0 in match.winners)


def test_a_forbidden_action_warns_changes_nothing_and_counts_as_a_step():
    env = tapete.rl.gym_env("hearts", max_steps=2)
    before, info = env.reset(seed=1)
    assert env.action_masks().dtype == bool and (env.action_masks() == info["action_mask"]).all()
    for last in (False, True):
        with pytest.warns(UserWarning, match="outside action_masks"):
            after, *outcome, info = env.step(env.action_names.index("wait"))
        assert (after == before).all() and outcome == [0, False, last]
        assert "cannot take action 53 (wait)" in info["illegal"]
    with pytest.raises(RuntimeError, match="call reset"):
        env.step(0)


def test_a_pot_won_before_the_learner_is_asked_is_still_paid():
    class Folds:
        def choose(self, view):
            return view.moves[0]

    env = tapete.rl.gym_env("holdem", 2, bots=Folds(), rounds=1, reward="score")
    seed = next(s for s in range(20) if tapete.new("holdem", 2, seed=s).waiting == (1,))
    assert play_out(env, seed) == (1, True)


@pytest.mark.parametrize(
    ("arguments", "error", "cause"),
    [
        ({"bots": "expert"}, ValueError, "expert"),
        ({"bots": ["easy"]}, ValueError, "each other seat: 3, not 1"),
        ({"bots": whimsical}, TypeError, "choose"),
        ({"reaction_ms": -1}, ValueError, "reaction_ms"),
    ],
)
def test_a_bad_argument_is_named(arguments, error, cause):
    with pytest.raises(error, match=cause):
        tapete.rl.gym_env("hearts", **arguments)


def test_a_policy_that_ignores_its_mask_is_told():
    with pytest.raises(tapete.IllegalMove, match=r"cannot take action 53 \(wait\)"):
        tapete.rl.bot(lambda observation, mask: 53).choose(tapete.new("hearts").view(0))


def test_the_example_learns():
    example = runpy.run_path(Path(__file__).parents[2] / "examples" / "learn_flip7.py")
    leads = example["measure"](example["train"](960), 20)
    assert leads.mean() > 2 * leads.std() / np.sqrt(len(leads))


def test_the_code_in_the_manual_runs():
    page = (Path(__file__).parents[2] / "docs" / "rl.md").read_text("utf-8")
    names = {}
    for code in re.findall(r"```python\n(.*?)```", page, re.DOTALL):
        exec(code, names)
    assert names["match"].over and names["observation"] in names["env"].observation_space
