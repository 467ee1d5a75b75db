"""What a move and an undo cost the server, early and late in a long solitaire.

Run it from the project's folder: python -m benchmarks.long_solitaire
"""

import asyncio
import importlib
import statistics
import tempfile
import time
from pathlib import Path
from typing import Any

import tapete
from tapete.server.storage.databases import sqlite_in

STAGES = (10, 500, 2000)
SAMPLES = 15

tools = importlib.import_module("tests.server.house")  # They have no types.


async def timed(guest: Any, path: str, **body: str) -> float:
    """Processor time, in milliseconds, from the request to its answer."""
    seq = await guest.seq()
    start = time.process_time()
    (await guest.post(path, id=seq, seq=seq, **body)).raise_for_status()
    return (time.process_time() - start) * 1000


def turn_of_the_stock(match: tapete.Match) -> str:
    return "draw" if "draw" in match.moves(0) else "recycle"


async def measure(house: Any, moves: int) -> None:
    match = tapete.new("klondike", seed=1)
    for _ in range(moves):
        match.play(0, turn_of_the_stock(match))
    [guest] = await house.sit_at(match)
    made = []
    for _ in range(SAMPLES):
        move = turn_of_the_stock(match)
        match.play(0, move)
        made.append(await timed(guest, "/moves", move=move))
    undone = [await timed(guest, "/undo") for _ in range(SAMPLES)]
    saved = len((await house.store.load(guest.code)).snapshot) // 1000
    restart = await timed(guest, "/restart")
    moving, undoing = statistics.median(made), statistics.median(undone)
    print(f"| {moves} | {moving:.1f} | {undoing:.1f} | {restart:.1f} | {saved} |")


async def main() -> None:
    print(
        "| Moves made | Move, ms | Undo, ms | Restart, ms | Snapshot, KB |\n|---|---|---|---|---|"
    )
    for moves in STAGES:
        with tempfile.TemporaryDirectory() as folder:
            async with tools.House(tools.MoodyStore(sqlite_in(Path(folder)))) as house:
                await measure(house, moves)


if __name__ == "__main__":
    asyncio.run(main())
