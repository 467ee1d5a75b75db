"""Renders pages in one language."""

from __future__ import annotations

import re
from collections.abc import Mapping

from jinja2 import Environment, PackageLoader, StrictUndefined
from markdown_it import MarkdownIt
from markupsafe import Markup

from ..engine.text import Text
from ..engine.wording import Reader, catalogue
from ..games.listing import PICTURED, Listing
from . import files
from .browsers import advice_for_old_browsers

_templates = Environment(
    loader=PackageLoader("tapete.web"),
    autoescape=True,
    undefined=StrictUndefined,
    trim_blocks=True,
    lstrip_blocks=True,
)
_templates.globals |= {
    "static": files.address,
    "advice_for_old_browsers": advice_for_old_browsers,
}
_markdown = MarkdownIt("commonmark", {"html": False}).enable("table")
_LINE_OF_CARDS = re.compile(rf"<blockquote>\s*<p>((?:{PICTURED.pattern}\s*)+)</p>\s*</blockquote>")


def render(template: str, language: str, **facts: object) -> str:
    """Templates say things with `t(key)`. Scripts are handed the texts under `page`."""
    reader = Reader(language)

    def say(text: Text | str, /, **gaps: object) -> str:
        return reader.plain(text if isinstance(text, Text) else Text(text, **gaps))

    for_scripts = {
        key: text for key, text in catalogue(language).items() if key.startswith("page.")
    }
    return _templates.get_template(template).render(
        language=language, t=say, script_texts=for_scripts, **facts
    )


def rules_html(
    listing: Listing, language: str, options: Mapping[str, object] | None = None
) -> Markup:
    """A quoted line of nothing but cards is drawn large. Other cards are written in the text."""
    html = _markdown.render(listing.rules_page(language, options))
    html = _LINE_OF_CARDS.sub(_pictured, html)
    return Markup(PICTURED.sub(r'<span data-sign="\1"></span>', html))


def _pictured(line: re.Match[str]) -> str:
    cards = PICTURED.sub(r'<span class="card" data-card="\1"></span>', line[1])
    return f'<p class="pictured">{cards}</p>'
