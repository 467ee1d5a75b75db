"""An arena's results, for a terminal."""

from __future__ import annotations

from typing import Any

from rich.console import Console
from rich.table import Table

from ..engine.text import Text
from ..engine.wording import Reader
from ..games.catalogue import find


def print_report(results: dict[str, Any], reader: Reader) -> None:
    console = Console(markup=False, highlight=False, emoji=False)

    def say(text: Text | str, style: str = "") -> None:
        words = reader.plain(text) if isinstance(text, Text) else text
        harmless = "".join(c if c.isprintable() or c == "\n" else "?" for c in words)
        console.print(harmless, style=style, soft_wrap=True)

    if results["bots"]:
        counts = {name: results[name] for name in ("players", "matches", "deals", "seed")}
        say(Text("arena.heading", game=find(results["game"]).text("title"), **counts), "bold")
        console.print("", _table(results, reader), "")
        for lead in results["leads"]:
            say(_verdict(lead))
    for failure in results["failures"]:
        facts = {"bot": failure["bot"] or "Tapete", "n": failure["times"], "deal": failure["deal"]}
        say("")
        say(Text(f"arena.failure.{failure['cause']}", **facts), "bold red")
        say(failure["traceback"].rstrip())
        say(Text("arena.repeat", command=failure["command"]))
    if results["deals_left_out"]:
        say(Text("arena.left_out", n=results["deals_left_out"]))
    if not results["finished"]:
        say(Text("arena.stopped"))


def _table(results: dict[str, Any], reader: Reader) -> Table:
    table, interval = Table(box=None, pad_edge=False), Text("arena.column.interval")
    score = Text("arena.column.low_score" if results["lowest_wins"] else "arena.column.score")
    table.add_column(reader.plain(Text("arena.column.bot")), overflow="fold")
    for heading in (Text("arena.column.wins"), interval, score, interval):
        table.add_column(reader.plain(heading), justify="right", no_wrap=True)
    for each in results["bots"]:
        wins, points = each["wins"], each["score"]
        cells = (
            f"{wins['mean']:.1%}",
            _range(wins, 100),
            f"{points['mean']:.1f}",
            _range(points, 1),
        )
        table.add_row(each["bot"], *cells)
    return table


def _range(estimate: dict[str, Any], scale: int) -> str:
    if estimate["low"] is None:
        return "-"
    return f"[{estimate['low'] * scale:.1f}, {estimate['high'] * scale:.1f}]"


def _verdict(lead: dict[str, Any]) -> Text:
    wins, key = lead["wins"], "arena.verdict.unclear"
    if wins["low"] is not None and wins["low"] > 0:
        key = "arena.verdict.ahead"
    elif wins["high"] is not None and wins["high"] < 0:
        key = "arena.verdict.behind"
    gap = f"{wins['mean'] * 100:+.1f} {_range(wins, 100)}".removesuffix(" -")
    return Text(key, bot=lead["bot"], other=lead["over"], gap=gap)
