"""All that each seat and a spectator are sent, in every game, names no card hidden from them.

It follows first rounds only: later, a card may be named for where it was the round before.
"""

import random
import re
from contextlib import AsyncExitStack

import pytest

import tapete
from tapete.engine.cards import Card
from tapete.engine.wording import catalogue
from tapete.engine.zones import includes
from tapete.server.showing import state
from tests.server.house import House, begun, filled
from tests.server.test_secrets import PLAYERS

pytestmark = [pytest.mark.anyio, pytest.mark.long]

A_CARD = re.compile(r"\b(?:[2-9TJQKA][cdhs]|Jk)\b")


def cards_in(data, key=""):
    """In a view, a scene, a flight or a sentence. Trio's are ranks, known by where they stand."""
    if isinstance(data, dict):
        if data.get("rank") and "suit" in data:
            return {data["rank"] + data["suit"]}
        zones = key == "zones"
        return {c for name, part in data.items() for c in cards_in(part, "card" if zones else name)}
    if isinstance(data, list):
        return {card for part in data for card in cards_in(part, key)}
    is_a_card = isinstance(data, str) and key in ("card", "cards", "hand") and Card.named(data)
    return {data} if is_a_card or (isinstance(data, str) and A_CARD.fullmatch(data)) else set()


def ever_shown(match, seat):
    """By the full log, where each card that moved or was shown says who saw it."""
    events = [event for event in match._history.log if hasattr(event, "audience")]
    return {card.name for each in events if includes(each.audience, seat) for card in each.cards}


def named_by_the_rules(match):
    """Such as the Q♠ of Hearts. Naming one does not say where it is."""
    texts = " ".join(catalogue("es", match.game).values())
    opening = {str(card) for card in [getattr(match._game, "lowest_club", None)]}
    return {card for card in re.findall(r"\[(\w\w)\]", texts)} | opening


async def overheard(game, seed, moves):
    """Yields the cards that each viewer was just sent, and that were hidden from them."""
    luck, match = random.Random(seed), tapete.new(game, PLAYERS[game], seed=seed)
    async with House() as house, AsyncExitStack() as open_streams:
        guests = dict(enumerate(await house.sit_at(match)))
        guests[None] = guests[0].spectator()
        streams = {s: await open_streams.enter_async_context(g.stream()) for s, g in guests.items()}
        offers, answers = {}, {}
        for _ in range(moves):
            match = await house.saved_match("LUNA")
            if match.rounds:
                return
            for seat, guest in guests.items():
                sent = [data for _, data in await streams[seat].events()]
                sent += [answers.pop(seat, None), await guest.state(since=0)]
                offers[seat] = sent[-1]["view"]["offers"]
                for path in ("/log?until=999", "/hint") if luck.random() < 0.2 else ():
                    sent.append((await guest.ask("GET", path)).json())
                named = cards_in(sent)
                yield named, named - ever_shown(match, seat) - named_by_the_rules(match)
            movers = [seat for seat in guests if offers[seat]]
            if movers and (match.waiting or luck.random() < 0.5):
                seat = luck.choice([each for each in movers if each in match.waiting] or movers)
                moving = await begun(guests[seat].try_move(filled(luck.choice(offers[seat]), luck)))
                await house.clock.advance(0 if moving.done() else 800)
                answers[seat] = (await moving).json()
            else:
                await house.clock.advance(6000)


@pytest.mark.parametrize("game", PLAYERS)
async def test_no_hidden_card_is_sent(seeded, amount, game):
    heard = [each async for each in overheard(game, 1, amount(8, 50))]
    assert any(named for named, _ in heard)
    assert not set().union(*(hidden for _, hidden in heard))


async def test_a_planted_leak_is_heard(seeded, monkeypatch):
    def with_the_top_of_the_stock(room, hosted, sound=state._clocks):
        return sound(room, hosted) | {"next": hosted.match._game.stock.top}

    monkeypatch.setattr(state, "_clocks", with_the_top_of_the_stock)
    assert all([hidden async for _, hidden in overheard("gin_rummy", 1, 2)])
