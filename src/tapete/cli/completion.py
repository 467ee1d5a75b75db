"""What Tab offers. The games load only when it is pressed."""

from __future__ import annotations

from itertools import takewhile

import typer

from ..engine.errors import Refusal


def game_names(ctx: typer.Context, incomplete: str) -> list[str]:
    from ..games.catalogue import listings

    if ctx.params.get("game"):
        # Bash cuts `-o name=value` at the sign, so the value arrives as if it were an argument.
        name = "".join((ctx.params.get("option") or [])[-1:])
        return _values(ctx).get(name, [])
    ids = [game for game in listings() if game.startswith(incomplete)]
    titles = (title.lower() for each in listings().values() for title in each.titles.values())
    return ids or sorted({title for title in titles if title.isascii() and title.isalnum()})


def levels() -> list[str]:
    from ..bots.levels import LEVELS

    return list(LEVELS)


def lists_of_levels(incomplete: str) -> list[str]:
    before, comma, _ = incomplete.rpartition(",")
    return [before + comma + level for level in levels()]


def house_rules(ctx: typer.Context, incomplete: str) -> list[str]:
    """The names, or once only one fits, its values. Then no space is put after the sign."""
    values = _values(ctx)
    names = [name for name in values if f"{name}=".startswith(incomplete[: len(name) + 1])]
    if len(names) == 1:
        return [f"{names[0]}={value}" for value in values[names[0]]]
    return [f"{name}=" for name in names]


def _values(ctx: typer.Context) -> dict[str, list[str]]:
    from ..games.catalogue import find

    game = ctx.params.get("game") or "".join(ctx.args[:1])
    words = [game] if isinstance(game, str) else takewhile(lambda word: word != "=", game)
    try:
        options = find(" ".join(words)).options
    except Refusal:
        return {}
    return {name: [str(v).lower() for v in option.choices] for name, option in options.items()}
