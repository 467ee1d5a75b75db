"""A real database that is full, locked or old: a clear message, and nothing lost."""

import asyncio
import sqlite3
import time
from contextlib import closing

import pytest
from sqlalchemy import func, select, update
from sqlalchemy.exc import OperationalError

from tapete.server.process.upkeep import _delete_some, expire_old_rooms
from tapete.server.storage import databases, schema, store
from tapete.server.storage.databases import engine_for, sqlite_in
from tapete.server.storage.store import Happened, Store, Stored
from tests.server.house import House, MoodyStore, begun, refused
from tests.server.test_store import restored

pytestmark = pytest.mark.anyio


@pytest.fixture(autouse=True)
def impatient(monkeypatch):
    monkeypatch.setattr(databases, "WAITS_FOR_SECONDS", 0.05)


async def test_a_full_disk_is_named_and_play_goes_on_once_there_is_room(seeded, tmp_path):
    def allow_pages(count):
        return lambda connection: connection.exec_driver_sql(f"PRAGMA max_page_count={count}")

    async with House(MoodyStore(sqlite_in(tmp_path))) as house:
        (marta,) = await house.start("klondike")
        await house.store.run(allow_pages(1))  # It is never set below the present size.
        for _ in range(50):
            before = await marta.state()
            if (answer := await marta.try_move(move := await marta.first_move())).is_error:
                break
        assert refused(answer) == (503, "disk_full")
        assert (await marta.view(), await marta.seq()) == (before["view"], before["seq"])
        await house.store.run(allow_pages(10**6))
        assert (await marta.move(move))["seq"] == before["seq"] + 1
    Store.close(house.store)


async def test_a_locked_database_is_named_and_the_same_request_then_works(seeded, database):
    intruder, sheet = engine_for(database), {"game": "gin_rummy", "names": ["Ana", "Leo"]}
    async with House(MoodyStore(database)) as house:
        (marta,) = await house.start("klondike")
        code = (await house.http.post("/api/v1/sheets", json=sheet)).json()["code"]
        body = {"id": 1, "seq": await marta.seq(), "move": "draw"}
        change = {"changes": [{"id": "1", "does": "rename", "player": 0, "name": "Sol"}]}

        async def answers():
            written = await house.http.post(f"/api/v1/sheets/{code}/changes", json=change)
            return [await marta.post("/moves", **body), written]

        with intruder.begin() as connection:
            connection.execute(update(schema.rooms).values(changed_at=0))
            assert [refused(each) for each in await answers()] == [(503, "store_locked")] * 2
            assert await marta.seq() == body["seq"]
            connection.rollback()
        assert [each.json()["seq"] for each in await answers()] == [body["seq"] + 1, 1]
    Store.close(house.store)
    intruder.dispose()


async def test_work_that_queued_behind_a_hold_up_does_not_wait_as_long_again(tmp_path, monkeypatch):
    monkeypatch.setattr(store, "_HELD_UP_SECONDS", 0)
    tries = []

    def held_up(connection):
        tries.append(time.sleep(0.2))
        raise OperationalError("", None, sqlite3.OperationalError("no answer"))

    with closing(Store(sqlite_in(tmp_path))) as opened:
        failures = await asyncio.gather(*map(opened.run, [held_up] * 5), return_exceptions=True)
        assert [type(each) for each in failures] == [OperationalError] * 5
        assert len(tries) == 1
        assert await opened.create(Stored("LUNA", 0, "{}"))
        await opened.append(Stored("LUNA", 1, "{}"), Happened("[]"))


async def test_expiry_spares_more_open_rooms_than_an_old_sqlite_takes_values(tmp_path):
    def expire(connection):
        connection.connection.setlimit(sqlite3.SQLITE_LIMIT_VARIABLE_NUMBER, 999)
        return _delete_some(connection, 2**40, ["LUNA", *map(str, range(2000))])

    with closing(Store(sqlite_in(tmp_path))) as opened:
        for code in ("LUNA", "MESA"):
            await opened.create(Stored(code, 0, "{}"))
        assert await opened.run(expire) == 1
        assert await opened.seqs(["LUNA", "MESA"]) == {"LUNA": 0}


async def test_expiry_deletes_all_of_an_old_room_and_spares_one_that_is_open_or_new(tmp_path):
    async with House(MoodyStore(restored("format-2.sql", tmp_path))) as house:
        (new,) = await house.open_room()
        old = schema.rooms.c.code != new.code
        await house.store.run(
            lambda c: c.execute(update(schema.rooms).where(old).values(changed_at=9))
        )
        (await house.http.get("/api/v1/rooms/LUNA")).raise_for_status()
        chore = await begun(expire_old_rooms(house.rooms, house.app.state.sheets, days=30))
        assert set(await house.store.seqs(["LUNA", "DADO", "MESA", new.code])) == {"LUNA", new.code}
        count = select(func.count()).select_from(schema.solitaires)
        assert await house.store.run(lambda connection: connection.scalar(count)) == 0
        chore.cancel()
    Store.close(house.store)
