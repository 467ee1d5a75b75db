"""The whole server in this thread, on a clock that moves only when a test says so."""

import asyncio
import itertools
import json
from concurrent.futures import Executor, Future
from contextlib import asynccontextmanager, suppress
from unittest import mock

import httpx
from sqlalchemy.exc import OperationalError

import tapete
from tapete.server.access.addresses import Whereabouts
from tapete.server.app import create_app
from tapete.server.clock import Clock
from tapete.server.hosting import thinking
from tapete.server.hosting.thinking import Thinkers
from tapete.server.storage.store import Store, Stored
from tests.hosts import NAMES, room_playing

ROOMS = "/api/v1/rooms"


async def settle():
    """Return once every other task is waiting for the clock, or for the test."""
    runnable = asyncio.get_running_loop()._ready
    for _ in range(100_000):
        await asyncio.sleep(0)
        if not runnable:
            return
    raise AssertionError("a task is spinning")


async def begun(request):
    """A request that goes on by itself, taken as far as it can get."""
    task = asyncio.ensure_future(request)
    await settle()
    return task


class ManualClock(Clock):
    def __init__(self):
        super().__init__()
        self._now = 0
        self._alarms = {}

    def now(self):
        return self._now

    async def wait(self, event, until):
        alarm = asyncio.ensure_future(event.wait())
        self._alarms[alarm] = max(until, self._now + 1)
        try:
            await asyncio.wait([alarm])
        finally:
            alarm.cancel()
            del self._alarms[alarm]

    async def advance(self, milliseconds):
        end = self._now + milliseconds
        await settle()
        while (due := min(self._alarms.values(), default=end + 1)) <= end:
            self._now = due
            for alarm, until in self._alarms.items():
                if until == due:
                    alarm.cancel()
            await settle()
        self._now = end


class AtOnce(Executor):
    def submit(self, work, *arguments):
        future = Future()
        try:
            future.set_result(work(*arguments))
        except Exception as error:
            future.set_exception(error)
        return future


class ThinkersAtOnce(Thinkers):
    def _new_pool(self):
        return AtOnce()

    def _submit(self, pool, *question):
        return pool.submit(thinking.decide, *question)  # pytest has the one watchdog.


def disk_failure():
    return OperationalError("", None, OSError("disk I/O error"))


class MoodyStore(Store):
    """The real store, with no thread. It can be made to stall, to fail, or to lose its answer."""

    gathers_for_seconds = 0

    def __init__(self, url="sqlite://"):
        with mock.patch("tapete.server.storage.store.ThreadPoolExecutor", return_value=AtOnce()):
            super().__init__(url)
        self.writable = asyncio.Event()
        self.writable.set()
        self.down = self.loses_answers = False
        self.attempts = 0

    async def append(self, room, happened):
        self.attempts += 1
        await self.writable.wait()
        await super().append(room, happened)
        if self.loses_answers:
            raise disk_failure()

    def _in_transaction(self, work):
        if getattr(self, "down", False):
            raise disk_failure()
        return super()._in_transaction(work)

    def close(self):
        """It outlives the servers that use it, as a file would."""


class House:
    def __init__(self, store=None, whereabouts=None, password=None):
        self.store, self.clock = store or MoodyStore(), ManualClock()
        self.app = create_app(
            self.store, whereabouts or Whereabouts(), self.clock, ThinkersAtOnce(), password
        )
        self.rooms = self.app.state.rooms
        self.http = httpx.AsyncClient(
            transport=httpx.ASGITransport(self.app), base_url="http://tapete.test", trust_env=False
        )
        self.http.cookies.jar.set_cookie = lambda cookie: None  # Programs keep none.

    async def __aenter__(self):
        return self

    async def __aexit__(self, *_):
        self.store.writable.set()
        await self.rooms.close()
        await self.http.aclose()

    async def open_room(self, people=1):
        opened = (await self.http.post(ROOMS, json={"name": NAMES[0]})).json()
        guests = [Guest(self, opened["code"], opened["token"])]
        return guests + [await guests[0].invite(name) for name in NAMES[1:people]]

    async def start(self, game, people=1, bots=(), **options):
        guests = await self.open_room(people)
        body = {"game": game, "bots": list(bots), "options": options}
        (await guests[0].post("/match", **body)).raise_for_status()
        return guests

    async def sit_at(self, match, people=None, code="LUNA"):
        """Store a room with `match` under way. Normal bots take the seats after the people."""
        snapshot, tokens = room_playing(match, people or match.players)
        assert await self.store.create(Stored(code, 0, snapshot))
        return [Guest(self, code, token) for token in tokens]

    async def record(self, code):
        return json.loads((await self.store.load(code)).snapshot)

    async def saved_match(self, code):
        return tapete.loads(json.dumps((await self.record(code))["match"]))


class Guest:
    """A program with a bearer token or, with none, a spectator."""

    _ids = itertools.count()

    def __init__(self, house, code, token=None):
        self.house, self.code, self.token = house, code, token
        self.headers = {"Authorization": f"Bearer {token}"} if token else {}

    def at(self, house):
        return Guest(house, self.code, self.token)

    def spectator(self):
        return Guest(self.house, self.code)

    async def ask(self, method, path="", headers=None, **request):
        headers = self.headers | (headers or {})
        url = f"{ROOMS}/{self.code}{path}"
        return await self.house.http.request(method, url, headers=headers, **request)

    async def post(self, path, **body):
        return await self.ask("POST", path, json=body)

    async def do(self, method, path, **body):
        """A request that must succeed, and the state that answers it."""
        answer = await self.ask(method, path, json=body)
        assert answer.status_code == 200, answer.text
        return answer.json()

    async def invite(self, name):
        joined = await self.spectator().post("/players", name=name)
        return Guest(self.house, self.code, joined.raise_for_status().json()["token"])

    async def state(self, **query):
        return (await self.ask("GET", params=query)).raise_for_status().json()

    async def view(self):
        return (await self.state())["view"]

    async def seq(self):
        return (await self.state())["seq"]

    async def try_move(self, move, **body):
        if "seq" not in body:
            body["seq"] = await self.seq()
        return await self.post("/moves", move=move, **{"id": next(self._ids), **body})

    async def move(self, move, **body):
        answer = await self.try_move(move, **body)
        assert answer.status_code == 200, answer.text
        return answer.json()

    async def first_move(self):
        return filled((await self.view())["offers"][0])

    async def pulse(self, lag_ms=0):
        (await self.post("/pulses", lag_ms=lag_ms)).raise_for_status()

    @asynccontextmanager
    async def stream(self, query=""):
        """httpx's transport would wait for the end of the response, so this speaks ASGI."""
        stream = Stream()
        headers = [(name.lower().encode(), text.encode()) for name, text in self.headers.items()]
        scope = {"type": "http", "method": "GET", "path": f"{ROOMS}/{self.code}/events"}
        scope |= {"headers": headers, "query_string": query.encode()}
        stream.task = await begun(self.house.app(scope, stream.receive, stream.send))
        try:
            yield stream
        finally:
            stream.hung_up.set()
            with suppress(asyncio.CancelledError):
                await stream.task


async def stay(guests, seconds):
    """Time passes with these pages on screen."""
    for _ in range(seconds // 5):
        for guest in guests:
            await guest.pulse()
        await guests[0].house.clock.advance(5000)


class Stream:
    def __init__(self):
        self.hung_up, self.reading = asyncio.Event(), asyncio.Event()
        self.reading.set()
        self._text = ""

    async def receive(self):
        await self.hung_up.wait()
        return {"type": "http.disconnect"}

    async def send(self, message):
        await self.reading.wait()
        if "headers" in message:
            self.headers = httpx.Headers(message["headers"])
        self._text += message.get("body", b"").decode()

    async def events(self):
        """Those that came since the last call, as pairs of name and data."""
        await settle()
        blocks, self._text = self._text.split("\n\n")[:-1], ""
        events = [dict(line.split(": ", 1) for line in block.split("\n")) for block in blocks]
        return [(event["event"], json.loads(event["data"])) for event in events]


def filled(offer, luck=None):
    """A move from an offer's JSON: its first, or a random one."""
    words = [offer["verb"]]
    for part in offer["parts"]:
        among = part.get("among") or [str(n) for n in range(part["least"], part["most"] + 1)]
        words += luck.sample(among, part["pick"]) if luck else among[: part["pick"]]
    return " ".join(words)


def refused(answer):
    """The status, and the last word of the reason's key."""
    assert answer.is_error, answer.text[:200]
    return answer.status_code, answer.json()["key"].rpartition(".")[2]
