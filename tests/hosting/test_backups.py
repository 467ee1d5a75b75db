"""Backups, restores, upgrades, and one server to a folder."""

import asyncio
import json
import sqlite3
from contextlib import closing

import httpx
import pytest
from typer.testing import CliRunner

from benchmarks.crowd.servers import free_port
from tapete.cli.app import app
from tapete.server.storage.databases import sqlite_in
from tapete.server.storage.store import Store
from tests.hosting.players import Crowd, Players, Scorekeeper, history
from tests.server.house import Guest, House, MoodyStore, filled
from tests.server.test_store import restored

pytestmark = pytest.mark.anyio


def tapete(*words):
    return CliRunner().invoke(app, list(map(str, words)), catch_exceptions=False)


def dump(file):
    with closing(sqlite3.connect(file)) as database:
        return sorted(database.iterdump())


@pytest.fixture
def backup(tmp_path):
    """Of an earlier revision, as one that has been kept for a while would be."""
    return restored("format-2.sql", tmp_path / "earlier").database


async def test_a_backup_made_during_play_is_whole_and_plays_on_once_restored(
    serve, database, tmp_path
):
    server, file = serve("--database", database), tmp_path / "copia 100%?.sqlite3"
    room, sheet = await Players(server.port, "hearts", 4).open(), Scorekeeper(server.port)
    async with Crowd([room, await sheet.open()]) as crowd:
        await crowd.all_go_on()
        before = len(room.acknowledged)
        made = await asyncio.to_thread(tapete, "backup", file, "--database", database)
        await crowd.all_go_on()
    assert made.stdout.startswith("Backed up 2 rooms and sheets")
    assert file.stat().st_mode & 0o077 == 0
    assert tapete("restore", file, "--data", tmp_path / "new").exit_code == 0

    steps = history(url := sqlite_in(tmp_path / "new"), room.code)
    assert steps == history(database, room.code)[: len(steps)]
    assert len([e for events in steps for e in events if e[0] == "played"]) >= before
    async with House(MoodyStore(url)) as house:
        seat = (await Guest(house, room.code).view())["waiting"][0]
        player = Guest(house, room.code, room.tokens[seat])
        assert (await player.move(await player.first_move(), id="new"))["seq"] == len(steps) + 1
        assert (await house.http.get(f"/api/v1/sheets/{sheet.code}")).status_code == 200
    Store.close(house.store)


def test_a_backup_goes_to_either_database_and_comes_back_the_same(backup, database, tmp_path):
    untouched = dump(backup)
    assert "Restored 3 rooms" in tapete("restore", backup, "--database", database).stdout
    tapete("backup", tmp_path / "again", "--database", database)
    assert dump(backup) == untouched
    rows = [
        {row for row in each if row.startswith("INSERT")}
        for each in (untouched, dump(tmp_path / "again"))
    ]
    assert {row[:29] for row in rows[0] ^ rows[1]} == {'INSERT INTO "alembic_version"'}


def test_restoring_over_rooms_is_asked_for_and_keeps_them(backup, tmp_path):
    folder = tmp_path / "data"
    Store(restored("format-1.sql", folder)).close()
    rooms = dump(folder / "tapete.sqlite3")
    refused = tapete("restore", backup, "--data", folder)
    assert (refused.exit_code, "--replace" in refused.stderr) == (1, True)
    assert dump(folder / "tapete.sqlite3") == rooms
    assert tapete("restore", backup, "--data", folder, "--replace").exit_code == 0
    (kept,) = folder.glob("replaced-*")
    assert dump(kept) == rooms != dump(folder / "tapete.sqlite3")


def test_a_damaged_database_is_set_aside_by_a_restore(backup, tmp_path):
    (tmp_path / "tapete.sqlite3").write_bytes(b"what a failing disk left")
    assert "Restored 3" in tapete("restore", backup, "--data", tmp_path, "--replace").stdout
    assert [each.read_bytes() for each in tmp_path.glob("replaced-*")] == [
        b"what a failing disk left"
    ]


def newer(file):
    with closing(sqlite3.connect(file)) as database, database:
        database.execute("UPDATE alembic_version SET version_num = '999'")


@pytest.mark.parametrize(
    ("spoil", "said"),
    [
        (lambda file: file.write_bytes(file.read_bytes()[:9000]), "not a Tapete backup"),
        (lambda file: file.write_bytes(b""), "not a Tapete backup"),
        (lambda file: file.write_text(json.dumps({"tapete": "sheet"})), "not a Tapete backup"),
        (lambda file: file.unlink(), "does not exist"),
        (newer, "newer Tapete"),
    ],
    ids=["cut short", "empty", "another kind of file", "missing", "newer"],
)
def test_a_bad_backup_changes_nothing(backup, tmp_path, spoil, said):
    folder = tmp_path / "data"
    Store(restored("format-1.sql", folder)).close()
    rooms = dump(folder / "tapete.sqlite3")
    spoil(tmp_path / backup)
    refused = tapete("restore", backup, "--data", folder, "--replace")
    assert (refused.exit_code, said in refused.stderr) == (1, True)
    assert dump(folder / "tapete.sqlite3") == rooms


def test_a_backup_overwrites_nothing_and_invents_nothing(backup, tmp_path):
    assert "exists already" in tapete("backup", backup, "--data", tmp_path / "earlier").stderr
    assert "no Tapete data" in tapete("backup", tmp_path, "--data", tmp_path / "typo").stderr
    assert [each.name for each in tmp_path.iterdir()] == ["earlier"]


def test_a_database_that_cannot_hold_every_name_is_refused(postgres, backup):
    database = postgres.new_database("LATIN1")
    for words in (("restore", backup), ("serve", "--host", "127.0.0.1", "--port", 0)):
        refused = tapete(*words, "--database", database)
        assert (refused.exit_code, "LATIN1" in refused.stderr) == (1, True)


def test_an_upgrade_first_copies_the_file(tmp_path):
    url = restored("format-1.sql", tmp_path)
    before = dump(url.database)
    for _ in range(2):
        Store(url).close()
    (copy,) = tmp_path.glob("tapete.revision-*")
    assert (copy.name, dump(copy)) == ("tapete.revision-1.sqlite3", before)
    assert dump(url.database) != before


def test_a_folder_in_use_takes_no_second_server_and_no_restore(serve, backup, tmp_path):
    server = serve("--data", tmp_path)
    second = ["serve", "--host", "127.0.0.1", "--port", 0]
    for words in (second, ["restore", backup]):
        for place in (["--data", tmp_path], ["--database", f"sqlite:///{tmp_path}/tapete.sqlite3"]):
            refused = tapete(*words, *place)
            assert (refused.exit_code, "Another Tapete is using" in refused.stderr) == (1, True)
    server.kill()
    assert tapete("restore", backup, "--data", tmp_path).exit_code == 0


def test_settings_come_from_variables_and_metrics_count_the_play(
    serve, tmp_path, monkeypatch, capfd
):
    metrics = free_port()
    settings = {"DATA": tmp_path, "PASSWORD": "abuela", "METRICS": metrics, "LOG_LEVEL": "info"}
    for name, value in settings.items():
        monkeypatch.setenv(f"TAPETE_{name}", str(value))
    with httpx.Client(base_url=f"http://127.0.0.1:{serve().port}/api/v1", trust_env=False) as http:
        assert http.post("/rooms", json={"name": "Leo"}).status_code == 403
        room = http.post("/rooms", json={"name": "Leo", "password": "abuela"}).json()
        http.headers["Authorization"] = f"Bearer {room['token']}"
        state = http.post(f"/rooms/{room['code']}/match", json={"game": "klondike"}).json()
        move = {"id": 1, "seq": state["seq"], "move": filled(state["view"]["offers"][0])}
        http.post(f"/rooms/{room['code']}/moves", json=move).raise_for_status()
        figures = http.get(f"http://127.0.0.1:{metrics}/metrics").text.splitlines()
    assert {"tapete_steps_total 2.0", "tapete_rooms 1.0"} <= set(figures)
    assert (tmp_path / "tapete.sqlite3").exists()
    logged = capfd.readouterr().err
    assert "INFO A room was opened" in logged
    assert not any(secret in logged for secret in ("abuela", room["token"]))
