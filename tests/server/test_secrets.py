"""Nobody is sent what they may not know, and nobody takes another's seat."""

import itertools
import json
import random
import secrets
from collections import Counter

import pytest

import tapete
from tapete.engine.cards import DECK
from tapete.engine.view import View
from tapete.server.hosting import thinking
from tests.server.house import Guest, House, begun, refused
from tests.tables import truth, walk

pytestmark = [pytest.mark.anyio, pytest.mark.long]

PLAYERS = {
    game: min(each.players, key=lambda n: abs(n - 3)) for game, each in tapete.games().items()
}


def looks_alike(one, other, seat):
    mine, theirs = one.view(seat), other.view(seat)
    return (mine.to_dict(), mine.history) == (theirs.to_dict(), theirs.history)


def twin(match, viewer, mover, move):
    """A match with other hidden cards, and a move in it that the viewer cannot tell from `move`."""
    after = match.copy()
    after.play(mover, move)
    for seed in range(0 if after.over or after.rounds > match.rounds else 200):
        world = match.view(viewer).sample(seed)
        like = move if move in world.moves(mover) else world.moves(mover)[0]
        played = world.copy()
        played.play(mover, like)
        if looks_alike(after, played, viewer) and truth(after) != truth(played):
            return world, like
    return None


def twins(game, viewer, stride):
    luck = random.Random(0)
    walks = (walk(tapete.new(game, PLAYERS[game], seed=seed), seed, steps=200) for seed in range(3))
    steps = itertools.chain.from_iterable(walks)
    for match in itertools.islice((each for each in steps if each.waiting), 0, None, stride):
        mover = luck.choice(match.waiting)
        move = luck.choice(match.moves(mover))
        if other := twin(match, viewer, mover, move):
            real = match.copy()
            real._undoable.clear()  # A sampled world has no moves to take back.
            yield mover, (real, move), other


async def all_that_is_sent(match, viewer, mover, move):
    async with House() as house:
        guests = await house.sit_at(match)
        guest = guests[0].spectator() if viewer is None else guests[viewer]
        verbs = [str(move).split()[0]] if viewer == mover else []
        tries = ["play Qs", "pass 2c 3c 4c", "trail Ah", "move Kd 1", "spy 1.9", "flip 2c"]
        tries += [f"{verb} {card}" for verb in verbs for card in DECK.listed()[::9]]
        async with guest.stream() as stream:
            sent = [await guest.state(), await guest.state(lang="en")]
            for tried in tries:
                objection = await guest.ask("GET", "/objection", params={"move": tried})
                sent.append((objection.status_code, objection.text))
                if objection.is_error:
                    sent.append((await guest.try_move(tried, seq=0)).text)
            moving = await begun(guests[mover].move(str(move), seq=0))
            await house.clock.advance(0 if moving.done() else 250)
            answer = await moving
            sent += [await guest.state(since=0), await stream.events(), viewer == mover and answer]
        return sent


@pytest.mark.parametrize("viewer", [0, None])
@pytest.mark.parametrize("game", PLAYERS)
async def test_swapping_hidden_cards_changes_nothing_that_is_sent(seeded, amount, game, viewer):
    found = list(itertools.islice(twins(game, viewer, amount(7, 6)), amount(1, 2)))
    assert found
    for mover, *worlds in found:
        one, other = [await all_that_is_sent(match, viewer, mover, move) for match, move in worlds]
        assert one == other


@pytest.mark.parametrize("game", ["hearts", "cabo", "casino", "ratscrew"])
async def test_a_bot_moves_alike_and_as_soon_whatever_it_cannot_see(seeded, monkeypatch, game):
    asked = []

    def decide(level, seed, view, effort=1, sound=thinking.decide):
        asked.append((type(view), view.seat))
        return sound(level, seed, view)

    async def first_move(match):
        async with House() as house:
            (marta,) = await house.sit_at(match, 1)
            async with marta.stream():
                while not (await house.store.load("LUNA")).seq:
                    assert house.clock.now() < 5000
                    await house.clock.advance(50)
            history = (await house.record("LUNA"))["match"]["history"]
            return house.clock.now(), [each for each in history if each[0] == "played"][-1]

    monkeypatch.setattr(thinking, "decide", decide)
    steps = itertools.islice(walk(tapete.new(game, PLAYERS[game], seed=4), 4), 10, None)
    match = next(each for each in steps if each.waiting == (1,))
    worlds = [match, match.view(1).sample(1), match.view(1).sample(2)]
    assert truth(worlds[0]) != truth(worlds[1]) != truth(worlds[2])
    moves = [await first_move(world) for world in worlds]
    assert moves[0] == moves[1] == moves[2]
    assert (View, 1) in asked and (View, 0) not in asked


async def test_no_key_seed_or_token_is_sent_and_no_token_is_stored():
    async with House() as house:
        marta, abuela = await house.start("hearts", 2, ["normal"])
        async with marta.stream() as stream:
            sent = [await marta.move(await marta.first_move()), await marta.spectator().state()]
            await house.clock.advance(2000)
            sent += [await stream.events(), (await house.http.get(f"/r/{marta.code}")).text]
        record = await house.record(marta.code)
    kept = [record["match"]["chance"]["key"], str(record["sitting"]["players"][2]["bot_seed"])]
    kept += [
        marta.token,
        abuela.token,
        *[person["token_digests"][0] for person in record["people"]],
    ]
    assert not [secret for secret in kept if secret in json.dumps(sent)]
    assert marta.token not in json.dumps(record)


async def test_live_deals_come_from_a_fresh_secret_key_and_are_uniform(monkeypatch):
    luck, issued, deals, held = random.Random(5), [], 200, Counter()

    def token_bytes(count):
        issued.append(luck.randbytes(count))
        return issued[-1]

    async with House() as house:
        marta, *_ = await house.open_room(4)
        monkeypatch.setattr(secrets, "token_bytes", token_bytes)
        for _ in range(deals):
            started = await marta.post("/match", game="hearts", seed=1, deck=str(DECK))
            assert (await house.record(marta.code))["match"]["chance"]["key"] == issued[-1].hex()
            held.update(started.json()["view"]["hand"])
            await marta.ask("DELETE", "/match")
    assert len({key for key in issued if len(key) * 8 == 256}) == deals
    variance = deals * (1 / 4) * (3 / 4) * (52 / 51)
    chi_squared = sum((held[card.name] - deals / 4) ** 2 for card in DECK) / variance
    assert 25 < chi_squared < 88  # With 51 degrees of freedom, 0.1% lies beyond each.


@pytest.mark.parametrize("name", ["Abuela", "abuela", " ABUELA "])
async def test_a_name_does_not_open_its_owners_seat(house, name):
    marta, _ = await house.start("casino", 2)
    answer = await marta.spectator().post("/players", name=name)
    assert refused(answer) == (409, "name_taken")
    assert "set-cookie" not in answer.headers


async def test_the_link_alone_shows_no_hand_and_changes_nothing(house):
    marta, _ = await house.start("casino", 2)
    (elsewhere,) = await house.open_room()
    digest = (await house.record(marta.code))["people"][0]["token_digests"][0]
    watched = await marta.spectator().state(seat=0, name="Marta")
    assert (watched["seat"], watched["you"], watched["view"]["hand"]) == (None, None, [])
    for token in (None, "Marta", marta.code, digest, elsewhere.token):
        stranger = Guest(house, marta.code, token)
        for method, path in [
            ("POST", "/moves"),
            ("POST", "/undo"),
            ("POST", "/match"),
            ("DELETE", "/match"),
            ("PATCH", "/setup"),
            ("DELETE", "/players/1"),
            *[("POST", f"/{each}") for each in ("dismissals", "deal", "bots", "swaps", "partners")],
            *[("POST", f"/{each}") for each in ("ending", "skipping", "phrases", "phone/players")],
            *[("PUT", f"/{each}") for each in ("seats/0/bot", "seats/0/person", "phone/holder")],
            ("PATCH", "/players/0"),
            ("GET", "/objection?move=x"),
            *([("GET", ""), ("GET", "/events")] if token else []),
        ]:
            assert refused(await stranger.ask(method, path, json={})) == (401, "not_in_room")
    assert await marta.seq() == watched["seq"]
