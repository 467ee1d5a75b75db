"""`tapete rules GAME`: how a game is played, and its options."""

from __future__ import annotations

from typing import Annotated

import typer
from rich.console import Console

from ..engine.errors import Refusal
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
    lines = [
        f"- `{name}={str(option.default).lower()}`: {reader.plain(listing.option_label(name))}"
        for name, option in listing.options.items()
    ]
    return f"\n## {reader.plain(Text('cli.options'))}\n\n" + "\n".join(lines) if lines else ""
