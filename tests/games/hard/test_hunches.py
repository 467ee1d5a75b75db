import random
from collections import Counter

import pytest

import tapete
from tapete.engine.cards import DECK, HEARTS, Cards
from tapete.engine.chance import FastChance
from tapete.search import tallies
from tapete.search.hunches import Hunches
from tapete.search.playbook import Playbook
from tapete.search.worlds import Worlds
from tests.tables import walk


def following(view, luck):
    hunches = Hunches(view, luck)
    for event in view.history:
        hunches.follow(event)
    return hunches


@pytest.mark.parametrize("game", ["durak", "president", "palace", "crazy_eights"])
def test_a_rearranged_world_still_fits_memory(game):
    luck = FastChance(0)
    for step, match in enumerate(walk(tapete.new(game, 3, seed=1), 1, steps=150)):
        if step % 15 or match.over:
            continue
        view = match.view(0)
        hunches, world = following(view, luck), Worlds(view, Playbook(), luck).draw()
        hunches.doubt(1, HEARTS.cards, 0.1)
        hunches.arrange(world)
        assert Cards.collect([card for zone in world.zones for card in zone.cards]) == world.deck
        for zone in world.zones:
            assert len(zone.cards) == len(view.zones[zone.name])
            assert view.memory.certain(zone.name) <= zone.cards
            assert zone.cards.distinct() <= view.memory.possible(zone.name)
            assert all(c in view.memory.possible(zone.name, at) for at, c in enumerate(zone.order))


def test_a_doubted_card_turns_up_at_the_odds_given():
    view, luck = tapete.new("crazy_eights", 2, seed=0).view(0), FastChance(0)
    hunches, worlds = following(view, luck), Worlds(view, Playbook(), luck)
    hunches.doubt(1, HEARTS.cards, 0.25, latest=1)
    hunches.doubt(1, DECK, 0.5)
    unseen, held = view.memory.possible("hand:1"), Counter()
    for _ in range(300):
        world = worlds.draw()
        hunches.arrange(world)
        held.update(card.suit for card in world.hands[1].cards)
    hearts, others = len(unseen.of(HEARTS)), len(unseen - HEARTS.cards)
    in_latest = 0.25 * hearts / (0.25 * hearts + others)
    expected = in_latest + 6 * (hearts - in_latest) / (len(unseen) - 1)
    assert held[HEARTS] / 300 == pytest.approx(expected, abs=0.15)


def test_tallies_count_as_lists_do():
    luck = random.Random(0)
    for _ in range(100):
        held = [luck.randrange(5) for _ in range(13)] + [1]
        tally = sum(count << 4 * step for step, count in enumerate(held))
        assert tallies.total(tally) == sum(held)
        assert tallies.count(tally) == tally.bit_count()
        assert tallies.lowest_step(tally) == next(at for at, count in enumerate(held) if count)
        for step, count in enumerate(held):
            assert tallies.at_step(tallies.ranks_with(tally, 2), step) == (count >= 2)
            assert tallies.at_step(tallies.whole_ranks(tally), step) == 15 * (count > 0)
