"""Trains a trick game's instinct by self-play, and writes its `instinct.toml`.

The instinct plays hands against itself, with some chance in its choices. At each turn every option
is played out, and the weights move towards those that did better: a policy gradient, with a reward
for keeping an open mind. It needs NumPy, and a compiled build to finish in minutes.
"""

import argparse
import base64
import importlib
import itertools
import math
import random
import textwrap
import zlib
from collections import deque
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray

import tapete
from tapete.engine.game import AnyGame
from tapete.games.hearts.rules import Hearts, direction_of_pass
from tapete.mechanics.bits import count
from tapete.search.tricks.card_bits import each
from tapete.search.tricks.instinct import NEUTRAL, UNIT, WEIGHTS, Instinct, instinct_for
from tapete.search.tricks.model import BIDDING, EXCHANGING, OVER, QuickTricks

GAMES = Path(__file__).parents[1] / "src" / "tapete" / "games"
MODELS = {
    "hearts": "QuickHearts",
    "spades": "QuickSpades",
    "euchre": "QuickEuchre",
    "oh_hell": "QuickOhHell",
}
TURNS_A_LESSON = 3000
LESSONS_KEPT = 60
REVISIONS = 3  # Of old lessons, for each new one.
EXCHANGES_STUDIED = 0.25  # A pass has many options, and each takes a whole hand to try.
LONG_ODDS = 0.02  # Options this much less likely than the favourite are tried only now and then.
BID_NUANCE = 4.0  # Bids matter more than cards, so it takes more to tell them apart.
EARLY_BID_NUANCE = 50.0  # Or else it gives up bidding Nil before it has learnt to play one.
WHIM = 0.03  # How often a turn is played at random, so that odd positions are met too.
FADING = 0.99  # Of the memory of each weight's gradients.
DAMPING = 30.0  # It keeps a rare cue from leaping on a single hand.
HEADING = "# Written by scripts/train_instinct.py: a byte for each weight, in zlib and Base64."

Floats = NDArray[np.float64]


def deal(game: str, luck: random.Random) -> AnyGame:
    """A first hand, at the usual table more often than not."""
    listing = tapete.games()[game]
    players = listing.usual_players if luck.random() < 0.5 else luck.choice(listing.players)
    house_rule, size = luck.random() < 0.25, luck.randint(1, min(12, 52 // players))
    options: dict[str, dict[str, Any]] = {
        "hearts": {"jack_of_diamonds": house_rule},
        "spades": {"blind_nil": False},
        "euchre": {"stick_the_dealer": house_rule},
        "oh_hell": {
            "min_cards": size,
            "max_cards": size,
            "soft_scoring": house_rule,
            "wizards": luck.random() < 0.75,
        },
    }
    table = tapete.new(game, players, seed=f"training {luck.random()}", options=options[game])._game
    if isinstance(table, Hearts):
        table.pass_direction = direction_of_pass(players, luck.randrange(12))
        if not table.pass_direction:
            table.begin_play()
    return table


class Lesson:
    """Some turns of self-play: each option's cues, and how it turned out in units of nuance."""

    def __init__(self, game: str, instinct: Instinct, luck: random.Random, to_go: float) -> None:
        self._instinct, self._luck = instinct, luck
        self._bid_nuance = BID_NUANCE + EARLY_BID_NUANCE * to_go**3
        self._cues: list[list[int]] = []
        self._outcomes: list[float] = []
        self._options: list[int] = []
        model = getattr(importlib.import_module(f"tapete.games.{game}.quick"), MODELS[game])
        while len(self._options) < TURNS_A_LESSON:
            table = deal(game, luck)
            self._play(*(model(table, table.waiting[0], instinct) for _ in range(2)))
        self.cues = np.fromiter(itertools.chain.from_iterable(self._cues), np.int32)
        self.outcomes = np.array(self._outcomes)
        self.option_of = np.repeat(np.arange(len(self._cues)), list(map(len, self._cues)))
        self.turn_of = np.repeat(np.arange(len(self._options)), self._options)
        self._cues.clear()

    def _play(self, model: QuickTricks, spare: QuickTricks) -> None:
        spare.stake = 0.0
        while model.stage != OVER:
            options = model.options()
            skipped = model.stage == EXCHANGING and self._luck.random() > EXCHANGES_STUDIED
            if skipped or count(options) == 1:
                model.act(model.favourite(options))
            else:
                model.act(self._study(model, spare, each(options)))

    def _study(self, model: QuickTricks, spare: QuickTricks, options: list[int]) -> int:
        seat, luck = model.mover.seat, self._luck
        nuance = model.nuance * (self._bid_nuance if model.stage == BIDDING else 1)
        odds, cues = [], [list[int]() for _ in options]
        model.size_up()
        for option, self._instinct.noted in zip(options, cues, strict=True):
            odds.append(math.exp(float(model.appeal(option)) / UNIT))
        self._instinct.noted = None
        least = 0 if model.stage == BIDDING else max(odds) * LONG_ODDS * luck.random()
        studied = [at for at in range(len(options)) if odds[at] > least]
        if len(studied) > 1:
            self._options.append(len(studied))
            for at in studied:
                spare.copy(model)
                spare.act(options[at])
                spare.play_out()
                self._outcomes.append(spare.worth(seat) / nuance)
                self._cues.append(cues[at])
        return luck.choices(options, None if luck.random() < WHIM else odds)[0]

    def gradient(self, weights: Floats) -> Floats:
        turn_of = self.turn_of
        appeal = np.bincount(self.option_of, weights[self.cues], len(turn_of))
        chance = np.exp(appeal)
        chance /= np.bincount(turn_of, chance)[turn_of]
        merit = self.outcomes - appeal
        pull = chance * (merit - np.bincount(turn_of, chance * merit)[turn_of])
        return np.bincount(self.cues, pull[self.option_of], WEIGHTS).astype(np.float64)


def as_bytes(weights: Floats) -> bytes:
    return bytes(np.clip(np.rint(weights * UNIT) + NEUTRAL, 0, 255).astype(np.uint8).data)


def train(game: str, weights: Floats, steps: int, rate: float, luck: random.Random) -> Floats:
    instinct, noise = Instinct(as_bytes(weights)), np.zeros(WEIGHTS)
    lessons: deque[Lesson] = deque(maxlen=LESSONS_KEPT)
    for step in range(steps):
        lessons.append(Lesson(game, instinct, luck, 1 - step / steps))
        for lesson in [lessons[-1], *luck.sample(lessons, min(REVISIONS, step // REVISIONS))]:
            gradient = lesson.gradient(weights)
            noise += (gradient**2 - noise) * max(1 - FADING, 1 / (step + 1))
            weights += rate * (1 - step / steps) * gradient / (np.sqrt(noise) + DAMPING)
        np.clip(weights, -NEUTRAL / UNIT, NEUTRAL / UNIT, out=weights)
        instinct.weights = as_bytes(weights)
    return weights


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("game", choices=MODELS)
    parser.add_argument("--steps", type=int, default=500)
    parser.add_argument("--rate", type=float, default=0.1)
    parser.add_argument("--resume", action="store_true", help="start from the present weights")
    asked = parser.parse_args()
    start = instinct_for(asked.game).weights if asked.resume else bytes([NEUTRAL]) * WEIGHTS
    weights = (np.frombuffer(start, np.uint8).astype(np.float64) - NEUTRAL) / UNIT
    weights = train(asked.game, weights, asked.steps, asked.rate, random.Random(zlib.crc32(start)))
    packed = base64.b64encode(zlib.compress(as_bytes(weights), 9)).decode()
    lines = [HEADING, 'weights = """', *textwrap.wrap(packed, 100), '"""', ""]
    (GAMES / asked.game / "instinct.toml").write_text("\n".join(lines), "utf-8")


if __name__ == "__main__":
    main()
