"""Tunes the rules of thumb of a game that searches a quick model of its own, as `tune.py` does."""

import argparse
import itertools
import json
import random
import statistics
from collections.abc import Callable, Iterator

from tapete.engine.cards import DECK, DECK_WITH_JOKERS
from tapete.games.casino import model as casino
from tapete.games.casino.hard import expected_points
from tapete.games.casino.masks import mask_of
from tapete.games.casino.rules import OPENING_TABLE
from tapete.games.gin_rummy import model as gin
from tapete.games.gin_rummy import scoring as gin_scoring
from tapete.games.gin_rummy.rules import HAND_SIZE
from tapete.games.golf import model as golf
from tapete.games.golf import scoring as golf_scoring
from tapete.mechanics.meld_masks import bit_of
from tune import Trial, Weights, tuned

Leads = Callable[[Weights, Weights, random.Random], Iterator[float]]


def gin_leads(one: Weights, other: Weights, luck: random.Random) -> Iterator[float]:
    """Both play the same cards against a plain or a careful rival. A hand won also takes a box."""
    table, deck = gin.Table(gin_scoring.Options()), [bit_of(card) for card in DECK]
    styles = gin.Style(one), gin.Style(other)

    def worth(style: gin.Style, rival: gin.Player, first: bool) -> int:
        table.set_up(gin.Player(style, sum(deck[:HAND_SIZE])), rival, stock, len(stock))
        points = table.play_on(table.me if first else table.rival, upcard)
        return points + gin_scoring.BOX_POINTS * ((points > 0) - (points < 0))

    while True:
        luck.shuffle(deck)
        upcard, *stock = deck[2 * HAND_SIZE :]
        for rival_style in (gin.PLAIN, gin.CAREFUL):
            rival = gin.Player(rival_style, sum(deck[HAND_SIZE : 2 * HAND_SIZE]))
            first = luck.random() < 0.5
            yield worth(styles[0], rival, first) - worth(styles[1], rival, first)
            stock.reverse()


def golf_leads(one: Weights, other: Weights, luck: random.Random) -> Iterator[float]:
    """Both play the same cards against one to three regular players."""
    options, deck = golf_scoring.Options(), [card.number for card in DECK_WITH_JOKERS]
    values = golf.values_by_number(options)
    mean = statistics.fmean(values[card] for card in deck)
    first, second, regular = (
        golf.Style(w, values, mean) for w in (one, other, golf.REGULAR_WEIGHTS)
    )
    holes = [golf.Hole(options, [golf.Grid(regular) for _ in range(n)]) for n in (2, 3, 4)]
    worlds = [golf.Hole(options, [golf.Grid(regular) for _ in hole.grids]) for hole in holes]

    def lead(style: golf.Style, hole: golf.Hole, world: golf.Hole) -> float:
        world.grids[0].style = style
        hole.become(world)
        own, *rivals = hole.play_on()
        return sum(rivals) / len(rivals) - own

    for hole, world in itertools.cycle(zip(holes, worlds, strict=True)):
        luck.shuffle(deck)
        world.stock = deck.copy()
        for grid in world.grids:
            grid.lay_out([world.stock.pop(), world.stock.pop(), *[golf.HIDDEN] * 4], world.stock)
        world.top = world.stock.pop()
        for seat in range(len(world.grids)):
            world.turn = seat
            yield lead(first, hole, world) - lead(second, hole, world)


def casino_leads(one: Weights, other: Weights, luck: random.Random) -> Iterator[float]:
    """They play each other, from both seats."""
    deck = [mask_of(card.alone) for card in DECK]

    def lead(styles: list[casino.Style]) -> float:
        table = casino.Table(len(styles))
        for player, style in zip(table.players, styles, strict=True):
            player.style = style
        table.loose, table.stock = sum(deck[:OPENING_TABLE]), deck[OPENING_TABLE:]
        table.in_stock = len(table.stock)
        table.play_on(len(deck))
        first, second = expected_points(table)
        return first - second

    styles = [casino.Style(one), casino.Style(other)]
    while True:
        luck.shuffle(deck)
        yield (lead(styles) - lead(styles[::-1])) / 2


MODELS: dict[str, tuple[Weights, Leads]] = {
    "casino": (casino.WEIGHTS, casino_leads),
    "gin_rummy": (gin.WEIGHTS, gin_leads),
    "golf": (golf.WEIGHTS, golf_leads),
}


class ModelTrial(Trial):
    def __init__(self, leads: Leads) -> None:
        self.endless_leads, self.luck = leads, random.Random(0)

    def leads(self, one: Weights, other: Weights, deals: int) -> Iterator[float]:
        return itertools.islice(self.endless_leads(one, other, self.luck), deals)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("game", choices=MODELS)
    parser.add_argument("--steps", type=int, default=1000)
    parser.add_argument("--deals", type=int, default=1000, help="for each step")
    asked = parser.parse_args()
    present, endless_leads = MODELS[asked.game]
    trial = ModelTrial(endless_leads)
    weights = tuned(trial, present, asked.steps, asked.deals)
    leads = list(trial.leads(weights, present, 50 * asked.deals))
    margin = 1.96 * statistics.stdev(leads) / len(leads) ** 0.5
    print(json.dumps(weights, indent=4))
    print(f"Over the present weights, on new deals: {statistics.fmean(leads):+.3f} ± {margin:.3f}")


if __name__ == "__main__":
    main()
