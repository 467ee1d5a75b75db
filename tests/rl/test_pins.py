"""The meaning of actions and observations must not change: trained models depend on it."""

import pytest

import tapete.rl
from tests.rl.pins import pin_of, pins
from tests.rl.playing import GAMES, env_at


@pytest.mark.parametrize("game", GAMES)
def test_actions_and_observations_mean_what_they_did(game):
    """A variable that a game has gained since goes in the glossary's `LEFT_OUT`."""
    pinned = pins()[game]
    assert pin_of(game, pinned["other_table"]) == pinned


def test_actions_begin_alike_in_every_game_and_house_rules_move_none(table):
    game, players, _ = table
    env, plain = env_at(table), tapete.rl.env(game, players)
    cards = [rank + suit for suit in "cdhs" for rank in "23456789TJQKA"]
    assert list(env.action_names[:54]) == [*cards, "Jk", "wait"]
    assert len(set(env.action_names)) == len(env.action_names)
    assert env.action_names == plain.action_names
