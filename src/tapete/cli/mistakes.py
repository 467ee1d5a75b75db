"""Says what is wrong with a command line, in the user's language, and suggests the nearest."""

from __future__ import annotations

import re
import shlex
import sys
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from difflib import get_close_matches
from typing import Any

import typer
from typer.core import TyperGroup

from ..engine.errors import Refusal
from ..engine.text import Text
from .help import choices_of, name_of, usage
from .speech import Failure, printable, say, system_reader

USAGE_ERROR = 2


@contextmanager
def explaining_mistakes(words: list[str]) -> Iterator[None]:
    """`words` are those of the command line."""
    try:
        yield
    except Failure as failure:
        for advice in _nearest_to_a_refusal(failure.reason, words):
            print(printable(failure.reader, advice), file=sys.stderr)
        raise
    except typer.TyperException as error:
        lines, ctx = _translated(error, words), getattr(error, "ctx", None)
        if not lines:
            raise
        for line in lines:
            print(printable(system_reader(), line), file=sys.stderr)
        if ctx is not None:
            more = Text("cli.mistake.more", command=ctx.command_path)
            print(f"\n{usage(ctx)}\n{printable(system_reader(), more)}", file=sys.stderr)
        raise typer.Exit(USAGE_ERROR) from error


def _nearest(typed: str, known: Iterable[str], prefix: str = "") -> list[Text]:
    found = get_close_matches(typed.lower(), list(known), n=1)
    return [Text("cli.mistake.nearest", nearest=prefix + each) for each in found]


def _nearest_to_a_refusal(reason: Text, words: list[str]) -> list[Text]:
    name = str(reason.facts.get("name"))
    if reason.key in ("refusal.unknown_option", "refusal.unknown_level"):
        return _nearest(name, str(reason.facts["known"]).split(", "))
    if reason.key == "refusal.option_choice":
        given = [word.rpartition("=")[2] for word in words if f"{name}=" in word]
        return _nearest("".join(given[-1:]), str(reason.facts["allowed"]).split(", "))
    return []


def _translated(error: Any, words: list[str]) -> list[Text]:
    """Nothing, for the rare ones. Typer exports few of its errors, so they go by name."""
    kind = type(error).__name__
    if kind == "NoSuchOption":
        if line := _with_option_last(error.option_name, error.ctx, words):
            return [Text("cli.mistake.misplaced", name=error.option_name, line=line)]
        options = error.ctx.command.get_params(error.ctx) if error.ctx else []
        known = [name[2:] for each in options for name in each.opts if name.startswith("--")]
        unknown = Text("cli.mistake.no_option", name=error.option_name[:60])
        return [unknown, *_nearest(error.option_name.lstrip("-"), known, "--")]
    if kind == "MissingParameter":
        return [Text("cli.mistake.missing", name=name_of(error.param))]
    if kind == "BadOptionUsage":
        key = "cli.mistake.needs_value" if "requires" in error.message else "cli.mistake.no_value"
        return [Text(key, name=error.option_name)]
    if kind == "BadParameter" and error.param is not None:
        return _bad_value(error.param, words)
    if extra := re.match(r"Got unexpected extra arg\S* \((.*)\)", error.message):
        return [Text("cli.mistake.extra", words=extra[1][:60])]
    if unknown_command := re.match(r"No such command ['\"](.*?)['\"]\.", error.message):
        return _no_command(unknown_command[1][:60], error.ctx)
    return []


def _with_option_last(name: str, ctx: Any, words: list[str]) -> str | None:
    """The line as it should be, if the option came before the command that has it."""
    if ctx is None or not isinstance(ctx.command, TyperGroup):
        return None
    command: Any = ctx.command
    for word in words:
        if isinstance(command, TyperGroup) and word in command.list_commands(ctx):
            command = command.get_command(ctx, word)
    if command is ctx.command and name == "--lang":
        return f"{ctx.command_path} {say('cli.placeholder.command')} --lang es|en"
    option = next((each for each in command.get_params(ctx) if name in each.opts), None)
    at = next((at for at, word in enumerate(words) if word.startswith(name)), None)
    if option is None or at is None:
        return None
    end = at + (2 if words[at] == name and not option.is_flag else 1)
    return shlex.join(["tapete", *words[:at], *words[end:], *words[at:end]])


def _bad_value(parameter: Any, words: list[str]) -> list[Text]:
    name, kind = name_of(parameter), parameter.type_descriptor.annotation
    if choices := choices_of(parameter):
        given = re.findall(rf"{name}[ =](\S*)", " ".join(words))
        wanted = Text("refusal.option_choice", name=name, allowed=", ".join(choices))
        return [wanted, *_nearest("".join(given[-1:]), choices)]
    if kind is not int:
        return [Text("cli.mistake.number", name=name)] if kind is float else []
    if parameter.max is not None:
        return [Text("refusal.option_range", name=name, least=parameter.min, most=parameter.max)]
    if parameter.min is not None:
        return [Text("cli.mistake.at_least", name=name, least=parameter.min)]
    return [Text("cli.mistake.whole_number", name=name)]


def _no_command(typed: str, ctx: Any) -> list[Text]:
    from ..games.catalogue import find

    known = ctx.command.list_commands(ctx)
    unknown = Text("cli.mistake.no_command", name=typed, known=", ".join(known))
    if ctx.parent is None:
        try:
            return [unknown, Text("cli.mistake.nearest", nearest=f"play {find(typed).id}")]
        except Refusal:
            pass
    return [unknown, *_nearest(typed, known)]
