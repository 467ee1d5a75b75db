"""Any order of joins, leaves, moves, retries, timers, outages and restarts keeps a room sound."""

import asyncio
import itertools
import json
import random

from hypothesis import Phase, settings
from hypothesis import strategies as st
from hypothesis.stateful import (
    RuleBasedStateMachine,
    initialize,
    invariant,
    precondition,
    rule,
    run_state_machine_as_test,
)
from sqlalchemy import select

from tapete import matches
from tapete.engine.chance import key_from
from tapete.server.storage.schema import steps
from tests.server.house import House, begun, filled
from tests.tables import truth

GAMES = ["hearts", "ratscrew", "cheat", "cabo", "durak", "the_mind", "crazy_eights"]
anyone = st.integers(0, 5)


class RoomMachine(RuleBasedStateMachine):
    def __init__(self):
        super().__init__()
        self.runner, self.ids, self.seq = asyncio.Runner(), itertools.count(), 0
        self.run, deals = self.runner.run, itertools.count()
        matches.secret_key = lambda: key_from(next(deals))
        self.house = House()
        self.guests = self.run(self.house.open_room(people=2))
        self.code = self.guests[0].code
        self.acknowledged = []

    def teardown(self):
        self.run(self.house.__aexit__())
        self.runner.close()

    def guest(self, which):
        return self.guests[which % len(self.guests)].at(self.house)

    async def answered(self, request):
        """A racing move is answered only once its race is settled."""
        task = await begun(request)
        await self.house.clock.advance(0 if task.done() else 800)
        answer = await task
        assert answer.status_code < 500 or (answer.status_code, self.house.store.down) == (
            503,
            True,
        )
        return answer

    def ask(self, guest, method, path, **body):
        return self.run(self.answered(guest.ask(method, path, json=body)))

    @initialize(game=st.sampled_from(GAMES))
    def begin(self, game):
        self.ask(self.guest(0), "POST", "/match", game=game, bots=["easy"]).raise_for_status()

    @rule(who=anyone, game=st.sampled_from(GAMES))
    def play_another(self, who, game):
        self.ask(self.guest(who), "POST", "/ending")
        self.ask(self.guest(who), "PATCH", "/setup", game=game, turn_seconds=15)
        self.ask(self.guest(who), "POST", "/deal")

    @precondition(lambda self: len(self.guests) < 6)
    @rule()
    def join(self):
        self.guests.append(self.run(self.guest(0).invite(f"Leo {next(self.ids)}")))

    @precondition(lambda self: len(self.guests) > 1)
    @rule(who=anyone)
    def leave(self, who):
        person = self.run(self.guest(who).state())["you"]
        self.ask(self.guest(who), "DELETE", f"/players/{person}").raise_for_status()
        gone = self.guests.pop(who % len(self.guests)).at(self.house)
        assert self.ask(gone, "GET", "").status_code == 401
        self.acknowledged = [each for each in self.acknowledged if each[0] != gone.token]

    @rule(who=anyone, seat=anyone, taker=st.sampled_from(["bot", "person"]))
    def change_hands(self, who, seat, taker):
        self.ask(self.guest(who), "PUT", f"/seats/{seat}/{taker}")

    @rule(who=anyone, seed=st.integers(0, 99), fault=st.sampled_from([None] * 4 + ["down", "mute"]))
    def move(self, who, seed, fault):
        luck, store = random.Random(seed), self.house.store
        for guest in map(self.guest, range(who, who + 4)):
            state = self.run(guest.state())
            if not (state["view"] and state["view"]["offers"]):
                continue
            move = filled(luck.choice(state["view"]["offers"]), luck)
            body = {"id": next(self.ids), "seq": state["seq"], "move": move}
            store.down, store.loses_answers = fault == "down", fault == "mute"
            answer = self.ask(guest, "POST", "/moves", **body)
            store.down = store.loses_answers = False
            if fault == "down":
                assert (answer.is_error, self.run(guest.seq())) == (True, state["seq"])
            elif answer.is_success:
                assert answer.json()["seq"] > state["seq"]
                self.acknowledged.append((guest.token, body))
            else:
                assert answer.json()["key"].endswith("stale")  # A bot won the race.

    @precondition(lambda self: self.acknowledged)
    @rule(back=st.integers(1, 4))
    def resend(self, back):
        token, body = self.acknowledged[-back:][0]
        guest = next(each for each in self.guests if each.token == token).at(self.house)
        self.run(self.house.clock.advance(0))  # The host may owe a step to someone's absence.
        before = self.run(guest.seq())
        assert self.run(guest.post("/moves", **body)).is_success
        assert self.run(guest.seq()) == before

    @rule(milliseconds=st.sampled_from([300, 2000, 16_000]))
    def wait(self, milliseconds):
        self.run(self.house.clock.advance(milliseconds))

    @rule()
    def restart(self):
        before = [self.run(each.at(self.house).view()) for each in self.guests]
        self.run(self.house.__aexit__())
        self.house = House(self.house.store)
        assert [self.run(each.at(self.house).view()) for each in self.guests] == before

    @invariant()
    def what_is_shown_is_what_is_stored(self):
        self.run(self.check())

    async def check(self):
        await self.house.clock.advance(0)
        states = [await guest.at(self.house).state() for guest in self.guests]
        stored = await self.house.store.load(self.code)
        query = select(steps.c.seq).order_by(steps.c.seq)
        seqs = await self.house.store.run(lambda connection: connection.scalars(query).all())
        assert seqs == list(range(1, stored.seq + 1))
        assert stored.seq >= self.seq
        self.seq, record = stored.seq, json.loads(stored.snapshot)
        assert len(record["people"]) == len(self.guests)
        seats = [state["seat"] for state in states if state["seat"] is not None]
        assert len(set(seats)) == len(seats)
        match = await self.house.saved_match(self.code)
        cards = sorted(card for zone in truth(match).values() for card in zone)
        assert cards == sorted(map(str, match._game.deck))
        assert all(
            each["level"] or each["person"] is not None or match.over
            for each in record["sitting"]["players"]
        )
        for state in states:
            if state["seq"] == stored.seq:
                assert state["view"] == match.view(state["seat"]).to_dict()


def test_a_room_stays_sound(seeded, amount):
    steps, phases = amount(20, 30), [Phase.generate]  # Shrinking would take many minutes.
    depth = settings(max_examples=amount(4, 25), stateful_step_count=steps, phases=phases)
    run_state_machine_as_test(RoomMachine, settings=depth)
