"""Markdown with its cards drawn on the server, since the book is read where no script runs."""

from __future__ import annotations

import re

from markupsafe import Markup

from ...engine.text import Text
from ...engine.wording import Reader
from ...games.listing import PICTURED
from .. import markdown

_SHAPE = Markup('<svg class="pip {0}" role="img" aria-label="{1}"><use href="#pip-{0}"/></svg>')


def blocks(source: str, language: str) -> Markup:
    """Headings go down a level, to stand under the game's title."""
    html = markdown.blocks(source, lambda cards: pictured(cards, language))
    return _signed(re.sub(r"<(/?)h2>", r"<\1h3>", html), language)


def inline(source: str, language: str) -> Markup:
    return _signed(markdown.inline(source), language)


def pictured(cards: list[str], language: str) -> Markup:
    drawn = (Markup('<span class="card">{}</span>').format(_sign(card, language)) for card in cards)
    return Markup('<p class="pictured">{}</p>').format(Markup(" ").join(drawn))


def _signed(html: str, language: str) -> Markup:
    return Markup(PICTURED.sub(lambda found: _sign(found[1], language), html))


def _sign(card: str, language: str) -> Markup:
    say = Reader(language).plain
    if card == "back":
        return _SHAPE.format("back", say(Text("page.card.back")))
    if card == "Jk":
        star = Markup('<svg class="pip" aria-hidden="true"><use href="#pip-k"/></svg>')
        return Markup('<span class="sign joker">{}{}</span>').format(star, say(Text("card.joker")))
    rank, suit = card[:-1].replace("T", "10"), card[-1]
    pip = _SHAPE.format(suit, say(Text(f"suit.name.{suit}")))
    return Markup('<span class="sign {}">{}{}</span>').format(suit, rank, pip)
