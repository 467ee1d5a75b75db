import pytest

import tapete
from tapete.engine.cards import Cards
from tapete.engine.chance import FastChance
from tapete.games.palace import hard, tells
from tapete.games.palace.playbook import PalacePlaybook, prepare
from tests.games.test_palace import dealt, position
from tests.tables import play

SEARCHING = 0.05


def counted(match):
    for seat in range(match.players):
        match._history.witness(seat).memory.see(match._game.burnt.cards, "burnt", -1)
    return match


def choice(match, seat=0, effort=SEARCHING, seed=1):
    return str(tapete.bot("hard", seed=seed, effort=effort).choose(match.view(seat)))


def test_it_burns_with_a_ten_and_goes_out():
    assert choice(counted(position("4c Tc", "| Ac", pile="3d"))) == "play Tc"


def test_it_stops_a_rival_whose_last_card_is_in_view():
    assert choice(counted(position("4c Kc", "| 9c", pile="3d"))) == "play Kc"


@pytest.mark.parametrize(
    ("stock", "plays"),
    [("Ac", {"4c", "7c 7d", "Kc", "Kc Kd"}), ("", {"4c", "6c", "7c 7d", "Kc", "Kc Kd"})],
)
def test_it_never_splits_a_low_set_nor_skips_a_low_card_early_on(stock, plays):
    game = position("4c 6c 7c 7d Kc Kd", "3d 5d 9d", stock=stock)._game
    assert {str(move.cards) for move in hard._plays(game, 0)} == plays


def test_it_lays_its_best_cards_face_up():
    match = dealt("Ah Th 2h", "3d 4d 5d")
    while 0 in match.waiting:
        match.play(0, choice(match, effort=0.01))
    assert match.view(0).visible("face_up", 0) == Cards.parse("Ah Th 2h")


def test_it_never_undoes_a_trade():
    match = dealt("3h 4h 6h", "3d 4d 5d")
    match.play(0, "trade 3h 3")
    assert choice(match, effort=0.01) == "ready"


def test_a_position_that_comes_back_gets_another_move():
    match = counted(position("5c Kc | 3c", "4d 6d | 3d"))
    first = choice(match, effort=0.01)
    game = match._game
    play(match, first)
    game.pick_up(0)
    game.wait_for(0)
    match._forget_offer()
    assert match.view(0).hand == Cards.parse("5c Kc")
    assert choice(match, effort=0.01) != first


def test_the_model_ends_a_game_as_the_rules_do():
    compared = 0
    for seed in range(4):
        match = tapete.new("palace", 3, seed=seed)
        game = match._game
        prepare(game)
        playbook = PalacePlaybook(3, tells.read(match.view(None), FastChance(0)))
        playbook.outcome(game, 0)
        places = [player.place for player in playbook.model.players]
        if max(places) < 2:  # The same cards went round.
            continue
        read = len(game.log)
        while game.in_round:
            seat = game.waiting[0]
            move = playbook.move(game, seat)
            if move.verb == "flip":  # The model turns the last one.
                move = tapete.Move.parse(f"flip {game.blind_slots[seat][-1]}")
            assert move in game.moves(seat)
            game.apply(seat, move)
            for event in game.log[read:]:
                playbook.hunches.follow(event)
            read = len(game.log)
        compared += 1
        assert game.out == (places.index(1), places.index(2))
    assert compared
