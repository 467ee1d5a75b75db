"""How long a server takes to stop with streams open, and its rooms to go on once it is killed.

The second needs PostgreSQL and nginx, which it starts on loopback.
"""

import asyncio
import importlib
import tempfile
import time
from contextlib import closing
from pathlib import Path

from tapete.server.process.running import allow_many_connections

from .crowd import servers
from .load import play, tables

STREAMING_ROOMS = 200
ROOMS_BEHIND_NGINX = 20

services = importlib.import_module("tests.services")  # The tests have no types.
players = importlib.import_module("tests.hosting.players")


async def stopping(folder: Path) -> None:
    with servers.tapete("--data", folder) as server:
        async with tables(server, STREAMING_ROOMS) as rooms:
            await play(rooms, 2, 1)
            start = time.perf_counter()
            server.process.terminate()
            await asyncio.to_thread(server.process.wait)
            taken = time.perf_counter() - start
    print(f"With {4 * STREAMING_ROOMS} streams open, SIGTERM ends it in {taken:.2f} s")


async def failing_over(folder: Path, database: str) -> None:
    with (
        servers.tapete("--database", database) as one,
        servers.tapete("--database", database) as other,
        closing(services.Nginx(folder, one.port, other.port)) as nginx,
    ):
        rooms = [players.Players(nginx.port, "hearts", 4) for _ in range(ROOMS_BEHIND_NGINX)]
        async with players.Crowd([await room.open() for room in rooms]) as crowd:
            await crowd.all_go_on()
            moved = sum(nginx.last_server_for(room.path) == one.port for room in rooms)
            start = time.perf_counter()
            one.kill()
            for _ in range(2):  # The first answer may have been on its way already.
                await crowd.all_go_on()
            taken = time.perf_counter() - start
    print(f"The {moved} rooms of a killed server had each moved twice more after {taken:.2f} s")


def main() -> None:
    allow_many_connections()
    with tempfile.TemporaryDirectory() as folder:
        asyncio.run(stopping(Path(folder)))
        with closing(services.Postgres()) as postgres:
            asyncio.run(failing_over(Path(folder), postgres.new_database()))


if __name__ == "__main__":
    main()
