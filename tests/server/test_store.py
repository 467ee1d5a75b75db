import asyncio
import json
import os
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest
from alembic.autogenerate import compare_metadata
from alembic.migration import MigrationContext
from sqlalchemy import event
from sqlalchemy.exc import IntegrityError

from tapete.server.schema import metadata
from tapete.server.store import Happened, Store, Stored, sqlite_in
from tests.server.house import Guest, House, MoodyStore, filled

pytestmark = pytest.mark.anyio

SAMPLES = Path(__file__).parent.parent / "samples" / "database"


@pytest.fixture
def store(tmp_path):
    with closing(Store(sqlite_in(tmp_path / "100% mías?"))) as opened:
        yield opened


async def test_the_schema_is_what_the_migrations_leave(store):
    def differences(connection):
        return compare_metadata(MigrationContext.configure(connection), metadata)

    assert await store.run(differences) == []


async def test_a_commit_reaches_the_disk(store):
    def settings(connection):
        pragmas = ("journal_mode", "synchronous")
        return [connection.exec_driver_sql(f"PRAGMA {each}").scalar() for each in pragmas]

    assert await store.run(settings) == ["wal", 2]


@pytest.mark.skipif(os.name != "posix", reason="Windows has no such modes")
async def test_the_folder_is_private(tmp_path):
    sqlite_in(tmp_path / "data")
    assert (tmp_path / "data").stat().st_mode & 0o777 == 0o700


async def test_steps_that_queue_together_share_a_commit(store):
    codes, commits = ["LUNA", "MESA", "PINO"], []
    for code in codes:
        await store.create(Stored(code, 0, "old"))
    event.listen(store._engine, "commit", commits.append)
    await asyncio.gather(*[store.append(Stored(code, 1, "new"), Happened("[]")) for code in codes])
    assert len(commits) == 1
    assert [await store.load(code) for code in codes] == [(code, 1, "new") for code in codes]


async def test_a_step_written_twice_fails_alone(store):
    for code in ("LUNA", "MESA"):
        await store.create(Stored(code, 0, "old"))
    await store.append(Stored("LUNA", 1, "first"), Happened("[]"))
    steps = [store.append(Stored(code, 1, "second"), Happened("[]")) for code in ("MESA", "LUNA")]
    fine, failed = await asyncio.gather(*steps, return_exceptions=True)
    assert fine is None and isinstance(failed, IntegrityError)
    assert (await store.load("LUNA")).snapshot == "first"
    assert (await store.load("MESA")).snapshot == "second"


async def test_a_database_in_the_first_format_still_opens_and_plays_on(tmp_path):
    url = sqlite_in(tmp_path)
    with closing(sqlite3.connect(url.database)) as database:
        database.executescript((SAMPLES / "format-1.sql").read_text("utf-8"))
    rooms = json.loads((SAMPLES / "format-1.json").read_text("utf-8"))
    assert len(rooms) == 5
    async with House(MoodyStore(url)) as house:
        for code, room in rooms.items():
            marta = Guest(house, code, room["token"])
            state = await marta.move("resent", id="move-0")
            view = state["view"]
            assert (state["seq"], state["seat"], view["game"]) == (room["seq"], 0, room["game"])
            for name, cards in room["zones"].items():
                assert " ".join(card or "?" for card in view["zones"][name]) == cards
            await marta.move(filled(next(each for each in view["offers"] if not each["race"])))
        lobby = (await Guest(house, "NIDO").state())["lobby"]
    Store.close(house.store)
    assert [player["level"] for player in lobby["players"]] == [None, None, "easy"]
    assert {each["name"]: each["value"] for each in lobby["options"]}["target_score"] == 11
