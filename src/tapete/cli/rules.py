"""`tapete rules GAME`: how a game is played, and its options."""

from __future__ import annotations

from collections.abc import Iterable
from typing import Annotated

import typer
from rich.console import Console

from ..engine.errors import Refusal
from ..engine.options import Option
from ..engine.text import Text
from ..engine.wording import Reader
from ..games.catalogue import find
from ..games.listing import Listing
from ..terminal.rules import rules_in_markdown
from .completion import game_names
from .games import described
from .speech import JsonOption, LanguageOption, fail, print_json, reader_for, say


def rules(
    game: Annotated[
        list[str],
        typer.Argument(help=say("cli.help.game"), metavar="GAME", autocompletion=game_names),
    ],
    as_json: JsonOption = False,
    language: LanguageOption = None,
) -> None:
    reader = reader_for(language)
    try:
        listing = find(" ".join(game))
    except Refusal as error:
        fail(reader, error.reason, 2)
    text = rules_in_markdown(listing, reader) + _options(listing, reader)
    if as_json:
        print_json(described(listing) | {"language": reader.language, "rules": text})
        return
    from rich.markdown import Markdown  # Slow to import, and only needed here.

    console = Console()
    console.print(Markdown(text), width=min(console.width, 100))


def _options(listing: Listing, reader: Reader) -> str:
    lines = [f"- {_option(listing, option, reader)}" for option in listing.options.values()]
    return f"\n## {reader.plain(Text('cli.options'))}\n\n" + "\n".join(lines) if lines else ""


def _option(listing: Listing, option: Option, reader: Reader) -> str:
    def in_words(value: object) -> str:
        return reader.plain(listing.option_value(option.name, value))

    def has_a_name(value: object) -> bool:
        """As "auto" has, or a 0 that means no limit."""
        return listing.option_value(option.name, value).key.endswith(f"_{value}")

    def listed(values: Iterable[object]) -> str:
        return ", ".join(f"`{str(value).lower()}` ({in_words(value)})" for value in values)

    if option.limits is None:
        allowed = [Text("cli.rules.choices", choices=listed(option.choices))]
    else:
        least, most = option.limits
        allowed = [Text("cli.rules.range", least=str(least), most=str(most))]
        if others := [v for v in option.choices if has_a_name(v)]:
            allowed.append(Text("cli.rules.special", choices=listed(others)))
    if option.per_seat:
        allowed.append(Text("cli.rules.per_seat"))
    label = reader.plain(listing.option_label(option.name))
    setting = f"`{option.name}={str(option.default).lower()}`"
    default = f"**{label}:** {in_words(option.default)} ({setting})."
    return " ".join([default, *map(reader.plain, allowed)])
