import asyncio
import json
import os
import sqlite3
from contextlib import closing
from pathlib import Path

import msgspec
import pytest
from alembic.autogenerate import compare_metadata
from alembic.migration import MigrationContext
from sqlalchemy import event, make_url
from sqlalchemy.exc import IntegrityError

from tapete.server.storage.backups import restore
from tapete.server.storage.databases import sqlite_in
from tapete.server.storage.directory import saved_rooms
from tapete.server.storage.schema import metadata
from tapete.server.storage.snapshots import read_record, sheet_format
from tapete.server.storage.store import Happened, Store, Stored
from tapete.server.storage.upgrades import TooNew, revision_of
from tapete.sheets.journal import Journal
from tests.samples.database.add import PRESENT, SAMPLES, TOKENS
from tests.server.house import Guest, House, MoodyStore, filled, settle

pytestmark = pytest.mark.anyio


@pytest.fixture
def store(database):
    with closing(Store(database)) as opened:
        yield opened


async def test_the_schema_is_what_the_migrations_leave(store):
    def differences(connection):
        return compare_metadata(MigrationContext.configure(connection), metadata)

    assert await store.run(differences) == []


async def test_a_commit_reaches_the_disk(tmp_path):
    def settings(connection):
        pragmas = ("journal_mode", "synchronous", "fullfsync")
        return [connection.exec_driver_sql(f"PRAGMA {each}").scalar() for each in pragmas]

    with closing(Store(sqlite_in(tmp_path / "100% mías?"))) as store:
        assert await store.run(settings) == ["wal", 2, 1]


async def test_so_it_does_in_a_postgresql_that_is_set_not_to_wait(postgres):
    with closing(Store(f"{postgres.new_database()}?options=-csynchronous_commit%3Doff")) as store:
        setting = await store.run(lambda c: c.exec_driver_sql("SHOW synchronous_commit").scalar())
    assert setting == "on"


async def test_a_code_is_given_once_and_any_text_comes_back_as_it_went(store):
    snapshot = json.dumps({"name": "Inés 🂡 100% ?; \x00"}, ensure_ascii=False)
    assert [await store.create(Stored("LUNA", 0, text)) for text in ("{}", "[]")] == [True, False]
    await store.append(Stored("LUNA", 1, snapshot), Happened("[]"))
    assert [await store.load(code) for code in ("LUNA", "MESA")] == [("LUNA", 1, snapshot), None]
    assert await store.seqs(["LUNA", "MESA"]) == {"LUNA": 1}


async def test_so_it_does_from_a_postgresql_that_has_no_encoding(postgres):
    room = Stored("LUNA", 0, "Begoña 🂡")
    with closing(Store(postgres.new_database("SQL_ASCII"))) as store:
        await store.create(room)
        assert await store.load("LUNA") == room


async def test_only_a_room_that_follows_another_waits_for_company(store):
    async def step(code, seq):
        await store.append(Stored(code, seq, "{}"), Happened("[]"))

    for code in ("LUNA", "MESA"):
        await store.create(Stored(code, 0, "{}"))
    store.gathers_for_seconds = 1000
    async with asyncio.timeout(30):
        for seq in (1, 2):
            await step("LUNA", seq)
    waiting = asyncio.create_task(step("MESA", 1))
    await settle()
    assert (await store.seqs(["MESA"]), waiting.done()) == ({"MESA": 0}, False)
    waiting.cancel()


async def test_data_from_a_newer_release_is_refused(store, database):
    newer = "UPDATE alembic_version SET version_num = '999'"
    await store.run(lambda connection: connection.exec_driver_sql(newer))
    with pytest.raises(TooNew):
        Store(database)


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


@pytest.mark.parametrize("sample", ["format-2.sql", "format-3.sql"])
async def test_a_later_one_keeps_its_replay_statistics_and_sheet(tmp_path, database, sample):
    restore(Path(restored(sample, tmp_path / "sample").database), make_url(database), None)
    async with House(MoodyStore(database)) as house:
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

        assert [each.code for each in await saved_rooms(house.store, 0, 9)].count("MESA") == 1
        assert len((await Guest(house, "DADO", "sample-2").ask("GET", "/statistics")).json()) == 1

        sheet = (await house.http.get("/api/v1/sheets/MESA")).json()
        assert [column["total"] for column in sheet["columns"]] == [51, 60]
        undo = {"changes": [{"id": "undo", "does": "undo", "step": sheet["undo"]["id"]}]}
        undone = (await house.http.post("/api/v1/sheets/MESA/changes", json=undo)).json()
        assert (sheet["form"]["facts"], undone["form"]["facts"]) == ({"bid.2": 5}, {})
    Store.close(house.store)


async def test_a_program_in_a_sample_is_still_one_and_plays_on(tmp_path):
    async with House(MoodyStore(restored("format-3-programs.sql", tmp_path))) as house:
        (code,) = [
            each.code for each in await saved_rooms(house.store, 0, 9) if each.game == "hearts"
        ]
        marta, robo = (Guest(house, code, token) for token in TOKENS)
        players = (await marta.state())["table"]["players"]
        assert [each["program"] for each in players] == [False, True, False, False]
        assert (await robo.do("GET", "/turn"))["seat"] == 1
        assert (await robo.move(await robo.first_move()))["view"]["waiting"] == [2, 3]
    Store.close(house.store)


async def test_there_is_a_sample_of_what_is_stored_today(tmp_path):
    """If it fails, see `tests/samples/database/add.py`."""
    with closing(sqlite3.connect(restored(PRESENT.name, tmp_path).database)) as sample:
        (revision,) = sample.execute("SELECT * FROM alembic_version").fetchone()
        snapshots = [text for (text,) in sample.execute("SELECT snapshot FROM rooms")]
    with closing(Store("sqlite://")) as store:
        assert revision == await store.run(revision_of)
    assert len(snapshots) == 2
    for text in snapshots:
        read = msgspec.json.decode(text, type=Journal) if sheet_format(text) else read_record(text)
        assert json.loads(msgspec.json.encode(read)) == json.loads(text)
