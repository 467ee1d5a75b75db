"""Help pages in the user's language. Typer's own are in English, and slow to import."""

from __future__ import annotations

from functools import partial
from typing import Any

from typer.core import TyperGroup

from ..engine.text import Text
from .speech import say, system_reader

_BUILT_IN = ("help", "version", "install_completion", "show_completion")


def translate_help(command: Any, summaries: dict[str, str] | None = None) -> None:
    """For a command and those under it. `summaries` stand for the ones that are not loaded."""
    command.format_help = partial(_write_help, command, summaries)
    if isinstance(command, TyperGroup):
        vars(command)["get_command"] = partial(_inner_command, command)


def _inner_command(group: Any, ctx: Any, name: str) -> Any:
    """A group may make its commands only when they are asked for."""
    command = type(group).get_command(group, ctx, name)
    if command is not None:
        translate_help(command)
    return command


def usage(ctx: Any) -> str:
    parameters = ctx.command.get_params(ctx)
    pieces = [f"[{say('cli.usage.options').upper()}]"]
    for argument in (each for each in parameters if each.param_type_name == "argument"):
        pieces.append(name_of(argument) if argument.required else f"[{name_of(argument)}]")
    if isinstance(ctx.command, TyperGroup):
        pieces.append(_placeholder("command"))
    return f"{say('cli.usage.usage')}: {ctx.command_path} {' '.join(pieces)}"


def name_of(parameter: Any) -> str:
    if parameter.param_type_name == "argument":
        return _placeholder(parameter.metavar or parameter.name)
    return str(max(parameter.opts, key=len))


def choices_of(parameter: Any) -> list[str]:
    return [str(getattr(each, "value", each)) for each in parameter.type_descriptor.choices or ()]


def _write_help(command: Any, summaries: dict[str, str] | None, ctx: Any, formatter: Any) -> None:
    if summaries is None:
        names = command.list_commands(ctx) if isinstance(command, TyperGroup) else []
        summaries = {name: command.get_command(ctx, name).help or "" for name in names}
    formatter.write_text(usage(ctx))
    formatter.write_paragraph()
    formatter.write_text(command.help or "")
    sections: dict[str, list[tuple[str, str]]] = {"argument": [], "option": []}
    for parameter in command.get_params(ctx):
        sections[parameter.param_type_name].append((_as_typed(parameter), _about(parameter)))
    for heading, rows in (
        (say("cli.usage.commands"), list(summaries.items())),
        (say("cli.usage.arguments"), sections["argument"]),
        (say("cli.usage.options"), sections["option"]),
    ):
        if rows:
            with formatter.section(heading):
                formatter.write_dl(rows)


def _as_typed(parameter: Any) -> str:
    if parameter.param_type_name == "argument":
        return name_of(parameter)
    names = ", ".join([*sorted(parameter.opts, key=len), *parameter.secondary_opts])
    if parameter.is_flag:
        return names
    usual = "n" if parameter.type_descriptor.annotation in (int, float) else "value"
    return f"{names} {'|'.join(choices_of(parameter)) or _placeholder(parameter.metavar or usual)}"


def _about(parameter: Any) -> str:
    if parameter.name in _BUILT_IN:
        return say(f"cli.built_in.{parameter.name}")
    notes = []
    if parameter.default not in (None, "") and not isinstance(parameter.default, bool):
        notes.append(Text("cli.usage.default", value=str(parameter.default)))
    if parameter.envvar:
        notes.append(Text("cli.usage.variable", name=parameter.envvar))
    return " ".join([parameter.help or "", *map(system_reader().plain, notes)])


def _placeholder(name: str) -> str:
    reader, bare = system_reader(), name.removesuffix("...")
    own = Text(f"cli.placeholder.{bare.lower()}")
    return (reader.plain(own) if reader.knows(own) else bare.upper()) + name[len(bare) :]
