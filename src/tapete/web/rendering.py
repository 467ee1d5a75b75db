"""Renders pages in one language."""

from __future__ import annotations

from collections.abc import Mapping

from jinja2 import Environment, PackageLoader, StrictUndefined
from markupsafe import Markup

from ..engine.text import Text
from ..engine.wording import Reader, catalogue
from ..games.listing import PICTURED, Listing
from . import files, markdown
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
    """The page's script draws the cards."""
    html = markdown.blocks(listing.rules_page(language, options), _pictured)
    return Markup(PICTURED.sub(r'<span data-sign="\1"></span>', html))


def _pictured(cards: list[str]) -> str:
    drawn = " ".join(f'<span class="card" data-card="{card}"></span>' for card in cards)
    return f'<p class="pictured">{drawn}</p>'
