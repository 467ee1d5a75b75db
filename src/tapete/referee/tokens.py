"""Cuts typed text into ranks, suits and the words between them."""

from __future__ import annotations

import re
import unicodedata
from collections.abc import Iterator
from enum import Enum, auto
from typing import Final, NamedTuple

from ..engine.errors import Refusal
from ..engine.text import Text
from . import vocabulary as known

LONGEST_QUOTE: Final = 30


class Kind(Enum):
    RANK = auto()
    SUIT = auto()
    JOKER = auto()
    AS = auto()  # The ace of spades in notation, and any ace in Spanish.
    OF = auto()
    AND = auto()


class Token(NamedTuple):
    """`meaning` is a rank's or a suit's letter, and `word` the whole word, as it was typed."""

    kind: Kind
    meaning: str
    spelling: str
    word: str


# A leading hyphen is left in its word, since "-2" is a score and not a card.
_BETWEEN_WORDS: Final = re.compile(
    r"""[\s,;/|+&()\[\]"'«»“”、\uff0c\uff1b]+|\.(?!\d)|(?<=[^\s,;])-(?=\S)"""
)
_RANK: Final = "10|[2-9tjqka]"
_SIGN: Final = f"[{''.join(known.SUIT_SIGNS)}]"
_PICTURE: Final = "[\U0001f0a0-\U0001f0ff]"
_PIECES: Final = re.compile(f"({_SIGN}|{_PICTURE})")
_SIGN_FIRST: Final = re.compile(f"({_SIGN})({_RANK})")
_NOTATION: Final = re.compile(f"jk|({_RANK})([cdhs])")
_RANK_AND_WORD: Final = re.compile(f"({_RANK})({'|'.join(known.SUIT_WORDS)})")
_PICTURED_RANKS: Final = " A23456789TJCQK*"  # By the last hex digit. C is the tarot's knight.


def folded(text: str) -> str:
    """In lower case, without accents, variation selectors or characters of no width."""
    plain = unicodedata.normalize("NFKD", text.replace("\N{KEYCAP TEN}", "10")).casefold()
    return "".join(c for c in plain if unicodedata.category(c) not in ("Mn", "Me", "Cf"))


def quoted(word: str) -> str:
    """Short, and safe to print."""
    shown = "".join(c if c.isprintable() else "?" for c in word[:LONGEST_QUOTE])
    return f"{shown}…" if len(word) > LONGEST_QUOTE else shown


def tokens(text: str) -> Iterator[Token]:
    for typed in _BETWEEN_WORDS.split(text):
        word = folded(typed)
        if word and not _SIGN_FIRST.sub("", word):
            word = _SIGN_FIRST.sub(r"\2\1", word)
        pieces = [piece for piece in _PIECES.split(word) if piece]
        for at, piece in enumerate(pieces):
            signed = at + 1 < len(pieces) and pieces[at + 1] in known.SUIT_SIGNS
            yield from _tokens_of(piece, quoted(typed), signed)


def _tokens_of(piece: str, word: str, signed: bool) -> list[Token]:
    if token := _whole(piece, word):
        return [token]
    if piece in known.ARTICLES:
        return []
    if re.fullmatch(_PICTURE, piece):
        return _pictured(piece, word)
    if joined := _RANK_AND_WORD.fullmatch(piece):
        return [*_tokens_of(joined[1], word, False), *_tokens_of(joined[2], word, False)]
    found, at = [], 0
    while card := _NOTATION.match(piece, at):
        for part in (card[1], card[2]) if card[1] else (card[0],):
            found += _tokens_of(part, word, False)
        at = card.end()
    if signed and piece[at:] in known.RANK_LETTERS:
        return [*found, *_tokens_of(piece[at:], word, False)]
    if piece[at:]:
        raise Refusal(_fault(piece, piece[at:], word))
    return found


def _whole(piece: str, word: str) -> Token | None:
    if rank := known.RANK_LETTERS.get(piece) or known.RANK_WORDS.get(piece):
        return Token(Kind.RANK, rank, piece, word)
    if suit := known.SUIT_SIGNS.get(piece) or known.SUIT_WORDS.get(piece):
        return Token(Kind.SUIT, suit, piece, word)
    if piece in known.SUIT_SIGNS.values():
        return Token(Kind.SUIT, piece, piece, word)
    if piece == "as":
        return Token(Kind.AS, "A", piece, word)
    kinds = {Kind.JOKER: known.JOKER_WORDS, Kind.OF: known.OF, Kind.AND: known.AND}
    return next((Token(k, "", piece, word) for k, words in kinds.items() if piece in words), None)


def _pictured(picture: str, word: str) -> list[Token]:
    row, column = divmod(ord(picture) - 0x1F0A0, 16)
    rank = _PICTURED_RANKS[column] if row < 4 else " "
    if rank == "*" and row > 0:
        return [Token(Kind.JOKER, "", picture, word)]
    if rank in " C*":
        raise Refusal(Text("referee.typed.not_in_deck", word=word))
    return [Token(Kind.RANK, rank, picture, word), Token(Kind.SUIT, "shdc"[row], picture, word)]


def _fault(piece: str, rest: str, word: str) -> Text:
    """The likeliest reason why the `rest` of a piece is not a card."""
    if piece.lstrip("0123456789") in known.OTHER_DECK:
        return Text("referee.typed.other_deck", word=word)
    if re.fullmatch("1[123]?[cdhs]?|once|doce|trece|eleven|twelve|thirteen", rest):
        return Text("referee.typed.numbered", word=word)
    if re.fullmatch(f"({_RANK})[ptebo]", rest):
        return Text("referee.typed.suit_letter", word=word)
    if re.fullmatch(f"({_RANK})+", rest):
        return Text("referee.typed.run_together", word=word)
    return Text("referee.typed.unknown", word=word)
