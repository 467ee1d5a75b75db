"""Real Hearts through `tapete serve`, four streams a room, on SQLite with durable commits.

Run it as `python -m benchmarks.load`, on the compiled build and a quiet machine. The players share
that machine with the server.
"""

import argparse
import asyncio
import sqlite3
import statistics
import tempfile
import time
from collections.abc import AsyncIterator, Callable, Coroutine
from contextlib import asynccontextmanager, closing
from pathlib import Path

from tapete.server.process.running import allow_many_connections, new_event_loop

from .crowd import servers
from .crowd.servers import Running
from .crowd.table import Table
from .crowd.wire import Line

WARM_UP_SECONDS = 3
FLAT_OUT_ROOMS = 100
MOVES_IN_A_HAND = 56


@asynccontextmanager
async def tables(server: Running, count: int, **kind: int) -> AsyncIterator[list[Table]]:
    opened = [Table(server.port, seed, **kind) for seed in range(count)]
    for first in range(0, count, 20):
        batch = enumerate(opened[first : first + 20], first)
        await asyncio.gather(*(_open_in_mid_hand(table, number) for number, table in batch))
    try:
        yield opened
    finally:
        for table in opened:
            table.close()


async def _open_in_mid_hand(table: Table, number: int) -> None:
    """Real rooms are out of step, so they do not all end a trick or a hand in the same second."""
    await table.open()
    for _ in range(number % MOVES_IN_A_HAND):
        await table.move()


async def play(rooms: list[Table], seconds: float, period: float) -> list[float]:
    """Each move's latency. With a `period`, rooms move on a timetable, and lateness counts too."""
    start, latencies = time.perf_counter(), []

    async def keep_moving(table: Table, due: float) -> None:
        while max(due, time.perf_counter()) < start + seconds:
            late = time.perf_counter() - due if period else 0.0
            await asyncio.sleep(-late)
            if (taken := await table.move()) is not None:
                latencies.append(taken + max(0.0, late))
            due += period

    spread = period / len(rooms)
    await asyncio.gather(*(keep_moving(t, start + at * spread) for at, t in enumerate(rooms)))
    return latencies


async def measure(server: Running, rooms: list[Table], seconds: float, period: float) -> float:
    """Print a line, and return the server's processor milliseconds for each move."""
    await play(rooms, WARM_UP_SECONDS, period)
    before = server.processor_seconds()
    latencies = await play(rooms, seconds, period)
    cost = 1000 * (server.processor_seconds() - before) / len(latencies)
    cuts = statistics.quantiles(latencies, n=100)
    print(
        f"  {len(latencies) / seconds:,.0f} moves a second, {cost:.2f} ms of processor a move,"
        f" median {1000 * cuts[49]:.1f} ms, p99 {1000 * cuts[98]:.1f} ms,"
        f" {server.megabytes():.0f} MB",
        flush=True,
    )
    return cost


async def bare_cost(seconds: float, period: float, callers: int) -> float:
    """The processor milliseconds of a bare route, called as often as the rooms move."""
    with servers.bare_fastapi() as server:
        lines, calls = [await Line.to(server.port) for _ in range(callers)], 0
        before, start = server.processor_seconds(), time.perf_counter()

        async def keep_calling(line: Line, due: float) -> None:
            nonlocal calls
            while max(due, time.perf_counter()) < start + seconds:
                await asyncio.sleep(due - time.perf_counter())
                await line.ask("POST", "/moves", body={"id": 1, "seq": 1, "move": "play 2c"})
                calls, due = calls + 1, due + period
            line.close()

        spread = period / callers
        await asyncio.gather(*(keep_calling(c, start + at * spread) for at, c in enumerate(lines)))
        return 1000 * (server.processor_seconds() - before) / calls


async def beside_a_bare_route(folder: Path, count: int, seconds: float, period: float) -> None:
    with servers.tapete("--data", folder) as server:
        async with tables(server, count) as rooms:
            cost = await measure(server, rooms, seconds, period)
    bare = await bare_cost(seconds / 4, period, count)
    print(f"  A bare route takes {bare:.2f} ms, so a move is {cost / bare:.1f} times that")


async def rooms_200(folder: Path, seconds: float) -> None:
    await beside_a_bare_route(folder, 200, seconds, 1)


async def rooms_500(folder: Path, seconds: float) -> None:
    await beside_a_bare_route(folder, 500, seconds, 1)


async def flat_out(folder: Path, seconds: float) -> None:
    await beside_a_bare_route(folder, FLAT_OUT_ROOMS, seconds, 0)


async def stored_rooms(folder: Path, seconds: float) -> None:
    with servers.tapete("--data", folder) as server:
        async with tables(server, 1) as rooms:
            await play(rooms, 0.2, 0.01)
    for count in (2_000, 20_000):
        _copy_the_first_room(folder, count)
        with servers.tapete("--data", folder) as server:
            print(f"  With {count:,} rooms stored it starts in {server.start_up_seconds:.2f} s")
            async with tables(server, FLAT_OUT_ROOMS) as rooms:
                await measure(server, rooms, seconds / 3, 0)


def _copy_the_first_room(folder: Path, until: int) -> None:
    with closing(sqlite3.connect(folder / "tapete.sqlite3")) as database, database:
        (first,) = database.execute("SELECT code FROM rooms ORDER BY rowid").fetchone()
        (stored,) = database.execute("SELECT count(*) FROM rooms").fetchone()
        codes = [(f"X{number}", first) for number in range(stored, until)]
        for table, key, rest in (
            ("rooms", "code", "seq, snapshot, changed_at"),
            ("steps", "room", "seq, events, positions"),
        ):
            copy = f"INSERT INTO {table} ({key}, {rest}) SELECT ?, {rest} FROM {table}"
            database.executemany(f"{copy} WHERE {key} = ?", codes)


async def long_match(folder: Path, seconds: float) -> None:
    with servers.tapete("--data", folder) as server:
        async with tables(server, 4, target_score=1000) as rooms:
            for hand in (5, 50):
                await asyncio.gather(*(_play_until(table, hand) for table in rooms))
                before = server.processor_seconds()
                moves = sum(await asyncio.gather(*(_play_until(t, hand + 4) for t in rooms)))
                cost = 1000 * (server.processor_seconds() - before) / moves
                print(f"  After {hand} hands a move takes {cost:.2f} ms of processor", flush=True)


async def _play_until(table: Table, hand: int) -> int:
    for moves in range(100 * hand):
        if (view := table.states[0].view) is not None and view.rounds >= hand:
            return moves
        await table.move()
    raise RuntimeError(f"the match did not reach hand {hand}")


async def hard_bots(folder: Path, seconds: float) -> None:
    with servers.tapete("--data", folder) as server:
        async with tables(server, 20, bots=3) as thinking, tables(server, 200) as rooms:
            before = sum(table.states[0].seq for table in thinking)
            beside = play(thinking, seconds + WARM_UP_SECONDS, 0.25)
            people, _ = await asyncio.gather(beside, measure(server, rooms, seconds, 1))
            bots = sum(table.states[0].seq for table in thinking) - before - len(people)
            print(f"  Meanwhile twenty rooms' hard bots made {bots} moves")


LOADS: dict[str, Callable[[Path, float], Coroutine[None, None, None]]] = {
    load.__name__: load
    for load in (rooms_200, rooms_500, flat_out, stored_rooms, long_match, hard_bots)
}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("loads", nargs="*", default=list(LOADS), help=", ".join(LOADS))
    parser.add_argument("--seconds", type=float, default=30)
    asked = parser.parse_args()
    allow_many_connections()
    for name in asked.loads:
        print(name, flush=True)
        runner = asyncio.Runner(loop_factory=new_event_loop)
        with runner, tempfile.TemporaryDirectory() as folder:
            runner.run(LOADS[name](Path(folder), asked.seconds))


if __name__ == "__main__":
    main()
