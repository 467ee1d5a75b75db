"""The entry point. A command's module is imported only when that command is named."""

from __future__ import annotations

import io
import os
import sys
from contextlib import suppress
from importlib import import_module
from typing import Annotated, Any

import typer
from typer.core import TyperGroup

from ..terminal.charset import WITH_STAND_INS
from .help import translate_help
from .mistakes import explaining_mistakes
from .speech import say

# Each command's module, its function or group of commands there, and the key of its help.
COMMANDS = {
    "serve": ("serve", "serve", "cli.help.serve"),
    "play": ("play", "play", "cli.help.play"),
    "games": ("games", "games", "cli.help.games"),
    "rules": ("rules", "rules", "cli.help.rules"),
    "referee": ("referee", "app", "referee.help.referee"),
    "arena": ("arena", "arena", "arena.help.arena"),
    "backup": ("backup", "backup", "cli.help.backup"),
    "restore": ("backup", "restore", "cli.help.restore"),
}
_WORDS = "tapete/words"


class _Commands(TyperGroup):
    """Typer hides the types of its contexts and commands, so they are `Any` here."""

    def __init__(self, **settings: Any) -> None:
        super().__init__(**settings)
        self.help = say("cli.help.tapete")
        translate_help(self, {name: say(key) for name, (_, _, key) in COMMANDS.items()})

    def list_commands(self, ctx: Any) -> list[str]:
        return list(COMMANDS)

    def get_command(self, ctx: Any, cmd_name: str) -> Any:
        if cmd_name not in COMMANDS:
            return None
        module, name, help_key = COMMANDS[cmd_name]
        defined = getattr(import_module(f".{module}", __package__), name)
        parent = typer.Typer(add_completion=False, rich_markup_mode=None)
        if isinstance(defined, typer.Typer):
            parent.add_typer(defined, name=cmd_name)
        else:
            parent.command(cmd_name, help=say(help_key))(defined)
        return typer.main.get_group(parent).commands[cmd_name]

    def parse_args(self, ctx: Any, args: list[str]) -> list[str]:
        ctx.meta[_WORDS] = list(args)
        with explaining_mistakes(ctx.meta[_WORDS]):
            return super().parse_args(ctx, args)

    def invoke(self, ctx: Any) -> Any:
        with explaining_mistakes(ctx.meta[_WORDS]):
            return super().invoke(ctx)


def _print_version(asked: bool) -> None:
    if asked:
        from importlib import metadata  # Slow to import, and only needed here.

        try:
            print(f"tapete {metadata.version('tapete')}")
        except metadata.PackageNotFoundError:
            print(say("cli.not_installed"))
        raise typer.Exit


def _own_options(
    version: Annotated[
        bool, typer.Option("--version", callback=_print_version, is_eager=True)
    ] = False,
) -> None:
    pass


app = typer.Typer(
    cls=_Commands,
    callback=_own_options,
    no_args_is_help=True,
    rich_markup_mode=None,
    pretty_exceptions_enable=False,
    context_settings={"help_option_names": ["-h", "--help"]},
)


def main() -> None:
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):  # Not every console can print a suit.
            stream.reconfigure(errors=WITH_STAND_INS)
    try:
        app(prog_name="tapete")
    finally:
        _flush_quietly()


def _flush_quietly() -> None:
    """Python would complain at its exit of what a closed pipe did not take."""
    try:
        if sys.stdout is not None:
            sys.stdout.flush()
    except BrokenPipeError:
        with suppress(OSError):
            os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
