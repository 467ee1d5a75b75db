import pytest

import tapete
from tapete.engine.cards import Cards
from tapete.engine.chance import FastChance
from tapete.games.president import hard, tells
from tapete.games.president.model import Model
from tapete.games.president.order import strength
from tapete.games.president.playbook import WEIGHTS, PresidentPlaybook
from tapete.search.worlds import Worlds
from tests.games.test_president import CRUEL, FOURS, exchanging, table
from tests.tables import play

SEARCHING = 0.045


def counted(match):
    for seat in range(match.players):
        match._history.witness(seat).memory.see(match._game.cleared.cards, "cleared", -1)
    return match


def choice(match, seat=0, effort=SEARCHING):
    return str(tapete.bot("hard", seed=1, effort=effort).choose(match.view(seat)))


def test_it_leads_its_sure_winner_before_its_last_low_card():
    assert choice(counted(table("3c 2c", "Kc", "Ac"))) == "play 2c"


def test_it_does_not_lead_a_single_that_lets_the_next_player_out():
    assert choice(counted(table("3c 5c 5d", "9c", "Tc"))) == "play 5c 5d"


@pytest.mark.parametrize(
    ("rival", "leads"),
    [
        ("3d 4d 6d 8d", {"3c", "4c", "5c 5d"}),
        ("3d 4d 6d", {"3c", "4c", "5c 5d", "8c", "9c 9d", "Kc"}),
    ],
)
def test_it_weighs_only_its_lowest_leads_until_someone_is_nearly_out(rival, leads):
    game = table("3c 4c 5c 5d 8c 9c 9d Kc", rival, "3h 4h 6h 8h")._game
    assert {str(move.cards) for move in hard._plays(game, game.hands[0].cards)} == leads


def test_it_bombs_out_of_turn_to_go_out_first():
    match = play(counted(table("9c Kc", "Tc Jc", f"{FOURS} 3c")), "play 9c")
    assert choice(match, 2) == f"play {FOURS}"


def test_it_keeps_a_bomb_while_a_low_card_is_on_the_pile_early_on():
    match = table("3c 5c 6c 7c 8c 9c Tc", "3d 5d 6d 7d 8d 9d Td", f"{FOURS} 3h 5h 7h 9h Jh Qh")
    assert choice(play(counted(match), "play 3c"), 2, effort=0.01) == "None"


def test_it_gives_back_lone_low_cards_and_keeps_its_set():
    match = exchanging("3c 3d 3h 4c 6d Kc Kd Ac", "5c 7c 8c 9c Qc", "5d 7d 8d Tc Jc 2c 2d")
    assert choice(counted(match), effort=0.01) == "give 4c 6d"


def test_the_poor_is_thought_to_hold_nothing_better_than_the_tribute():
    match, luck = tapete.new("president", 4, seed=7), FastChance(0)
    match._game.ranking = (0, 1, 2, 3)
    match._game.collect_tribute()
    view = match.view(0)
    least = min(strength(card) for card in view.variables["received"])
    worlds = Worlds(view, PresidentPlaybook(4, tells.read(view, luck)), luck)
    hands = [worlds.draw().hands[3].cards for _ in range(20)]
    better = Cards.collect([card for card in match._game.deck if strength(card) > least])
    assert better - view.hand
    assert sum(bool(hand & better) for hand in hands) <= 2


@pytest.mark.parametrize("options", [{}, CRUEL, {"bombs": False, "closing_cards": False}])
def test_the_model_ends_a_round_as_the_rules_do(options):
    for seed in range(3):
        match, luck = tapete.new("president", 4, seed=seed, options=options), FastChance(0)
        game, model = match._game, Model([WEIGHTS] * 4)
        playbook = PresidentPlaybook(4, tells.read(match.view(0), luck))
        model.load(game)
        model.play_out()
        while game.in_round:
            others = [s for s in range(4) if s not in game.waiting and game.moves(s)]
            bombers = [s for s in others if not game.passed and playbook.move(game, s).cards]
            seat = (bombers or game.waiting)[0]
            move = playbook.move(game, seat)
            assert move in game.moves(seat)
            game.apply(seat, move)
        order = game.sheet[-1].entry.exit_order
        assert [player.place for player in model.players] == [order.index(s) for s in range(4)]
