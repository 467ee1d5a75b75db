"""One room of Hearts, whose people each follow a stream and make any legal move."""

import asyncio
import itertools
import json
import random
import time
from functools import partial
from typing import Any

import msgspec

from .wire import ANSWER_WITHIN_SECONDS, Line

ROOMS = "/api/v1/rooms"
NAMES = ("Marta", "Abuela", "Leo", "Nico")


class View(msgspec.Struct):
    offers: list[dict[str, Any]]
    over: bool
    rounds: int


class State(msgspec.Struct):
    seq: int
    view: View | None


read_state = msgspec.json.Decoder(State).decode


def any_move(view: View, luck: random.Random) -> str:
    offer = luck.choice(view.offers)
    words = [word for part in offer["parts"] for word in luck.sample(part["among"], part["pick"])]
    return " ".join([offer["verb"], *words])


class Table:
    def __init__(self, port: int, seed: int, bots: int = 0, target_score: int = 100) -> None:
        self._port, self._luck, self._ids = port, random.Random(seed), itertools.count()
        options = {"target_score": target_score}
        self._match = {"game": "hearts", "bots": ["hard"] * bots, "options": options}
        self.states = [State(-1, None)] * (len(NAMES) - bots)
        self._tokens: list[str] = []
        self._lines: list[Line] = []
        self._awaited_seq = 0
        self._all_told = asyncio.Event()

    async def open(self) -> None:
        self._line = await Line.to(self._port)
        opened = await self._ask(ROOMS, "", {"name": NAMES[0]})
        self._path, self._tokens = f"{ROOMS}/{opened['code']}", [opened["token"]]
        for name in NAMES[1 : len(self.states)]:
            joined = await self._ask(f"{self._path}/players", "", {"name": name})
            self._tokens.append(joined["token"])
        for seat, token in enumerate(self._tokens):
            self._lines.append(await Line.to(self._port))
            self._lines[-1].follow(f"{self._path}/events", token, partial(self._told, seat))
        await self._deal()

    def close(self) -> None:
        for line in [self._line, *self._lines]:
            line.close()

    async def move(self) -> float | None:
        """The seconds from sending a move to its arrival on every stream, if anyone could move."""
        for state, token in zip(self.states, self._tokens, strict=True):
            if state.view is not None and state.view.over:
                await self._deal()
                return None
            if state.view is not None and state.view.offers:
                move = any_move(state.view, self._luck)
                body = {"id": next(self._ids), "seq": state.seq, "move": move}
                return await self._step(f"{self._path}/moves", token, body)
        return None

    async def _deal(self) -> None:
        await self._step(f"{self._path}/match", self._tokens[0], self._match)

    async def _step(self, path: str, token: str, body: object) -> float:
        sent = time.perf_counter()
        status, answer = await self._line.ask("POST", path, token, body)
        if status != 200:
            raise RuntimeError(f"{path} answered {status}: {answer[:200]!r}")
        self._awaited_seq = read_state(answer).seq
        if any(state.seq < self._awaited_seq for state in self.states):
            self._all_told.clear()
            await asyncio.wait_for(self._all_told.wait(), ANSWER_WITHIN_SECONDS)
        return time.perf_counter() - sent

    def _told(self, seat: int, state: bytes) -> None:
        self.states[seat] = read_state(state)
        if all(each.seq >= self._awaited_seq for each in self.states):
            self._all_told.set()

    async def _ask(self, path: str, token: str, body: object) -> Any:
        status, answer = await self._line.ask("POST", path, token, body)
        if status != 200:
            raise RuntimeError(f"{path} answered {status}: {answer[:200]!r}")
        return json.loads(answer)
