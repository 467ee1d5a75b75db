"""Real servers and databases are killed in mid-play, and nothing acknowledged is lost."""

import asyncio
import os
import random
import signal
import sqlite3
from contextlib import closing

import psutil
import pytest

from tests.hosting.players import Crowd, Players, Scorekeeper, history
from tests.server.house import filled
from tests.services import Nginx, eventually

pytestmark = pytest.mark.anyio

GAMES = [("hearts", 4), ("gin_rummy", 2), ("cribbage", 2), ("euchre", 4), ("klondike", 1)]


async def a_full_house(port):
    rooms = [Players(port, game, people, seed=at) for at, (game, people) in enumerate(GAMES)]
    return [await each.open() for each in (*rooms, Scorekeeper(port))]


async def test_killed_at_random_moments_it_keeps_each_acknowledged_step_once(
    serve, tmp_path, amount
):
    """`TAPETE_KILLS` sets how many times."""
    database, luck = f"sqlite:///{tmp_path}/tapete.sqlite3", random.Random(0)
    server = serve("--data", tmp_path)
    with_bots = await Players(server.port, "gin_rummy", 1, ["easy"]).open()
    steady = await a_full_house(server.port)
    async with Crowd([*steady, with_bots]) as crowd:
        for _ in range(int(os.environ.get("TAPETE_KILLS", amount(1, 4)))):
            await crowd.all_go_on(steady)
            await asyncio.sleep(luck.uniform(0, 0.4))
            server.kill()
            server = await asyncio.to_thread(serve, "--data", tmp_path, port=server.port)
        await crowd.all_go_on()
    server.kill()
    for caller in crowd.callers:
        caller.check(database)
    with closing(sqlite3.connect(tmp_path / "tapete.sqlite3")) as file:
        assert file.execute("PRAGMA integrity_check").fetchall() == [("ok",)]


async def test_play_goes_on_by_itself_once_a_crashed_postgresql_is_back(serve, postgres):
    database = postgres.new_database()
    server = serve("--database", database)
    async with Crowd(await a_full_house(server.port)) as crowd:
        await crowd.all_go_on()
        postgres.crash()
        try:
            line = await crowd.callers[0].another_line()
            status, answer = await line.ask("GET", "/healthz")
            line.close()
            assert (status, b"no_store" in answer) == (503, True)
        finally:
            await asyncio.to_thread(postgres.start)
        await crowd.all_go_on()
    for caller in crowd.callers:
        caller.check(database)


async def test_rooms_go_on_at_the_other_server_and_never_have_two_histories(
    only_in_full, serve, postgres, tmp_path
):
    database = postgres.new_database()
    one, other = await asyncio.gather(
        *(asyncio.to_thread(serve, "--database", database) for _ in range(2))
    )
    with closing(Nginx(tmp_path, one.port, other.port)) as nginx:

        def owner(room):
            return eventually(lambda: nginx.last_server_for(room.path))

        async def a_room_at(server, *table):
            for _ in range(30):
                room = await Players(nginx.port, *table).open()
                await room.ask("GET", room.path)
                if owner(room) == server.port:
                    return room
                room.hang_up()
            pytest.fail("nginx sends no room to this server")

        moved, stays = await a_room_at(one, "hearts", 4), await a_room_at(other, "hearts", 4)
        with_a_bot = await a_room_at(one, "gin_rummy", 1, ["easy"])
        sheet = await Scorekeeper(nginx.port).open()
        async with Crowd([moved, stays, with_a_bot, sheet]) as crowd:
            await crowd.all_go_on()
            one.kill()
            for _ in range(2):
                await crowd.all_go_on()
            assert (owner(moved), owner(stays)) == (other.port, other.port)

            # Streams that were opened meanwhile keep the room alive, with its bot, at the other.
            streams = [await room.another_line() for room in (moved, with_a_bot)]
            for stream, room in zip(streams, (moved, with_a_bot), strict=True):
                stream.follow(f"{room.path}/events", room.tokens[0], lambda _: None)
            one = await asyncio.to_thread(serve, "--database", database, port=one.port)
            async with asyncio.timeout(60):
                await asyncio.gather(*(stream.closed.wait() for stream in streams))
            await crowd.all_go_on()
            assert (owner(moved), owner(stays)) == (one.port, other.port)

        line = await moved.another_line()
        assert (await line.ask("GET", moved.path.lower()))[0] == 308
        line.close()
    for server in (one, other):
        server.kill()
    for caller in crowd.callers:
        caller.check(database)


async def test_a_killed_bots_process_is_replaced_and_its_table_goes_on(serve, tmp_path):
    server = serve("--data", tmp_path)
    room = await Players(server.port, "gin_rummy", 1, ["easy"]).open()

    def workers():
        children = psutil.Process(server.process.pid).children()
        return [each for each in children if "spawn_main" in " ".join(each.cmdline())]

    async with Crowd([room]) as crowd:
        while not workers():
            await crowd.all_go_on()
        killed = workers()
        for worker in killed:
            worker.kill()
        for _ in range(4):  # A turn has two moves.
            await crowd.all_go_on()
    assert workers() and not set(workers()) & set(killed)


async def test_it_stops_although_its_database_is_locked(serve, tmp_path):
    server = serve("--data", tmp_path)
    room = await Players(server.port, "hearts", 4).open()
    state = await room.ask("GET", room.path, room.tokens[0])
    body = {"id": 1, "seq": state["seq"], "move": filled(state["view"]["offers"][0])}
    with closing(sqlite3.connect(tmp_path / "tapete.sqlite3")) as intruder:
        intruder.execute("BEGIN IMMEDIATE")
        line = await room.another_line()
        moving = asyncio.create_task(line.ask("POST", f"{room.path}/moves", room.tokens[0], body))
        await asyncio.sleep(0.1)
        server.process.send_signal(signal.SIGTERM)
        (answer,) = await asyncio.gather(moving, return_exceptions=True)
        await asyncio.to_thread(server.process.wait, 30)
    room.hang_up()
    assert isinstance(answer, OSError) or answer[0] == 503
    assert len(history(f"sqlite:///{tmp_path}/tapete.sqlite3", room.code)) == state["seq"]
