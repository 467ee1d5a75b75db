"""House rules. A game's options are a frozen dataclass whose fields carry their own limits."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import field, fields
from typing import Any, NamedTuple

from .errors import Refusal
from .inputs import as_int, wrong_type
from .text import Text


class Option(NamedTuple):
    """One house rule. A lobby offers its `choices`; a number may be any within its `limits`."""

    name: str
    default: bool | int | str
    choices: tuple[bool | int | str, ...]
    limits: tuple[int, int] | None = None


def switch(default: bool) -> Any:
    return field(default=default, metadata={"choices": (False, True)})


def one_of(default: int | str, choices: tuple[int | str, ...]) -> Any:
    return field(default=default, metadata={"choices": choices})


def number(default: int, *, least: int, most: int, usual: tuple[int, ...]) -> Any:
    return field(default=default, metadata={"choices": usual, "limits": (least, most)})


def describe(kind: Any) -> dict[str, Option]:
    """The options of a game, from its dataclass."""
    described: dict[str, Option] = {}
    for each in fields(kind):
        default: Any = each.default
        described[each.name] = Option(each.name, default, **each.metadata)
    return described


def values_of(options: Any) -> dict[str, Any]:
    return {each.name: getattr(options, each.name) for each in fields(options)}


def read(kind: Any, given: object) -> Any:
    """A game's options with the `given` ones changed. Anything else is refused."""
    if not isinstance(given, Mapping):
        raise wrong_type("options", "a dict of names and values", given)
    changed: dict[Any, object] = {name: as_int(value) for name, value in given.items()}
    known = describe(kind) if changed else {}
    for name, value in changed.items():
        if name not in known:
            raise Refusal(Text("refusal.unknown_option", name=str(name), known=", ".join(known)))
        _check(known[name], value)
    return kind(**changed)


def _check(option: Option, value: Any) -> None:
    right_type = type(value) is type(option.default)
    if option.limits is not None:
        least, most = option.limits
        if not (right_type and least <= value <= most):
            raise Refusal(Text("refusal.option_range", name=option.name, least=least, most=most))
    elif not (right_type and value in option.choices):
        allowed = ", ".join([str(choice).lower() for choice in option.choices])
        raise Refusal(Text("refusal.option_choice", name=option.name, allowed=allowed))
