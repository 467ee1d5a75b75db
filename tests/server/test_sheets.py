"""Score sheets through their routes."""

import asyncio
import itertools
import json

import pytest

from tapete.server.storage.store import Stored
from tests.server.house import Guest, House, Stream, begun, refused
from tests.server.test_bad_input import JSON, ODD_VALUES
from tests.sheets.pencil import of_each

pytestmark = pytest.mark.anyio

SHEETS = "/api/v1/sheets"
MADE = of_each(bid=[3, 3, 3, 3], tricks=[4, 3, 3, 3])
_ids = itertools.count()


class Writer:
    def __init__(self, house, code):
        self.http, self.code, self.path = house.http, code, f"{SHEETS}/{code}"

    async def send(self, *changes):
        named = [{"id": str(next(_ids)), **each} for each in changes]
        return await self.http.post(f"{self.path}/changes", json={"changes": named})

    async def round(self, row, facts=MADE):
        return await self.send(
            {"does": "write", "row": row, "facts": facts}, {"does": "save", "row": row}
        )

    async def state(self):
        return (await self.http.get(self.path)).raise_for_status().json()

    async def totals(self):
        return [column["total"] for column in (await self.state())["columns"]]


@pytest.fixture
async def marta(house):
    body = {"game": "spades", "names": ["Marta", "Abuela", "Leo", "Inés"]}
    return Writer(house, (await house.http.post(SHEETS, json=body)).json()["code"])


async def test_a_sheet_and_its_half_written_round_survive_a_restart(house, marta):
    await marta.round("1")
    await marta.send({"does": "write", "row": "2", "facts": {"bid.2": 5}})
    before = await marta.state()
    async with House(house.store) as restarted:
        assert await Writer(restarted, marta.code.lower()).state() == before
    assert [each["name"] for each in before["columns"]] == ["Marta y Leo", "Abuela e Inés"]
    assert (before["form"]["facts"], await marta.totals()) == ({"bid.2": 5}, [61, 60])


async def test_changes_that_arrive_together_are_all_made(marta):
    writes = [{"does": "write", "row": "1", "facts": {key: fact}} for key, fact in MADE.items()]
    await asyncio.gather(*map(marta.send, writes))
    assert (await marta.state())["form"]["facts"] == MADE


async def test_one_refused_change_does_not_stop_those_sent_with_it(marta):
    penalty = {"does": "adjust", "player": 1, "points": -5}
    state = (await marta.send({"does": "save", "row": "1"}, penalty)).json()
    assert state["refusals"] == [["Falta un dato: ", "Apuesta", "."]]
    assert await marta.totals() == [0, -5]


@pytest.mark.parametrize("trouble", ["down", "loses_answers"])
async def test_a_change_that_the_store_did_not_confirm_can_be_sent_again(house, marta, trouble):
    penalty = {"id": "once", "does": "adjust", "player": 0, "points": -5}
    setattr(house.store, trouble, True)
    assert (await marta.send(penalty)).status_code == 503
    setattr(house.store, trouble, False)
    await marta.send(penalty)
    assert await marta.totals() == [-5, 0]


async def test_a_preview_shows_a_correction_and_changes_nothing(marta):
    await marta.round("1")
    edit = {"id": "1", "does": "write", "row": "1", "facts": {"tricks.0": 2}}
    form = (await marta.http.post(f"{marta.path}/previews", json=edit)).json()
    assert ([each["points"] for each in form["sum"]], len(form["flaws"])) == ([-60, 60], 1)
    assert await marta.totals() == [61, 60]


async def test_a_follower_is_sent_each_change(house, marta):
    stream = Stream()
    scope = {"type": "http", "method": "GET", "path": f"{marta.path}/events"}
    following = await begun(
        house.app(scope | {"headers": [], "query_string": b""}, stream.receive, stream.send)
    )
    await marta.round("1")
    seen = []
    async with asyncio.timeout(30):
        while not seen or seen[-1][1]["seq"] < 1:
            seen += await stream.events()
    assert seen[-1][1]["columns"][0]["total"] == 61
    house.app.state.sheets.end_streams()
    await following


async def test_a_code_opens_a_sheet_or_a_room_and_never_the_one_as_the_other(house, marta):
    (guest,) = await house.open_room()
    assert "score-sheet" in (await house.http.get(f"/r/{marta.code}")).text
    assert "score-sheet" not in (await house.http.get(f"/r/{guest.code}")).text
    assert refused(await house.http.get(f"{SHEETS}/{guest.code}")) == (404, "no_such_sheet")
    assert refused(await Guest(house, marta.code).ask("GET")) == (404, "no_such_room")


@pytest.mark.parametrize(
    ("damage", "key"), [({"format": 9}, "save_too_new"), ({"rows": 1}, "damaged")]
)
async def test_a_sheet_that_cannot_be_read_says_why_and_is_left_alone(house, marta, damage, key):
    journal = await house.record(marta.code)
    stored = Stored("ZETA", 1, json.dumps(journal | {"sheet": journal["sheet"] | damage}))
    await house.store.create(stored)
    assert refused(await Writer(house, "ZETA").round("1")) == (503, key)
    assert await house.store.load("ZETA") == stored


@pytest.mark.parametrize(
    "change",
    [
        {"does": "write", "row": "1", "facts": {}, "was": {}},
        {"does": "tap", "row": "1", "word": "fold", "after": 0},
        {"does": "adjust", "player": 0, "points": 1, "note": "", "row": None},
        {"does": "join", "name": "Sol", "after": 0, "points": 0},
        {"does": "rename", "player": 0, "name": "Sol"},
        {"does": "options", "options": {}},
        {"does": "undo", "step": "1"},
    ],
    ids=lambda change: change["does"],
)
async def test_no_value_in_any_field_breaks_a_sheet(marta, caplog, change):
    for field, value in itertools.product(["id", *change], ODD_VALUES):
        nested = {"facts": {"bid.0": value}, "options": {"target_score": value}}
        odd = {"id": str(next(_ids)), **change, field: nested.get(field, value)}
        answer = await marta.http.post(
            f"{marta.path}/changes", content=json.dumps({"changes": [odd]}), headers=JSON
        )
        assert answer.status_code in (200, 422), (field, value)
    assert await marta.state()
    assert not caplog.records
