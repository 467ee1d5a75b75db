"""The keyed shuffle: stable, uniform, secret, and blind to how earlier rounds went."""

import hashlib
import json
import pickle
import random
import secrets
from collections import Counter
from itertools import count, permutations

import pytest

import tapete
from tapete.engine.cards import DECK
from tapete.engine.chance import FastChance, KeyedChance, key_from
from tests.engine.odds import fits
from tests.tables import random_step, truth

KEY = bytes(range(32))


def shuffled(chance, cards=DECK):
    order = list(cards)
    chance.shuffle(order)
    return order


def test_the_shuffle_is_fisher_yates_over_keyed_blake2b():
    blocks = (hashlib.blake2b(f"3/{n}".encode(), key=KEY).digest() for n in count())
    stream, chance = (byte for block in blocks for byte in block), KeyedChance(KEY, 3)
    for _ in range(5):
        order = list(DECK)
        for last in range(51, 0, -1):
            fair = 256 // (last + 1) * (last + 1)
            other = next(byte for byte in stream if byte < fair) % (last + 1)
            order[last], order[other] = order[other], order[last]
        assert shuffled(chance) == order


def test_a_seed_deals_the_same_on_every_version():
    """Saved matches and published seeds depend on these values."""
    assert str(shuffled(KeyedChance(KEY, 0))[:8]) == "[Qs, 2h, 6s, Kc, 9s, Ks, 7d, 9c]"
    view = tapete.new("hearts", seed=7).view(0)
    assert (view.dealer, str(view.hand)) == (1, "8c Tc Kc 2d Qd 5h 9h Jh 3s 4s 5s 6s Js")
    fast = FastChance(7)
    assert [fast.below(1000) for _ in range(4)] == [185, 823, 638, 112]


@pytest.mark.parametrize("used", [1, 63, 64, 65, 128])
def test_a_stream_resumes_at_any_byte(used):
    chance = KeyedChance(KEY, 0)
    whole = [chance.below(256) for _ in range(200)]
    resumed = KeyedChance(KEY, 0, used)
    assert [resumed.below(256) for _ in range(used, 200)] == whole[used:]


@pytest.mark.parametrize("limit", [0, -1, 257])
def test_a_limit_beyond_a_byte_is_refused(limit):
    with pytest.raises(ValueError, match=str(limit)):
        KeyedChance(KEY, 0).below(limit)


@pytest.mark.parametrize(
    "source",
    [lambda n: KeyedChance(key_from(n), 0), lambda n: KeyedChance(KEY, n), FastChance],
    ids=["keys", "rounds", "fast"],
)
def test_every_order_of_four_cards_is_as_likely(source):
    cards = list(DECK)[:4]
    orders = Counter(tuple(shuffled(source(n), cards)) for n in range(6000))
    assert fits(orders, dict.fromkeys(permutations(cards), 1))


def test_every_card_is_as_likely_in_every_place(amount):
    deals = [shuffled(KeyedChance(key_from(seed), 0)) for seed in range(amount(1500, 20_000))]
    places = Counter(place for deal in deals for place in enumerate(deal))
    assert fits(places, {(at, card): 1 for at in range(52) for card in DECK})


def test_a_limit_that_does_not_divide_a_byte_is_unbiased():
    chance = KeyedChance(KEY, 0)
    assert fits(Counter(chance.below(104) for _ in range(20_000)), dict.fromkeys(range(104), 1))


def test_the_measure_of_fit_notices_a_plain_remainder():
    chance = KeyedChance(KEY, 0)
    biased = Counter(chance.below(256) % 104 for _ in range(20_000))
    assert not fits(biased, dict.fromkeys(range(104), 1))


def key_of(match):
    return bytes.fromhex(json.loads(match.dumps())["chance"]["key"])


def test_an_unseeded_match_takes_256_bits_from_the_system(monkeypatch):
    assert key_of(tapete.new("hearts")) != key_of(tapete.new("hearts"))
    monkeypatch.setattr(secrets, "token_bytes", lambda size: bytes(range(size)))
    assert key_of(tapete.new("hearts")) == bytes(range(256 // 8))


@pytest.mark.parametrize("game", tapete.games())
def test_the_key_is_in_no_view_and_no_sampled_world(game):
    match = tapete.new(game)
    key = key_of(match)
    assert key.hex() not in repr(match)
    for seat in [None, *range(match.players)]:
        view = match.view(seat)
        everything = pickle.dumps(view) + json.dumps(view.to_dict()).encode()
        assert key not in everything
        assert key.hex().encode() not in everything
        assert key not in (key_of(view.sample()), key_of(view.sample(0)))


@pytest.mark.parametrize("game", ["hearts", "cabo", "casino"])
def test_a_deal_does_not_depend_on_earlier_play(game):
    deals, first_rounds = [], set()
    for way in range(3):
        match, luck = tapete.new(game, seed=5), random.Random(way)
        opening = truth(match)
        match._game.chance.shuffle(list(DECK)[: 20 * way])  # As recycling a stock does.
        while not match.rounds:
            random_step(match, luck)
        first_rounds.add(match.view(None).sheet[0].entry)
        deals.append(truth(match))
    assert len(first_rounds) > 1
    assert deals[0] == deals[1] == deals[2] != opening
