"""`tapete arena`: bots against each other. The arena loads only once it is asked for."""

from __future__ import annotations

import os
from collections.abc import Generator
from contextlib import closing, suppress
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from ..engine.errors import Refusal
from ..engine.text import Text
from ..engine.wording import Reader
from .completion import game_names, house_rules, lists_of_levels
from .speech import INTERRUPTED, JsonOption, LanguageOption, fail, print_json, reader_for, say

if TYPE_CHECKING:
    from ..arena.outcomes import Outcome
    from ..arena.standings import Standings


def arena(
    game: Annotated[str, typer.Argument(help=say("cli.help.game"), autocompletion=game_names)],
    bots: Annotated[str, typer.Option(help=say("arena.help.bots"), autocompletion=lists_of_levels)],
    matches: Annotated[int, typer.Option(min=1, help=say("arena.help.matches"))] = 100,
    players: Annotated[int | None, typer.Option(help=say("arena.help.players"))] = None,
    option: Annotated[
        list[str] | None,
        typer.Option("--option", "-o", help=say("arena.help.option"), autocompletion=house_rules),
    ] = None,
    seed: Annotated[int, typer.Option(help=say("arena.help.seed"))] = 0,
    effort: Annotated[float, typer.Option(help=say("arena.help.effort"))] = 1,
    jobs: Annotated[int | None, typer.Option(min=1, max=256, help=say("arena.help.jobs"))] = None,
    cluster: Annotated[str | None, typer.Option(help=say("arena.help.cluster"))] = None,
    move_seconds: Annotated[float, typer.Option(help=say("arena.help.move_seconds"))] = 10,
    deal: Annotated[int | None, typer.Option(min=0, help=say("arena.help.deal"))] = None,
    as_json: JsonOption = False,
    language: LanguageOption = None,
) -> None:
    from ..arena.jobs import in_processes, on_a_cluster
    from ..arena.plan import plan_for
    from ..arena.report import report
    from ..arena.standings import Standings
    from .arena_report import print_report
    from .house_rules import options_in

    reader, names = reader_for(language), [name.strip() for name in bots.split(",")]
    try:
        limits = {"effort": effort, "move_seconds": move_seconds}
        plan = plan_for(game, names, players, options_in(option), seed=seed, **limits)
        per_deal = len(plan.seatings)
        first = per_deal * (deal or 0)
        numbers = range(first, first + per_deal * (plan.deals_for(matches) if deal is None else 1))
        if cluster:
            outcomes = on_a_cluster(plan, numbers, cluster, Path.cwd())
        else:
            outcomes = in_processes(plan, numbers, jobs or os.cpu_count() or 1, Path.cwd())
        standings = Standings(plan)
        played = _follow(outcomes, standings, len(numbers), reader)
    except Refusal as refusal:
        fail(reader, refusal.reason, 2)
    results = report(standings, names, finished=played == len(numbers))
    if as_json:
        print_json(results)
    else:
        print_report(results, reader)
    if not (results["finished"] or standings.hopeless):
        raise typer.Exit(INTERRUPTED)
    raise typer.Exit(bool(standings.failures))


def _follow(
    outcomes: Generator[Outcome, None, None], standings: Standings, total: int, reader: Reader
) -> int:
    """Returns how many were played. After Ctrl-C, those still count."""
    from rich.console import Console
    from rich.progress import MofNCompleteColumn, Progress

    console, played = Console(stderr=True), 0
    columns = (*Progress.get_default_columns(), MofNCompleteColumn())
    bar = Progress(*columns, console=console, transient=True, disable=not console.is_terminal)
    with suppress(KeyboardInterrupt), bar, closing(outcomes):
        task = bar.add_task(reader.plain(Text("arena.playing")), total=total)
        for outcome in outcomes:
            standings.add(outcome)
            played += 1
            bar.advance(task)
            if standings.hopeless:
                break
    return played
