"""The entry point."""

from __future__ import annotations

import io
import sys

import typer

from . import arena, backup, games, referee, rules, serve
from .terminal import say

app = typer.Typer(
    help=say("cli.help.tapete"),
    no_args_is_help=True,
    add_completion=False,
    pretty_exceptions_enable=False,
    context_settings={"help_option_names": ["-h", "--help"]},
)
app.command("serve", help=say("cli.help.serve"))(serve.serve)
app.command("backup", help=say("cli.help.backup"))(backup.backup)
app.command("restore", help=say("cli.help.restore"))(backup.restore)
app.command("games", help=say("cli.help.games"))(games.games)
app.command("rules", help=say("cli.help.rules"))(rules.rules)
app.command("arena", help=say("arena.help.arena"))(arena.arena)
app.add_typer(referee.app, name="referee")


def main() -> None:
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):  # Not every console can print a suit.
            stream.reconfigure(errors="replace")
    app(prog_name="tapete")
