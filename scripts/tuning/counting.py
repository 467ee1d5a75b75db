"""Gin Rummy, Golf and Casino, each in its own quick model."""

import itertools
import random
import statistics
from collections.abc import Iterator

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

from .spsa import Weights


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
