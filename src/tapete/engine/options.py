"""House rules. A game's options are a frozen dataclass whose fields carry their own limits."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import field, fields
from typing import Any, Final, NamedTuple, cast

from .errors import Refusal
from .inputs import as_int, wrong_type
from .text import Text


class Option(NamedTuple):
    name: str
    default: bool | int | str
    choices: tuple[bool | int | str, ...]
    limits: tuple[int, int] | None = None
    per_seat: bool = False


# mypyc drops the docstring of a named tuple, and bot authors meet this one.
cast(Any, Option).__doc__ = """A house rule of a game, for the `options` of `tapete.new`.

name      its key
default   its value unless it is given; "auto" goes by the number of players
choices   the usual values, which are the only ones if it has no `limits`
limits    the least and the most that a number may be, or `None`
per_seat  whether it may also be a list, with a number for each seat
"""

AUTO: Final = "auto"  # The default of an option that depends on the number of players.


def switch(default: bool) -> Any:
    return field(default=default, metadata={"choices": (False, True)})


def one_of(default: int | str, choices: tuple[int | str, ...]) -> Any:
    return field(default=default, metadata={"choices": choices})


def number(
    default: int | str,
    *,
    least: int,
    most: int,
    usual: tuple[int | str, ...],
    per_seat: bool = False,
) -> Any:
    metadata = {"choices": usual, "limits": (least, most), "per_seat": per_seat}
    return field(default=default, metadata=metadata)


_DESCRIBED: Final[dict[type, dict[str, Option]]] = {}


def describe(kind: Any) -> dict[str, Option]:
    """The options of a game, from its dataclass."""
    if kind not in _DESCRIBED:
        described: dict[str, Option] = {}
        for each in fields(kind):
            default: Any = each.default
            described[each.name] = Option(each.name, default, **each.metadata)
        _DESCRIBED[kind] = described
    return _DESCRIBED[kind].copy()


def values_of(options: Any) -> dict[str, Any]:
    """The options by name, as JSON data."""
    values = {name: getattr(options, name) for name in describe(type(options))}
    return {name: list(v) if isinstance(v, tuple) else v for name, v in values.items()}


def read(kind: Any, given: object) -> Any:
    """A game's options with the `given` ones changed. Anything else is refused."""
    if not isinstance(given, dict | Mapping):
        raise wrong_type("options", "a dict of names and values", given)
    changed: dict[Any, object] = {name: as_int(value) for name, value in given.items()}
    known = describe(kind) if changed else {}
    for name, value in changed.items():
        if name not in known:
            raise Refusal(Text("refusal.unknown_option", name=str(name), known=", ".join(known)))
        if known[name].per_seat and isinstance(value, list | tuple):
            changed[name] = tuple([_checked(known[name], as_int(each)) for each in value])
        else:
            _checked(known[name], value)
    return kind(**changed)


def _checked(option: Option, value: Any) -> Any:
    if any(type(value) is type(choice) and value == choice for choice in option.choices):
        return value
    if option.limits is None:
        allowed = ", ".join([str(choice).lower() for choice in option.choices])
        raise Refusal(Text("refusal.option_choice", name=option.name, allowed=allowed))
    least, most = option.limits
    if type(value) is not int or not least <= value <= most:
        raise Refusal(Text("refusal.option_range", name=option.name, least=least, most=most))
    return value
