"""The Markdown of the rules pages, for the table and for the book."""

from __future__ import annotations

import re
from collections.abc import Callable

from markdown_it import MarkdownIt

from ..games.listing import PICTURED

_parser = MarkdownIt("commonmark", {"html": False}).enable("table")
_LINE_OF_CARDS = re.compile(rf"<blockquote>\s*<p>((?:{PICTURED.pattern}\s*)+)</p>\s*</blockquote>")


def blocks(source: str, pictured: Callable[[list[str]], str]) -> str:
    """A quoted line of nothing but cards is drawn by `pictured`. Other cards stay as `[Qs]`."""
    return _LINE_OF_CARDS.sub(
        lambda line: pictured(PICTURED.findall(line[1])), _parser.render(source)
    )


def inline(source: str) -> str:
    html: str = _parser.renderInline(source)
    return html
