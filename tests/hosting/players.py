"""Players who resend whatever is not answered, and keep a list of all that was."""

import asyncio
import itertools
import json
import random
from contextlib import closing

from sqlalchemy import select

from benchmarks.crowd.wire import Line
from tapete.server.storage import schema
from tapete.server.storage.databases import engine_for
from tests.server.house import ROOMS, filled

SHEETS = "/api/v1/sheets"
GIVE_UP_AFTER = 1200


class Caller:
    def __init__(self, port):
        self.port, self._line = port, None

    async def ask(self, method, path, token="", body=None, stale=None):
        """The answer. A refusal as `stale` gives `None`."""
        for _ in range(GIVE_UP_AFTER):
            try:
                self._line = self._line or await Line.to(self.port)
                status, answer = await self._line.ask(method, path, token, body)
                if status < 500:
                    assert status in (200, stale), answer
                    return json.loads(answer) if status == 200 else None
            except OSError:
                self.hang_up()
            await asyncio.sleep(0.05)
        raise AssertionError(f"{path} was never answered")

    async def another_line(self):
        return await Line.to(self.port)

    def hang_up(self):
        if self._line is not None:
            self._line.close()
            self._line = None


class Players(Caller):
    """The people of one room. They play match after match."""

    def __init__(self, port, game, people, bots=(), seed=0):
        super().__init__(port)
        self._match = {"game": game, "bots": list(bots)}
        self._people, self._luck, self._ids = people, random.Random(seed), itertools.count()
        self.acknowledged = []

    async def open(self):
        opened = await self.ask("POST", ROOMS, body={"name": "Marta"})
        self.code, self.tokens = opened["code"], [opened["token"]]
        self.path = f"{ROOMS}/{self.code}"
        for number in range(1, self._people):
            joined = await self.ask("POST", f"{self.path}/players", body={"name": f"Leo {number}"})
            self.tokens.append(joined["token"])
        await self.ask("POST", f"{self.path}/match", self.tokens[0], self._match)
        return self

    async def act(self):
        view = (await self.ask("GET", self.path, self.tokens[0]))["view"]
        if view["over"]:
            await self.ask("POST", f"{self.path}/match", self.tokens[0], self._match, stale=409)
        for seat in [seat for seat in view["waiting"] if seat < self._people][:1]:
            state = await self.ask("GET", self.path, self.tokens[seat])
            move = filled(self._luck.choice(state["view"]["offers"]), self._luck)
            body = {"id": next(self._ids), "seq": state["seq"], "move": move}
            if await self.ask("POST", f"{self.path}/moves", self.tokens[seat], body, stale=409):
                self.acknowledged.append((seat, sorted(move.split())))
            return
        await asyncio.sleep(0.05)

    def check(self, database):
        moves = [e for events in history(database, self.code) for e in events if e[0] == "played"]
        by_people = [(seat, sorted(move.split())) for _, seat, move, _ in moves]
        assert [each for each in by_people if each[0] < self._people] == self.acknowledged
        return len(moves) - len(self.acknowledged)


class Scorekeeper(Caller):
    def __init__(self, port):
        super().__init__(port)
        self.acknowledged = []

    async def open(self):
        sheet = {"game": "hearts", "names": ["Ana", "Leo", "Sol"], "options": {"target_score": 999}}
        self.code = (await self.ask("POST", SHEETS, body=sheet))["code"]
        return self

    async def act(self):
        note = str(len(self.acknowledged))
        points = -1 if len(self.acknowledged) % 2 else 1
        change = {"id": note, "does": "adjust", "player": 0, "points": points, "note": note}
        state = await self.ask("POST", f"{SHEETS}/{self.code}/changes", body={"changes": [change]})
        assert state["refusals"] == []
        self.acknowledged.append(note)
        await asyncio.sleep(0.05)

    def check(self, database):
        assert len(history(database, self.code)) == len(self.acknowledged)
        (snapshot,) = stored(database, schema.rooms.c.snapshot, schema.rooms.c.code == self.code)
        assert [row["note"] for row in json.loads(snapshot)["sheet"]["rows"]] == self.acknowledged


def stored(database, column, where):
    engine = engine_for(database)
    with closing(engine.connect()) as connection:
        found = connection.scalars(select(column).where(where).order_by(column.table.c.seq)).all()
    engine.dispose()
    return found


def history(database, code):
    """The events of each step, which must run without a gap up to the snapshot."""
    steps, rooms = schema.steps.c, schema.rooms.c
    (last,) = stored(database, rooms.seq, rooms.code == code)
    assert stored(database, steps.seq, steps.room == code) == list(range(1, last + 1))
    return [json.loads(events) for events in stored(database, steps.events, steps.room == code)]


class Crowd:
    """All of them at once, until the block ends. Then each finishes what it was sending."""

    def __init__(self, callers):
        self.callers = callers

    async def __aenter__(self):
        self._playing = True
        self._tasks = [asyncio.create_task(self._keep_acting(each)) for each in self.callers]
        return self

    async def __aexit__(self, kind, *_):
        self._playing = False
        for task in self._tasks if kind else ():
            task.cancel()
        await asyncio.gather(*self._tasks, return_exceptions=bool(kind))
        for caller in self.callers:
            caller.hang_up()

    async def _keep_acting(self, caller):
        while self._playing:
            await caller.act()

    async def all_go_on(self, among=None):
        before = {each: len(each.acknowledged) for each in among or self.callers}
        async with asyncio.timeout(60):
            while any(len(each.acknowledged) == count for each, count in before.items()):
                for task in self._tasks:
                    assert not task.done() or task.result()
                await asyncio.sleep(0.02)
