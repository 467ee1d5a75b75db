"""Dumps a small database as it is stored today: a room with a program in it, and a score sheet.

Run `python -m tests.samples.database.add NAME` from the repository's root, and name the result
in `PRESENT`. A sample is never rewritten: every later version must open it.
"""

import asyncio
import sqlite3
import sys
from contextlib import closing
from pathlib import Path
from tempfile import TemporaryDirectory
from unittest import mock

from tapete.server.live import people
from tapete.server.storage.databases import sqlite_in
from tapete.server.storage.store import Store
from tests.server.house import House, MoodyStore

SAMPLES = Path(__file__).parent
PRESENT = SAMPLES / "format-3-programs.sql"
TOKENS = ("sample-person", "sample-program")


async def fill(url):
    async with House(MoodyStore(url)) as house:
        with mock.patch.object(people, "new_token", side_effect=TOKENS):
            (marta,) = await house.open_room()
            await marta.spectator().do("POST", "/programs", name="Robo")
        await marta.do("POST", "/match", game="hearts", bots=["easy", "hard"])
        await marta.move(await marta.first_move())
        new = {"game": "spades", "names": ["Marta", "Abuela", "Leo", "Nico"]}
        code = (await house.http.post("/api/v1/sheets", json=new)).json()["code"]
        edit = {"does": "adjust", "id": "sample-0", "player": 0, "points": -10, "note": "Renuncio"}
        written = await house.http.post(f"/api/v1/sheets/{code}/changes", json={"changes": [edit]})
        assert written.json()["refusals"] == []
    Store.close(house.store)


def main(name):
    with TemporaryDirectory() as folder:
        asyncio.run(fill(url := sqlite_in(Path(folder))))
        with closing(sqlite3.connect(url.database)) as database:
            dump = "".join(f"{line}\n" for line in database.iterdump())
    with (SAMPLES / f"{name}.sql").open("x", encoding="utf-8") as sample:
        sample.write(dump)


if __name__ == "__main__":
    main(sys.argv[1])
