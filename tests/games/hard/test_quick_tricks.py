"""The quick models of the trick games agree with their rules, and the worlds with the evidence."""

import random

import pytest

import tapete
from tapete.engine.cards import Cards
from tapete.engine.chance import FastChance
from tapete.games.euchre.quick import QuickEuchre
from tapete.games.hearts.quick import QuickHearts
from tapete.games.oh_hell.quick import QuickOhHell
from tapete.games.spades.quick import QuickSpades
from tapete.mechanics.bits import count
from tapete.search.tricks.card_bits import bits_of, without, without_equals
from tapete.search.tricks.contest import Endgame
from tapete.search.tricks.instinct import instinct_for
from tapete.search.tricks.model import OVER, PLAYING
from tapete.search.tricks.worlds import Imagination, TrickWorlds

MODELS = {
    "hearts": QuickHearts,
    "spades": QuickSpades,
    "euchre": QuickEuchre,
    "oh_hell": QuickOhHell,
}
TABLES = [
    ("hearts", 3, {"jack_of_diamonds": True}),
    ("hearts", 4, {}),
    ("hearts", 5, {}),
    ("spades", 4, {"blind_nil": False, "target_score": 1}),
    ("euchre", 4, {}),
    ("euchre", 4, {"stick_the_dealer": True}),
    ("oh_hell", 3, {"min_cards": 18, "max_cards": 18}),
    ("oh_hell", 7, {"min_cards": 7, "max_cards": 7, "soft_scoring": True}),
]
tables = pytest.mark.parametrize(("game", "players", "options"), TABLES)


def model_of(match):
    """With every card face up."""
    game = match._game
    return MODELS[game.id](game, match.waiting[0], instinct_for(game.id))


def any_move(match, luck):
    """Passes are common enough that Euchre reaches its second lap."""
    moves = match.moves(match.waiting[0])
    return moves.at(0) if str(moves.at(0)) == "pass" and luck.random() < 0.7 else luck.choice(moves)


def position(model):
    players = [player.hand for player in model.players]
    return players, model.mover.seat, model.unplayed, model.tricks_left, model.options()


@tables
def test_a_model_allows_and_scores_what_the_rules_do(game, players, options, amount):
    for seed in range(amount(6, 100)):
        match, luck = tapete.new(game, players, seed=seed, options=options), random.Random(seed)
        model = model_of(match)
        while not match.rounds:
            seat, move = match.waiting[0], any_move(match, luck)
            assert model.mover.seat == seat
            if model.stage == PLAYING:
                legal = Cards.collect([each.card for each in match.moves(seat)])
                assert model.choices(model.playable()) == model.choices(model.bits(legal))
                assert position(model) == position(model_of(match))
            model.act_all(model.option_of(move))
            match.play(seat, move)
        assert model.stage == OVER
        goes_on, gains = model.settle(), [round(player.gain) for player in model.players]
        if game != "spades" or not goes_on:  # Or else the bags count against a side already.
            assert gains == [-score if game == "hearts" else score for score in match.scores]


@tables
def test_a_world_fits_the_memory_and_can_be_played_out(game, players, options, amount):
    for seed in range(amount(1, 20)):
        match, luck = tapete.new(game, players, seed=seed, options=options), random.Random(seed)
        while not match.rounds:
            if luck.random() < 0.1:
                view, truth = match.view(match.waiting[0]), model_of(match)
                world = TrickWorlds(Imagination(view, MODELS[game]), FastChance(seed)).draw()
                for seat, player in enumerate(world.players):
                    zones = [
                        name for name in (f"hand:{seat}", f"passed:{seat}") if name in view.zones
                    ]
                    assert count(player.hand) == sum(len(view.zones[name]) for name in zones)
                    assert not without(player.hand, truth.bits(view.memory.possible(zones[0])))
                assert world.options() == truth.options()
                world.play_out()
                assert world.tricks_left in (0, world.size)
            match.play(match.waiting[0], any_move(match, luck))


def test_cards_are_equal_when_only_gone_cards_lie_between_them():
    def distinct(cards, others):
        return without_equals(bits_of(Cards.parse(cards)), bits_of(Cards.parse(others)))

    assert distinct("4c 5c 9c Ac 2d Jk Jk", "Tc") == bits_of(Cards.parse("4c Ac 2d Jk"))
    assert distinct("As Jk", "") == bits_of(Cards.parse("As Jk"))


def best_for_the_first_side(match):
    """Minimax through the real rules."""
    if match.rounds:
        return match.scores[0] - match.scores[1]
    seat, results = match.waiting[0], []
    for move in match.moves(seat):
        line = match.copy()
        line.play(seat, move)
        results.append(best_for_the_first_side(line))
    return min(results) if seat % 2 else max(results)


def for_points(*position):
    model = QuickEuchre(*position)
    model.stake = 0.0
    return model


def test_the_endgame_agrees_with_brute_force(amount):
    for seed in range(amount(8, 100)):
        match, luck = (
            tapete.new("euchre", seed=seed, options={"stick_the_dealer": True}),
            random.Random(seed),
        )
        while len(match.view(match.waiting[0]).hand) > 3 or len(match._game.trick) < 2:
            match.play(match.waiting[0], luck.choice(match.moves(match.waiting[0])))
        endgame = Endgame(Imagination(match.view(match.waiting[0]), for_points))
        worths = endgame.worths(for_points(match._game, match.waiting[0], instinct_for("euchre")))
        assert round(worths[0]) == best_for_the_first_side(match)


@tables
def test_a_search_sees_only_the_view(game, players, options, amount):
    bot = tapete.bot("hard", seed=1, effort=0.002)
    for seed in range(amount(1, 10)):
        match, luck = tapete.new(game, players, seed=seed, options=options), random.Random(seed)
        while not match.rounds:
            view = match.view(match.waiting[0])
            if luck.random() < amount(0.02, 0.2):
                assert bot.choose(view) in view.moves
                assert bot.choose(view) == bot.choose(view.sample(seed).view(view.seat))
            match.play(view.seat, any_move(match, luck))


def test_worlds_give_the_good_cards_to_whoever_bid_for_them():
    match = tapete.new("spades", seed=3, dealer=3, options={"blind_nil": False})
    for move in ("bid 6", "nil", "bid 3"):
        match.play(match.waiting[0], move)
    worlds = TrickWorlds(Imagination(match.view(3), QuickSpades), FastChance(0))
    honours, held = bits_of(Cards.parse("Ac Ad Ah Js Qs Ks As")), [0, 0]
    for _ in range(40):
        world = worlds.draw()
        for seat in (0, 1):
            held[seat] += count(world.players[seat].hand & honours)
    assert held[0] > 2 * held[1]
