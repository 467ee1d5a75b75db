"""What trained models depend on. `python -m tests.rl.pins` adds the games that have no pin yet."""

import json
import random
import zlib
from pathlib import Path

import numpy as np

import tapete.rl
from tests.rl.playing import GAMES, TABLES

PATH = Path(__file__).with_name("pins.json")
STEPS = 80


def checksum_of_play(env):
    luck, checksum = random.Random(0), 0
    env.reset(seed=0)
    for _ in range(STEPS):
        seen, reward, terminated, _, _ = env.last()
        numbers = np.concatenate([seen["observation"], seen["action_mask"], [reward]])
        checksum = zlib.crc32(np.rint(1000 * numbers).astype("<i8").tobytes(), checksum)
        if terminated:
            env.reset()
        else:
            legal = np.flatnonzero(seen["action_mask"])
            env.step(legal[int(luck.random() * len(legal))])
    return f"{checksum:08x}"


def pin_of(game, other_table):
    """The usual table's actions after the cards, its parts, and play there and at another."""
    env = tapete.rl.env(game, reward="score")
    parts = env.observation_parts
    return {
        "actions": " ".join(env.action_names[53:]),
        "parts": " ".join(f"{name}={part.stop - part.start}" for name, part in parts.items()),
        "play": checksum_of_play(env),
        "other_table": other_table,
        "other_play": checksum_of_play(tapete.rl.env(game, **other_table)),
    }


def with_most_house_rules(game):
    _, players, options = [table for table in TABLES if table[0] == game][-1]
    return {"players": players, "options": options}


def pins():
    return json.loads(PATH.read_text("utf-8"))


if __name__ == "__main__":
    kept = pins()
    added = {game: kept.get(game) or pin_of(game, with_most_house_rules(game)) for game in GAMES}
    PATH.write_text(json.dumps(added, indent=2) + "\n", "utf-8")
