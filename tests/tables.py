"""Helpers for setting up positions and walking through matches."""

import json
import random

import pytest

import tapete
from tapete.engine.cards import Cards
from tapete.engine.history import History, memory_by_sight
from tapete.engine.match import Match
from tapete.engine.position import unpack_position
from tapete.engine.sheet import add_items


def deck_starting(top, game, players=None, options=None):
    """A game's whole deck as text: the cards `top`, then the rest in order."""
    deck = tapete.new(game, players, options=options)._game.deck
    return f"{top} {deck - Cards.parse(top)}"


def dealt_to(hands):
    """The cards that deal `hands` to seats 0, 1, 2... when the last seat deals."""
    shares = [hand.split() for hand in hands]
    turns = range(max(map(len, shares)))
    return " ".join(share[turn] for turn in turns for share in shares if turn < len(share))


def arranged(game, players, zones, *, rest="stock", options=None, **variables):
    """A match in a given position.

    `zones` are text from the bottom up, with `/-1` after a card that lies face up in a face-down
    zone. The cards not named go to the bottom of `rest`. Each seat remembers only what it sees.
    """
    dealt = tapete.new(game, players, seed=0, options=options, dealer=players - 1)
    table = dealt._game
    named = Cards.parse(" ".join(zones.values()).replace("/-1", ""))
    assert named <= table.deck, "a card is named twice"
    placed = {zone.name: "" for zone in table.zones} | zones
    placed[rest] = f"{table.deck - named} {placed[rest]}"
    unpack_position(table, {"zones": placed, "variables": {}})
    for name, value in variables.items():
        assert name in table.variable_names(), name
        setattr(table, name, value)
    history = History(table, [])
    for seat in history.viewers():
        history.recall(seat, memory_by_sight(table, seat, Cards.parse("")))
    return Match(table, dealt._chance, history, [], False)


def truth(match):
    """Every zone's real cards, from the bottom up."""
    zones = match._game.zones
    return {z.name: [card.name for card in (z.order if z.ordered else z.cards)] for z in zones}


def seen(match, seat, zone):
    """A zone as a seat sees it: `"? Qs ?"`."""
    return " ".join(str(card or "?") for card in match.view(seat).zones[zone])


def legal(match, seat):
    return {str(move) for move in match.moves(seat)}


def play(match, *moves):
    """Make moves for whoever is awaited first. `wait` runs the timer."""
    for move in moves:
        if move == "wait":
            match.wait()
        else:
            match.play(match.waiting[0], move)
    return match


def refusal(match, seat, move):
    """The key of the reason why a move is refused. It checks that nothing changed."""
    before = match.dumps()
    with pytest.raises(tapete.IllegalMove) as refused:
        match.play(seat, move)
    assert match.dumps() == before
    assert refused.value.explain("es") != refused.value.explain("en")
    return refused.value.reason.key


def points(items, players):
    return list(add_items((0,) * players, items))


def records(path):
    return [json.loads(line) for line in path.read_text("utf-8").splitlines()]


def random_step(match, luck: random.Random):
    """One move or wait. Verbs are equally likely, so that rare ones get their turn."""
    movers = [seat for seat in range(match.players) if match.moves(seat)]
    windows = [timer for timer in match._game.timers if not timer.clock]
    patience = 0.2 * bool(windows) if match.waiting else 0.8 if movers else 1
    if patience and luck.random() < patience:
        match.wait()
        return
    seat = luck.choice(match.waiting if match.waiting and luck.random() < 0.9 else movers)
    offer = luck.choice(match.moves(seat).alternatives())
    match.play(seat, offer[luck.randrange(len(offer))])


def walk(match, seed, *, steps=100_000):
    """Yield the match at each step of seeded play, partly random and partly by bots."""
    luck = random.Random(seed)
    bot = tapete.bot(luck.choice(["easy", "normal"]), seed=seed)
    wildness = luck.choice([1, 1, 0.3, 0.02])
    for _ in range(steps):
        yield match
        if match.over:
            return
        move = None
        if match.waiting and luck.random() > wildness:
            seat = luck.choice(match.waiting)
            move = bot.choose(match.view(seat))
        if move is None:
            random_step(match, luck)
        else:
            match.play(seat, move)
