"""Tables to try, and ways to play at them."""

import random
import zlib

import numpy as np

import tapete
import tapete.rl
from tapete.rl.coding import Coding
from tapete.rl.decision import Decision
from tests.games.test_every_game import TABLES, name

GAMES = tapete.games()


def parametrize_tables(metafunc):
    """Each test gets its own table of each game. With `--full`, `table` is every table."""
    luck = random.Random(metafunc.function.__name__)
    sample = [luck.choice([each for each in TABLES if each[0] == game]) for game in GAMES]
    if "one_table" in metafunc.fixturenames:
        metafunc.parametrize("one_table", sample, ids=name)
    if "table" in metafunc.fixturenames:
        tables = TABLES if metafunc.config.getoption("--full") else sample
        metafunc.parametrize("table", tables, ids=name)


def env_at(table, **arguments):
    game, players, options = table
    return tapete.rl.env(game, players, options=options, **arguments)


def coding_of(view):
    return Coding(view.game, view.players, view.options)


def whimsical(observation, mask):
    """A policy with no sense and no state, which any change in the observation upsets."""
    legal = np.flatnonzero(mask)
    return legal[zlib.crc32(observation.tobytes()) % len(legal)]


def play_out(env, policy):
    """Each seat's return, and whether the episode was truncated."""
    returns = dict.fromkeys(env.possible_agents, 0.0)
    for agent in env.agent_iter():
        seen, reward, terminated, truncated, _ = env.last()
        returns[agent] += reward
        ended = terminated or truncated
        env.step(None if ended else policy(seen["observation"], seen["action_mask"]))
    return list(returns.values()), truncated


def act(env, *names):
    for each in names:
        env.step(env.action_names.index(each))


def legal(env):
    mask = env.observe(env.agent_selection)["action_mask"]
    return [env.action_names[action] for action in np.flatnonzero(mask)]


def decided(vocabulary, view, names):
    decision = Decision(vocabulary, view)
    for each in names:
        decision.take(vocabulary.numbers[each])
    return decision
