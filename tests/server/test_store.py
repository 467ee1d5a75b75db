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


def restored(sample, folder):
    url = sqlite_in(folder)
    with closing(sqlite3.connect(url.database)) as database:
        database.executescript((SAMPLES / sample).read_text("utf-8"))
    return url


async def test_a_database_in_the_first_format_still_opens_and_plays_on(tmp_path):
    url = restored("format-1.sql", tmp_path)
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


async def test_a_database_in_the_second_format_keeps_its_replay_statistics_and_sheet(tmp_path):
    async with House(MoodyStore(restored("format-2.sql", tmp_path))) as house:
        marta = Guest(house, "LUNA", "sample-0")
        state = await marta.state()
        assert (state["view"]["scores"], state["view"]["winners"]) == ([-10, 11, 10], [1])
        assert (state["phone"], state["lobby"]["pace"]) == ([0, 2], "slow")
        replay = (await marta.ask("GET", "/replay")).json()
        frames = await marta.ask(
            "GET", "/replay/frames", params={"match": replay["match"], "page": 0}
        )
        assert (replay["whole"], frames.json()[-1]["totals"]) == (True, [-10, 11, 10])
        assert (await marta.do("POST", "/deal"))["view"]["options"]["max_cards"] == 3

        assert len((await Guest(house, "DADO", "sample-2").ask("GET", "/statistics")).json()) == 1

        sheet = (await house.http.get("/api/v1/sheets/MESA")).json()
        assert [column["total"] for column in sheet["columns"]] == [51, 60]
        undo = {"changes": [{"id": "undo", "does": "undo", "step": sheet["undo"]["id"]}]}
        undone = (await house.http.post("/api/v1/sheets/MESA/changes", json=undo)).json()
        assert (sheet["form"]["facts"], undone["form"]["facts"]) == ({"bid.2": 5}, {})
    Store.close(house.store)
