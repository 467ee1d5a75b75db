"""Spreads an arena's matches over processes or a Dask cluster. Outcomes come back in order."""

from __future__ import annotations

import tempfile
from collections import deque
from collections.abc import Callable, Generator, Iterable, Iterator, Mapping
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from pathlib import Path
from queue import SimpleQueue
from typing import Any, Protocol, TypeVar

from ..engine.errors import Refusal
from ..engine.text import Text
from .entrants import local_sources
from .outcomes import Outcome
from .plan import Plan
from .table import Table

T = TypeVar("T")
T_co = TypeVar("T_co", covariant=True)
Outcomes = Generator[Outcome, None, None]  # Closing it ends the jobs.

AHEAD_PER_JOB = 16  # So that one long match leaves no job idle, and memory stays flat.
MOST_IN_A_BATCH = 50
CONNECT_SECONDS = 10


class _Promise(Protocol[T_co]):
    def result(self) -> T_co: ...


def in_processes(plan: Plan, numbers: range, jobs: int, bots_folder: Path) -> Outcomes:
    tables = [Table(plan, bots_folder) for _ in range(min(jobs, len(numbers)))]
    free: SimpleQueue[Table] = SimpleQueue()
    for table in tables:
        free.put(table)

    def play(number: int) -> Outcome:
        table = free.get()
        try:
            return table.play(number)
        finally:
            free.put(table)

    threads = ThreadPoolExecutor(len(tables))
    try:
        promises = (threads.submit(play, number) for number in numbers)
        yield from _in_order(promises, lambda: AHEAD_PER_JOB * len(tables))
    finally:
        threads.shutdown(wait=False, cancel_futures=True)
        for table in tables:
            table.interrupt()
        threads.shutdown()
        for table in tables:
            table.close()


def on_a_cluster(plan: Plan, numbers: range, address: str, bots_folder: Path) -> Outcomes:
    """Its workers need Tapete. They are sent the bots that are in the folder."""
    with _client(address) as client:
        sources = local_sources(plan.bots, bots_folder)

        def threads() -> int:
            return max(1, sum(client.nthreads().values()))

        size = max(1, min(MOST_IN_A_BATCH, len(numbers) // (4 * threads())))
        batches = (numbers[start : start + size] for start in range(0, len(numbers), size))
        promises = (client.submit(_play_batch, plan, each, sources, pure=False) for each in batches)
        for outcomes in _in_order(promises, lambda: 4 * threads()):
            yield from outcomes


def _client(address: str) -> Any:
    try:
        from distributed import Client
    except ImportError as error:
        raise Refusal(Text("arena.refusal.no_dask")) from error
    try:
        client: Any = Client
        return client(address, timeout=CONNECT_SECONDS, set_as_default=False)
    except (OSError, ValueError) as error:
        raise Refusal(
            Text("arena.refusal.no_cluster", address=address, cause=str(error))
        ) from error


def _play_batch(plan: Plan, numbers: range, sources: Mapping[str, bytes]) -> list[Outcome]:
    with tempfile.TemporaryDirectory(prefix="tapete-", ignore_cleanup_errors=True) as folder:
        for name, source in sources.items():
            Path(folder, name).parent.mkdir(parents=True, exist_ok=True)
            Path(folder, name).write_bytes(source)
        with closing(Table(plan, Path(folder))) as table:
            return [table.play(number) for number in numbers]


def _in_order(promises: Iterable[_Promise[T]], ahead: Callable[[], int]) -> Iterator[T]:
    waiting: deque[_Promise[T]] = deque()
    for promise in promises:
        waiting.append(promise)
        while len(waiting) >= ahead():
            yield waiting.popleft().result()
    while waiting:
        yield waiting.popleft().result()
