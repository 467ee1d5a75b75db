"""The sampler's frequencies against enumeration, on endings small enough to list."""

import random
from collections import Counter
from itertools import permutations, product

import pytest
from hypothesis import given
from hypothesis import strategies as st

import tapete
from tapete.engine.cards import Card, Cards
from tapete.engine.chance import FastChance
from tapete.engine.events import Gathered
from tapete.engine.history import History
from tapete.engine.sampler import Sampler
from tapete.engine.sharing import Group, Loose, Stirred
from tapete.engine.table import Table
from tapete.engine.zones import SeenBy
from tests.engine.odds import fits
from tests.tables import truth, walk

DRAWS = 2500


class Ending:
    """Three hands, a face-down row and a pile, with the stock holding `deck` from the top."""

    def __init__(self, deck):
        self.table = table = Table(3, Cards.parse(" ".join(deck)))
        self.hands = table.zone_per_seat("hand", SeenBy.OWNER)
        self.row = table.zone("row", SeenBy.NOBODY, ordered=True)
        self.pile = table.zone("pile", SeenBy.EVERYONE, ordered=True)
        table.dealer, table.chance = 2, FastChance(0)
        table.stock.cards, table.stock.order = table.deck, [Card.parse(c) for c in deck[::-1]]
        table.hide(table.stock)
        self.history = History(table, [Gathered()])

    def memory(self, seat=None):
        return self.history.witness(seat).memory

    def layout(self):
        return tuple(str(zone.order if zone.ordered else zone.cards) for zone in self.table.zones)

    def draws(self, fresh, count=DRAWS):
        """With `fresh`, each is the very first draw of a new sampler from a new seed."""
        sampler, chance, seen = Sampler(self.memory()), FastChance(1), Counter()
        for seed in range(count):
            if fresh:
                sampler, chance = Sampler(self.memory()), FastChance(seed)
            sampler.deal(self.table, chance)
            seen[self.layout()] += 1
        return seen


def compare(deck, story, fresh=False):
    """Tell the story over every order of the deck. Those that look the same are the truth."""

    def told(order):
        ending = Ending(order)
        return ending if story(ending) is not False else None

    real = told(deck.split())
    heard = real.history.witness(None).events
    expected = Counter(
        ending.layout()
        for ending in map(told, permutations(deck.split()))
        if ending and [event.as_seen_by(None) for event in ending.history.log] == heard
    )
    seen = real.draws(fresh)
    assert set(seen) == set(expected)
    assert fits(seen, expected)
    return expected


@pytest.mark.parametrize("fresh", [False, True], ids=["one sampler", "first draws"])
def test_voids_in_three_hands(fresh):
    def story(ending):
        ending.table.deal_out(ending.hands)
        for hand, void in zip(ending.hands, ("2c 3c", "2d 3d", "2h"), strict=True):
            if hand.cards & Cards.parse(void):
                return False
            ending.table.show_lack(hand, Cards.parse(void))

    assert len(compare("2d 2c 3c 2h 2s 3d", story, fresh)) == 14


@pytest.mark.parametrize("fresh", [False, True], ids=["one sampler", "first draws"])
def test_both_jokers_unseen(fresh):
    def story(ending):
        ending.table.deal_out(ending.hands, 1)
        ending.table.draw(ending.table.stock, ending.hands[0])

    expected = compare("Jk Jk 2c 3c 4c", story, fresh)
    together = sum(n for layout, n in expected.items() if "Jk Jk" in layout)
    assert together / expected.total() == 1 / 10


def test_one_joker_seen_and_the_other_not():
    def story(ending):
        table = ending.table
        table.deal_out(ending.hands, 1)
        table.draw(table.stock, ending.row, face_up=True)
        table.hide(ending.row)
        table.draw(table.stock, ending.row)

    assert len(compare("2c Jk 3c Jk 4c", story)) == 24


def test_a_joker_seen_twice_may_be_either_copy():
    """Seen going into the stock and then coming out, it tells nothing of the other one."""
    ending = Ending(["Jk", "2c", "Jk", "3c"])
    table = ending.table
    table.draw(table.stock, ending.pile)
    table.draw(table.stock, ending.row)
    table.draw(ending.pile, table.stock)
    table.shuffle(table.stock)
    table.put(Card.parse("Jk"), table.stock, ending.pile)
    expected = {
        (f"[{a}, {b}]", "", "", "", f"[{c}]", "[Jk]")
        for a, b, c in permutations(["Jk", "2c", "3c"])
    }
    assert set(ending.draws(False, 200)) == expected


def test_a_known_card_when_an_unseen_one_leaves_its_hand():
    """As Euchre's dealer takes the upcard and discards: it is in the hand or the discard."""
    ending = Ending(["2c", "3c", "4c", "5c", "6c", "Js"])
    table, dealer = ending.table, ending.hands[2]
    table.deal_out(ending.hands, 1)
    table.draw(table.stock, dealer)
    table.shift(table.stock, 0, dealer, face_up=True)
    table.put(Card.parse("4c"), dealer, ending.row)
    assert "Js" not in ending.memory().certain("hand:2")
    assert "Js" in ending.memory(2).certain("hand:2")
    expected = Counter()
    for stock, first, second, *held in permutations(["2c", "3c", "4c", "5c", "6c"]):
        for discard in [*held, "Js"]:
            kept = str(Cards.parse(" ".join([*held, "Js"])) - Cards.parse(discard))
            expected[f"[{stock}]", first, second, kept, f"[{discard}]", "[]"] += 1
    assert fits(ending.draws(False), expected)


def test_a_shuffle_forgets_the_order_but_not_the_cards():
    ending = Ending(["2c", "3c", "4c", "5c", "6c"])
    for _ in range(3):
        ending.table.draw(ending.table.stock, ending.row, face_up=True)
    assert str(ending.memory().known("row")) == "[2c, 3c, 4c]"
    ending.table.shuffle(ending.row)
    assert ending.memory().known("row") == [None] * 3
    assert ending.memory().certain("row") == Cards.parse("2c 3c 4c")
    seen = ending.draws(False, 600)
    assert len(seen) == 6 * 2
    assert fits(seen, dict.fromkeys(seen, 1))


@given(st.integers(0, 10**6))
def test_whatever_happens_to_copies_the_true_deal_can_be_drawn(seed):
    luck = random.Random(seed)
    ending = Ending(luck.sample(["Jk", "Jk", "2c", "2c", "3c"], 5))
    table = ending.table
    for _ in range(14):
        source = luck.choice([zone for zone in table.zones if zone.cards])
        target = luck.choice([zone for zone in table.zones if zone is not source])
        table.put(luck.choice(list(source.cards)), source, target, face_up=luck.random() < 0.3)
        if luck.random() < 0.2:
            table.shuffle(table.stock)
    true = ending.layout()
    assert true in ending.draws(False, 300)


def test_a_memory_that_no_deal_fits_is_an_error():
    ending = Ending(["2c", "3c", "4c"])
    ending.table.deal_out(ending.hands)
    for hand in ending.hands:
        ending.table.show_lack(hand, Cards.parse("2c"))
    with pytest.raises(ValueError, match="no deal fits"):
        Sampler(ending.memory())


def test_worlds_of_a_real_hearts_ending_respect_every_void_shown():
    match = tapete.new("hearts", seed=3)
    next(m for m in walk(match, 0) if m.view(None).variables["tricks_played"] == 11)
    view = match.view(0)
    plays = [event for event in view.history if event.pack()[0] == "played"][4:]
    voids = {
        (play.seat, plays[at - at % 4].move.card.suit.letter)
        for at, play in enumerate(plays)
        if play.move.card.suit is not plays[at - at % 4].move.card.suit
    }
    worlds = [truth(view.sample(seed)) for seed in range(60)]
    assert {seat for seat, _ in voids} >= {1, 2, 3}
    assert truth(match) in worlds
    for world in worlds:
        assert not any(card[1] == suit for seat, suit in voids for card in world[f"hand:{seat}"])


@pytest.mark.parametrize("fresh", [False, True], ids=["one sampler", "first draws"])
def test_a_memory_too_tangled_to_count_is_stirred_to_the_same_odds(fresh):
    groups = [Group(tokens) for tokens in range(3)]
    for group in groups:
        group.room = 2
    allowed = [(1, 2), (1, 2), (0, 2), (0, 2), (0, 1), (0, 1, 2)]
    loose = [Loose(Card.parse("2c"), [groups[n] for n in each]) for each in allowed]
    deals = {deal for deal in product(*allowed) if sorted(deal) == [0, 0, 1, 1, 2, 2]}
    stirred, seen = Stirred(loose), Counter()
    for seed in range(800):
        drawn = (Stirred(loose) if fresh else stirred).draw(FastChance(seed))
        seen[tuple(group.tokens for group in drawn)] += 1
    assert set(seen) == deals
    assert fits(seen, Counter(deals))


def test_a_buried_card_may_be_anywhere_in_the_stock():
    def story(ending):
        ending.table.draw(ending.table.stock, ending.pile)
        ending.table.bury(ending.pile, ending.table.stock)

    ending = Ending(["8c", "2c", "3c"])
    story(ending)
    assert len(ending.draws(False, 200)) == 6


def test_cards_sorted_out_are_known_as_a_set_but_not_by_place():
    ending = Ending(["Kc", "2c", "Jc", "3c"])
    ending.table.sort_out(Cards.parse("Jc Kc"), ending.row)
    assert str(ending.row.order) == "[Jc, Kc]"
    assert str(ending.memory().certain("row")) == "Jc Kc"
    assert len(ending.draws(False, 200)) == 4
