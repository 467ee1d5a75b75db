"""A game's rules page, for a terminal."""

from __future__ import annotations

import io
import re
from collections.abc import Mapping

from ..engine.cards import Card, Suit
from ..engine.text import Text
from ..engine.wording import Reader
from ..games.listing import PICTURED, Listing
from .blocks import BOLD, Block, joined
from .pen import Pen


def rules_page(pen: Pen, listing: Listing, options: Mapping[str, object], columns: int) -> Block:
    from rich.console import Console  # Slow to import, and only needed here.
    from rich.markdown import Markdown

    text = rules_in_markdown(listing, pen.reader, options)
    fitting = "\n".join(pen.words(line)[0][1] for line in text.splitlines())
    lines = Console(file=io.StringIO(), width=columns).render_lines(Markdown(fitting), pad=False)
    return [
        joined([pen.words(s.text, BOLD if s.style and s.style.bold else "") for s in line], "")
        for line in lines
    ]


def rules_in_markdown(
    listing: Listing, reader: Reader, options: Mapping[str, object] | None = None
) -> str:
    def written(found: re.Match[str]) -> str:
        if found[1] == "back":
            return "▒▒"
        symbol = Suit.parse(found[1]) if len(found[1]) == 1 else Card.parse(found[1])
        return reader.plain(Text("pile.number", n=symbol))

    page = PICTURED.sub(written, listing.rules_page(reader.language, options))
    return f"# {reader.plain(listing.text('title'))}\n\n{page}"
