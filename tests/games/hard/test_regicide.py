import random

import pytest

import tapete
from tapete.engine.cards import JOKER
from tapete.engine.chance import FastChance
from tapete.games.regicide.combat import every_play
from tapete.games.regicide.rules import DISCARD, JESTER, NEXT, Phase
from tapete.games.regicide.siege import HEARTS, JESTERS, Siege, bits_of, plays_of
from tests.games.test_regicide import ASIDE, STRICT, facing
from tests.tables import play


def choice(match, seat=0):
    return str(tapete.bot("hard", seed=0, effort=0.0002).choose(match.view(seat)))


def cards_in(hand):
    return hand & ~JESTERS, (hand & JESTERS).bit_count()


def facts(siege, healed):
    """Which discards a heart returns is luck, so after one only the numbers must agree."""
    if siege.over:
        return siege.beaten
    numbers = [siege.beaten, siege.health, siege.shield, siege.immune, siege.turn, siege.yields]
    numbers += [siege.suffering, siege.naming, siege.aside, siege.enemy, siege.played]
    if healed:
        return [*numbers, len(siege.tavern), [hand.bit_count() for hand in siege.hands]]
    return [*numbers, len(siege.tavern), [cards_in(hand) for hand in siege.hands], siege.discards]


@pytest.mark.parametrize(
    ("players", "options"), [(1, {}), (1, ASIDE), (1, STRICT), (2, {}), (3, {}), (4, STRICT)]
)
def test_the_fast_model_follows_the_rules(players, options):
    luck, bot = random.Random(0), tapete.bot("hard", seed=0, effort=0.0002)
    for seed in range(1):
        match = tapete.new("regicide", players, seed=seed, options=options)
        while not match.over:
            view = match.view(match.waiting[0])
            move = luck.choice(list(view.moves)) if luck.random() < 0.1 else bot.choose(view)
            world = match.copy()._game
            world.chance = FastChance(0)
            siege, cards = Siege(world), bits_of(move.cards)
            plays = [bits_of(each) for each in every_play(view.hand) if JOKER not in each]
            assert sorted(plays_of(siege.hand())) == sorted(plays)
            if move.uses(NEXT):
                siege.begin_turn(int(move.words[0]))
            elif move.uses(JESTER):
                siege.use_jester_aside()
            elif move.uses(DISCARD):
                siege.pay(cards)
            else:
                siege.play(cards)
            match.play(view.seat, move)
            assert facts(siege, cards & HEARTS) == facts(Siege(match._game), cards & HEARTS)


def test_it_recruits_an_enemy_rather_than_overkill_it():
    assert choice(facing("Jh", "7s 9c Ts 4d 2h", health=7)) == "play 7s"


def test_it_finds_the_only_play_that_it_survives():
    assert choice(facing("Kh", "Ts 6h 5c", beaten=8)) == "play Ts"


def test_it_keeps_its_last_diamond_when_it_pays():
    match = facing("Jh", "Td 6h 5c 2s", phase=Phase.SUFFERING)
    assert choice(match) == "discard 5c 6h"


def test_it_keeps_a_jester_aside_while_its_hand_can_fight():
    assert choice(facing("Jh", "Tc 9s 8d 7h", options=ASIDE, zones={"aside": "Jk Jk"})) != "jester"


def test_it_gives_the_turn_to_whoever_asked_for_it():
    match = play(facing("Jh", "Jk 2c 3c", "4c 5c 6c", "7c"), "play Jk")
    match.play(2, "volunteer")
    assert choice(match) == "next 2"
