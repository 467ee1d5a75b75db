"""Writes texts and cards as styled rows, in one language and for one console."""

from __future__ import annotations

from collections.abc import Sequence

from ..bots.manners import BOT_NAMES
from ..engine.cards import JOKER, Card
from ..engine.text import Text
from ..engine.wording import Part, Reader
from ..engine.zones import Seat
from .blocks import BOLD, RED, Row
from .charset import fitted

YOU: Seat = 0
FACE = "class:face"  # In the style of every card that can be read.

_SIGNS = {"c": "♣", "d": "♦", "h": "♥", "s": "♠"}


class Pen:
    def __init__(self, language: str, encoding: str = "utf-8") -> None:
        self.names: Sequence[str] = (Reader(language).plain(Text("trick.player_you")), *BOT_NAMES)
        self.reader = Reader(language, self.names, YOU)
        self.draws_boxes = fitted("┌╔┏╌", encoding) == "┌╔┏╌"
        self._encoding = encoding

    def words(self, words: str, style: str = "") -> Row:
        """What the player typed may be quoted, so control characters are made harmless."""
        if words.isascii() and words.isprintable():
            return [(style, words)]
        harmless = "".join(c if c.isprintable() or c == "\xa0" else "?" for c in words)
        return [(style, fitted(harmless, self._encoding))]

    def text(self, text: Text | None, style: str = "") -> Row:
        return [] if text is None else self._parts(self.reader.parts(text), style)

    def name(self, seat: Seat, style: str = "") -> Row:
        return self.words(self.names[seat], style)

    def card(self, card: Card, style: str = "") -> Row:
        style = f"{FACE} {style}"
        if card is JOKER:
            return [(style, card.name)]
        return self._symbol(card.name[0], card.name[1:], style)

    def _symbol(self, rank: str, suit: str, style: str) -> Row:
        written = fitted(rank.replace("T", "10") + _SIGNS.get(suit, ""), self._encoding)
        if written == suit:  # Alone in a sentence, its letter would read as a word.
            written = f"({suit})"
        return [(f"{style} {RED}" if suit in ("d", "h") else style, written)]

    def _parts(self, parts: list[Part], style: str) -> Row:
        row: Row = []
        for part in parts:
            if isinstance(part, str):
                row += self.words(part, style)
            elif "strong" in part:
                row += self._parts(part["strong"], f"{style} {BOLD}")
            elif "rank" in part:
                row += self._symbol(part["rank"], part["suit"], style)
            else:
                row += self.words("…", style)
        return row
