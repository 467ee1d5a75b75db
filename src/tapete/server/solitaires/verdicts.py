"""Works out whether a deal could have been won, in a process that ends with the search.

It is not one of the bots' processes, where a search of several seconds would hold up other tables.
"""

from __future__ import annotations

import asyncio
from concurrent.futures import ThreadPoolExecutor
from functools import lru_cache

from ... import matches
from ...engine.match import Match
from ...engine.solitaire import as_dealt
from ...mechanics.patience import WINNABLE, solve_deal
from ...mechanics.solving import WON
from ..workers import ctrl_c_held_back, new_workers

VERDICTS_KEPT = 64

_queue = ThreadPoolExecutor(1, "verdicts")  # One search at a time bounds the memory of them all.


async def verdict_on(match: Match) -> str:
    if match.winners or match.view(0).options[WINNABLE]:
        return WON
    return await asyncio.wrap_future(_queue.submit(_search, as_dealt(match).dumps()))


@lru_cache(VERDICTS_KEPT)
def _search(deal: str) -> str:
    with new_workers(1) as pool:
        with ctrl_c_held_back():
            search = pool.submit(solve_deal, matches.loads(deal))
        return search.result().verdict
