"""The way into score sheets, and the files that leave and come back."""

import re

import pytest

import tapete
from tapete.server.access.devices import DEVICE_COOKIE, HOST_COOKIE, host_keys
from tapete.server.storage import directory
from tapete.server.storage.schema import visits
from tapete.server.storage.store import Stored
from tapete.server.transport.guards import IMPORTS, LARGEST_BODY
from tapete.sheets.importing import LARGEST_FILE

pytestmark = pytest.mark.anyio

MINE = {"Cookie": f"{DEVICE_COOKIE}=mine"}
JSON = {"Content-Type": "application/json"}


async def new_sheet(house, headers=None, names=("Marta", "Leo")):
    body = {"game": "golf", "names": names}
    return (await house.http.post("/api/v1/sheets", json=body, headers=headers)).json()["code"]


async def recent(house, headers=MINE):
    return set(
        re.findall(r'href="/r/(\w+)"', (await house.http.get("/real-deck", headers=headers)).text)
    )


async def test_a_browser_finds_the_sheets_that_it_made_or_opened(house):
    made, opened, _ = await new_sheet(house, MINE), await new_sheet(house), await new_sheet(house)
    await house.http.post("/api/v1/rooms", json={"name": "Marta"}, headers=MINE)
    assert await recent(house) == {made}
    await house.http.post(f"/api/v1/sheets/{opened}/visits", headers=MINE)
    assert await recent(house) == {made, opened}
    assert await recent(house, {}) == set()


async def test_a_link_preview_leaves_no_visit(house):
    def count(connection):
        return len(connection.execute(visits.select()).all())

    code = await new_sheet(house)
    before = await house.store.run(count)
    assert (await house.http.get(f"/r/{code}", headers={"cookie": ""})).status_code == 200
    assert await house.store.run(count) == before == 1


async def test_sheets_do_not_crowd_out_an_unfinished_game(house, monkeypatch):
    monkeypatch.setattr(directory, "VISITS_SEARCHED", 1)
    body = {"name": "Marta", "game": "klondike", "deal": True}
    code = (await house.http.post("/api/v1/rooms", json=body, headers=MINE)).json()["code"]
    monkeypatch.setattr("time.time", lambda: 2**32)
    await new_sheet(house, MINE)
    unfinished = (await house.http.get("/home/unfinished", headers=MINE)).json()
    assert [each["code"] for each in unfinished] == [code]


async def test_the_host_sees_sheets_among_the_saved_rooms(house):
    code = await new_sheet(house, names=["<b>Marta", "Leo"])
    await house.sit_at(tapete.new("hearts", seed=1), code="SALA")
    await house.store.create(Stored("ROTA", 0, '{"sheet":{"format":1'))
    keys = host_keys(house.app)
    host = {"Cookie": f"{HOST_COOKIE}={keys.redeem(keys.issue())}"}
    page = (await house.http.get("/host", headers=host)).text.partition("<main")[2]
    for words in (f"Hoja {code}", "Golf, con baraja real", "&lt;b&gt;Marta, Leo", "Sala SALA"):
        assert words in page
    assert page.count("No se puede leer") == page.count("No se puede leer esta hoja") == 1
    assert (await house.http.get(f"/r/{code}/qr.svg")).status_code == 200


async def test_the_form_learns_who_are_partners_and_why_a_table_cannot_be(house):
    async def table(players):
        body = {"game": "spades", "players": players, "options": {"target_score": 300}}
        return (await house.http.post("/api/real-deck/tables", json=body)).json()

    four = await table(4)
    assert (four["sides"], four["options"][0]["value"]) == ([[0, 2], [1, 3]], 300)
    assert "problem" not in four
    assert "4 jugadores" in "".join((await table(3))["problem"])


@pytest.mark.parametrize(
    "path", ["/real-deck?game=klondike", "/real-deck?game=x", "/r/NO/sheet.csv"]
)
async def test_what_does_not_exist_is_not_found(house, path):
    assert (await house.http.get(path)).status_code == 404


async def test_a_download_is_named_safely_and_imports_as_a_new_sheet(house):
    code = await new_sheet(house, names=['"; a=ñ/..', "李"])
    whole = await house.http.get(f"/r/{code}/sheet.json")
    table = await house.http.get(f"/r/{code}/sheet.csv?separator=semicolon&lang=en")
    for answer, ending in ((whole, "json"), (table, "csv")):
        wanted = rf'attachment; filename="tapete-golf-[\d-]{{10}}-{code}\.{ending}"'
        assert re.fullmatch(wanted, answer.headers["content-disposition"])
    assert table.content.startswith(b"\xef\xbb\xbfMatch;Row;")
    padded = whole.content + b" " * LARGEST_BODY
    copy = (await house.http.post(IMPORTS, content=padded, headers=JSON | MINE)).json()["code"]
    assert await recent(house) == {copy} != {code}
    assert (await house.http.get(f"/r/{copy}/sheet.json")).content == whole.content


async def test_a_refused_file_is_explained_and_stores_nothing(house):
    large = await house.http.post(IMPORTS, content=b" " * (LARGEST_FILE + 1), headers=JSON)
    assert (large.status_code, "16 MB" in large.json()["detail"]) == (413, True)
    cut = await house.http.post(IMPORTS, content=b'{"tapete": "she', headers=JSON)
    assert (cut.status_code, "incompleto" in cut.json()["detail"]) == (422, True)
    from_a_form = await house.http.post(IMPORTS, content=b"{}")
    assert from_a_form.json()["key"] == "room.refusal.not_json"
    elsewhere = await house.http.post("/api/v1/sheets", content=b" " * 20_000, headers=JSON)
    assert elsewhere.status_code == 413
    assert await directory.saved_rooms(house.store, 0, 9) == []
