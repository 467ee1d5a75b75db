import pytest

import tapete
from tapete.engine.chance import FastChance
from tapete.games.crazy_eights import hard, tells
from tapete.games.crazy_eights.bot import REACTION_MS
from tapete.games.crazy_eights.faces import following
from tapete.games.crazy_eights.playbook import CrazyEightsPlaybook
from tapete.games.crazy_eights.rules import HOLD_MS
from tapete.search.worlds import Worlds
from tests.games.test_crazy_eights import UNO, table
from tests.tables import play

SEARCHING = 0.05


def choice(match, seat=0, effort=SEARCHING, seed=1):
    return str(tapete.bot("hard", seed=seed, effort=effort).choose(match.view(seat)))


def test_it_keeps_its_eight_to_go_out_with():
    assert choice(table("5c", "9c 8d", "3h 4h 6s 7s Kd")) == "play 9c"


def test_it_names_only_a_long_suit_unless_a_rival_is_about_to_go_out():
    def named(rival):
        moves = hard._sensible(table("5c", "8c 4d 7d Qd 9h", rival).view(0), 0)
        return [move.words[0] for move in moves if move.words]

    assert named("3h 4h 6s") == ["d"]
    assert named("3h") == ["c", "d", "h", "s"]


def test_it_makes_a_rival_with_one_card_draw():
    assert choice(table("5c", "2c Kc 9c", "3c", "4h 6h 7h", options=UNO)) == "play 2c"


@pytest.mark.parametrize("seed", range(10))
def test_it_always_calls_and_catches(seed):
    match = table("5c", "9c Kd", "3h 4h 6s", options=UNO)
    assert choice(match, seed=seed) == "last"
    assert choice(play(match, "play 9c"), 1, seed=seed) == "catch"


def test_it_reacts_within_the_pause_but_leaves_a_person_a_second_to_call():
    assert REACTION_MS["hard"].start >= 1000
    assert REACTION_MS["hard"].stop < min(HOLD_MS, REACTION_MS["normal"].stop)


def test_whoever_draws_is_thought_to_hold_nothing_that_fitted():
    match, luck = tapete.new("crazy_eights", 2, seed=0), FastChance(0)
    game, drawer = match._game, match.waiting[0]
    suit, fitting = game.suit, following(game.discards.top, game.suit)
    while drawer in match.waiting:
        plays = [move for move in match.moves(drawer) if move.cards]
        play(match, "draw" if "draw" in match.moves(drawer) else plays[0])
    view = match.view(1 - drawer)
    hunches, lacking = tells.read(view, luck)
    worlds = Worlds(view, CrazyEightsPlaybook(2, hunches, lacking), luck)
    hands = [worlds.draw().hands[drawer].cards for _ in range(40)]
    assert lacking[drawer] is suit
    assert sum(len(hand & fitting) for hand in hands) < len(hands) / 2  # By chance, two in each.
